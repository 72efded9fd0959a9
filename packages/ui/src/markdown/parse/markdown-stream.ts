import { addLine } from './add-line.js';
import { dropLastLine } from './block-starts.js';
import { BlockTree } from './block-tree.js';
import type { Block, Definitions, Ending, Target } from './blocks.js';
import { insertMarks, writeMarks, type Mark } from './marks.js';
import { continues, detach, endWithout } from './scan.js';
import type { Sequence } from './sequence.js';

/** What a reference can point to. It keeps its identity until there is news. */
export interface References {
  find: (label: string) => Target | undefined;
  /** More definitions may come. */
  streaming: boolean;
}

export interface MarkdownDocument {
  blocks: Sequence<Block>;
  references: References;
}

// A CR at the very end waits, since an LF may follow.
const LINE_BREAK = /\r?\n|\r(?!$)/g;
const MAX_UNDECIDED_LENGTH = 2000;
/** Nothing but markers so far: the next character decides what kind of line this is. */
const ONLY_MARKERS =
  /^(?:[-+*_=#>`~|:$\\\s]|\d{1,9}(?:[.)]|$))*(?:\[(?:[ xX]\]?|\^[^\s\]]*\]?|![a-zA-Z]*)?\s*|<\/?[a-z]*)?$/;
const MAYBE_DEFINITION = /^ {0,3}\[[^^\]][^\]]{0,80}(?:\](?::\s*(?:\S+(?:\s+(?:["'(].*)?)?)?)?)?$/;
const MAYBE_CLOSING_FENCE = /^[\s>]*(?:`+|~+)?$/;

/**
 * Parses a text that grows. Each whole line is read once. The unfinished last line goes into a fork of the tree, so
 * the result depends only on the text, never on how it was split.
 */
export class MarkdownStream {
  #text = '';
  #tree = new BlockTree();
  #lastLine = '';
  #marksKey = '';
  #marksUsed = 0;
  #references: { key: string; value: References } | undefined;

  /** `markOffsets` are where citations go. */
  constructor(readonly markOffsets: number[]) {}

  read(text: string, ending: Ending): MarkdownDocument {
    const streaming = ending === 'growing';
    const marks = this.#placeMarks(text, streaming);
    const marksKey = JSON.stringify(marks);
    if (marksKey !== this.#marksKey || !continues(text, this.#text)) this.#reset();
    this.#marksKey = marksKey;
    this.#addWholeLines(text, marks);

    const tree = this.#tree.fork();
    const marksLeft = marks.slice(this.#marksUsed);
    const lastLine = this.#lastLine.replace(ending === 'whole' ? /\r$/ : /[\r\uD800-\uDBFF]$/, '');
    if (lastLine && !isHeldBack(lastLine, tree, ending)) {
      this.#addLine(tree, lastLine, text.length - this.#lastLine.length, marksLeft, ending);
    }
    if (ending !== 'whole') closeOpenTip(tree, ending);
    if (!streaming && marksLeft.length) {
      tree.add({ type: 'paragraph', text: writeMarks(marksLeft), ending: 'whole' }, 1);
    }

    const blocks = tree.finish();
    return { blocks, references: this.#referencesWith(tree.definitions, streaming) };
  }

  #reset(): void {
    this.#text = '';
    this.#tree = new BlockTree();
    this.#lastLine = '';
    this.#marksUsed = 0;
    this.#references = undefined;
  }

  /** In source order, each moved back to the end of the words that it follows. */
  #placeMarks(text: string, streaming: boolean): Mark[] {
    return this.markOffsets
      .map((offset, index) => ({ offset, index }))
      .filter(({ offset }) => !streaming || offset <= text.length)
      .map(({ offset, index }) => ({ offset: endWithout(' \t\r\n', text, Math.min(offset, text.length)), index }))
      .sort((a, b) => a.offset - b.offset);
  }

  #addWholeLines(text: string, marks: Mark[]): void {
    const added = detach(text.slice(this.#text.length)).replaceAll('\0', '\uFFFD');
    const hasBreak = /[\r\n]/.test(added) || this.#lastLine.endsWith('\r');
    const unread = this.#lastLine + added;
    const marksLeft = marks.slice(this.#marksUsed);
    let start = 0;
    for (const { 0: lineBreak, index } of hasBreak ? unread.matchAll(LINE_BREAK) : []) {
      this.#addLine(this.#tree, unread.slice(start, index), text.length - unread.length + start, marksLeft, 'whole');
      start = index + lineBreak.length;
    }
    this.#text = text;
    this.#lastLine = unread.slice(start);
    this.#marksUsed = marks.length - marksLeft.length;
  }

  /** Takes the marks that it uses out of `marks`. */
  #addLine(tree: BlockTree, line: string, offset: number, marks: Mark[], ending: Ending): void {
    const end = offset + line.length;
    const withMarks = (text: string, fromEnd: number): string => {
      if (!marks[0] || marks[0].offset > end) return text;
      const later = marks.findIndex((mark) => mark.offset > end);
      return insertMarks(text, end - fromEnd, marks.splice(0, later < 0 ? marks.length : later));
    };
    addLine(tree, line, { ending, withMarks });
  }

  #referencesWith(latest: Definitions, streaming: boolean): References {
    const settled = this.#tree.definitions;
    const key = JSON.stringify([settled.size, [...latest], streaming]);
    if (this.#references?.key !== key) {
      this.#references = { key, value: { find: (label) => settled.get(label) ?? latest.get(label), streaming } };
    }
    return this.#references.value;
  }
}

function isHeldBack(line: string, tree: BlockTree, ending: Ending): boolean {
  if (ending === 'whole' || (ending === 'cut' && /[\p{L}\p{N}]/u.test(line))) return false;
  return isUndecided(line, tree);
}

/** Whether an unfinished line could still turn into something that looks quite different. */
function isUndecided(line: string, { tip }: BlockTree): boolean {
  if (line.length > MAX_UNDECIDED_LENGTH) return false;
  if (tip.type === 'code' && tip.fence) return MAYBE_CLOSING_FENCE.test(line);
  return ONLY_MARKERS.test(line) || MAYBE_DEFINITION.test(line);
}

function closeOpenTip(tree: BlockTree, ending: Ending): void {
  const tip = tree.tip;
  // It is a table's header if the next line says so.
  if (ending === 'growing' && tip.type === 'paragraph' && tip.lastLine.startsWith('|')) dropLastLine(tip);
  if (tip.type === 'paragraph' || tip.type === 'code' || tip.type === 'math') tree.close(ending);
}
