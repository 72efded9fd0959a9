import type { Target } from './blocks.js';
import { decodeEscapes } from './escapes.js';
import { extractMarks, insertMarks } from './marks.js';
import { matchAt } from './scan.js';

/** Each use of a definition repeats it, so without a limit a short text could make a huge page. */
export const MAX_DEFINITION_LENGTH = 4096;
const MAX_NESTED_PARENTHESES = 32;

export const LABEL = /\[((?:[^\\[\]]|\\[^]){0,999})\]/y;
export const FOOTNOTE_LABEL = /\[\^([^\s[\]]{1,100})\]/y;
const SPACE = /[ \t]*\n?[ \t]*/y;
const LINE_END = /[ \t]*(?:\n|$)/y;
const ANGLED_DESTINATION = /<((?:[^\\<>\n]|\\.)*)>/y;
const TITLE = /"(?:[^\\"]|\\[^])*"|'(?:[^\\']|\\[^])*'|\((?:[^\\()]|\\[^])*\)/y;

export interface Scanned {
  target: Target;
  end: number;
}

export function normalizeLabel(label: string): string {
  // Both cases in turn come closest to Unicode case folding.
  return label.trim().replace(/\s+/g, ' ').toLowerCase().toUpperCase();
}

function skipSpace(text: string, index: number): number {
  return index + (matchAt(SPACE, text, index)?.[0].length ?? 0);
}

function scanDestination(text: string, start: number): Scanned | undefined {
  if (text[start] === '<') {
    const match = matchAt(ANGLED_DESTINATION, text, start);
    return match ? { target: { url: decodeEscapes(match[1] ?? '') }, end: start + match[0].length } : undefined;
  }
  let depth = 0;
  let end = start;
  for (; text.charCodeAt(end) > 32; end++) {
    const character = text[end];
    if (character === '\\' && /[\\()]/.test(text.charAt(end + 1))) end++;
    else if (character === '(' && ++depth > MAX_NESTED_PARENTHESES) return undefined;
    else if (character === ')' && --depth < 0) break;
  }
  return depth > 0 ? undefined : { target: { url: decodeEscapes(text.slice(start, end)) }, end };
}

function withTitle(text: string, destination: Scanned): Scanned {
  const start = skipSpace(text, destination.end);
  const title = start > destination.end && matchAt(TITLE, text, start)?.[0];
  if (!title) return destination;
  return { target: { ...destination.target, title: decodeEscapes(title.slice(1, -1)) }, end: start + title.length };
}

/** Reads `(destination "title")`. */
export function scanInlineTarget(text: string, start: number): Scanned | undefined {
  const destination = text[start] === '(' && scanDestination(text, skipSpace(text, start + 1));
  if (!destination) return undefined;
  const { target, end } = withTitle(text, destination);
  const closer = skipSpace(text, end);
  return text[closer] === ')' ? { target, end: closer + 1 } : undefined;
}

/** Reads `[label]: destination "title"`, to the end of its line. */
function scanDefinition(text: string): (Scanned & { label: string }) | undefined {
  const match = matchAt(LABEL, text, 0);
  if (!match || text[match[0].length] !== ':') return undefined;
  const label = normalizeLabel(match[1] ?? '');
  const start = skipSpace(text, match[0].length + 1);
  const destination = scanDestination(text, start);
  if (!label || !destination || destination.end === start) return undefined;
  // `[Speaker]: Hello.` is something said, and would vanish.
  if (!/[/#<]|[.:]\w/.test(text.slice(start, destination.end))) return undefined;

  for (const { target, end } of [withTitle(text, destination), destination]) {
    const lineEnd = matchAt(LINE_END, text, end);
    if (lineEnd && end <= MAX_DEFINITION_LENGTH) return { label, target, end: end + lineEnd[0].length };
  }
  return undefined;
}

/** Splits a paragraph into the definitions at its start and the text after them. */
export function splitDefinitions(paragraph: string): { found: [string, Target][]; text: string } {
  const found: [string, Target][] = [];
  const { text: unmarked, marks } = extractMarks(paragraph);
  let text = unmarked;
  for (let next = scanDefinition(text); next; next = scanDefinition(text)) {
    found.push([next.label, next.target]);
    text = text.slice(next.end);
  }
  if (!found.length) return { found, text: paragraph };
  const start = unmarked.length - text.length;
  return {
    found,
    text: insertMarks(
      text,
      start,
      marks.filter(({ offset }) => offset > start),
    ),
  };
}
