// A mark is where a citation goes. It travels through the block parser inside the text, as NUL, its index and a
// semicolon. No text can forge one, since CommonMark has every NUL replaced on the way in.
import { endWithout } from './scan.js';

export interface Mark {
  offset: number;
  index: number;
}

export const MARK_START = '\0';
const MARK = /\0(\d+);/g;

export function writeMarks(marks: Mark[]): string {
  return marks.map(({ index }) => `${MARK_START}${index};`).join('');
}

/** Puts marks into `text`, which is at `start` in the source. */
export function insertMarks(text: string, start: number, marks: Mark[]): string {
  let result = '';
  let copied = 0;
  // Outside a row's pipes a mark would be a cell of its own, and inside `\|` it would make one.
  const first = Math.max(0, text.search(/[^|\s]/));
  for (const mark of marks) {
    const at = Math.max(copied, first, endWithout(' \t|\\', text, Math.min(mark.offset - start, text.length)));
    result += text.slice(copied, at) + writeMarks([mark]);
    copied = at;
  }
  return result + text.slice(copied);
}

/** Takes the marks out again, so that they have no say in the inline syntax. */
export function extractMarks(marked: string): { text: string; marks: Mark[] } {
  const marks: Mark[] = [];
  if (!marked.includes(MARK_START)) return { text: marked, marks };
  let removed = 0;
  const text = marked.replace(MARK, (mark: string, index: string, at: number) => {
    marks.push({ offset: at - removed, index: Number(index) });
    removed += mark.length;
    return '';
  });
  return { text, marks };
}
