import type { CodeToken, Highlighter } from './options.js';

/** How many finished lines are read again with the new ones, to give the highlighter their context. */
const CONTEXT_LINES = 30;

/** Highlights code that grows. A finished line keeps its tokens, and their identity, until the code is whole. */
export class LineHighlighter {
  #lines: string[] = [];
  #tokens: CodeToken[][] = [];

  constructor(
    readonly highlighter: Highlighter,
    readonly language: string,
  ) {}

  /** The tokens of each line. A line that has none shows as plain text. */
  highlight(lines: string[], growing: boolean): CodeToken[][] {
    const changed = lines.findIndex((line, index) => line !== this.#lines[index]);
    const kept = growing ? Math.min(changed < 0 ? lines.length : changed, this.#tokens.length) : 0;
    let from = Math.max(0, kept - CONTEXT_LINES);
    while (from > 0 && !this.#endsInPlainCode(from - 1)) from--;

    const fresh = this.highlighter(lines.slice(from).join('\n'), this.language) ?? [];
    this.#tokens = lines.map(
      (line, index) => (index < kept ? this.#tokens[index] : merged(fresh[index - from], line)) ?? [],
    );
    this.#lines = lines;
    return this.#tokens;
  }

  /** A string or a comment may run on into the next line, and so may one that holds a blank line. */
  #endsInPlainCode(index: number): boolean {
    const last = this.#tokens[index]?.at(-1);
    return last !== undefined && last.type !== 'string' && last.type !== 'comment' && last.text.trim() !== '';
  }
}

/** Joins neighbours of one type. Tokens that do not add up to the line are dropped: the code matters more. */
function merged(tokens: CodeToken[] = [], line: string): CodeToken[] | undefined {
  const runs: CodeToken[] = [];
  for (const { text, type } of tokens) {
    const last = runs.at(-1);
    if (last && last.type === type) last.text += text;
    else runs.push({ text, type });
  }
  return runs.map((run) => run.text).join('') === line ? runs : undefined;
}
