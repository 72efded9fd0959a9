import { BARE_START, scanAngledLink, scanBareLink } from './autolinks.js';
import type { Ending, Target } from './blocks.js';
import { pairDelimiters, readDelimiter } from './emphasis.js';
import { decodeEscape, ESCAPE } from './escapes.js';
import { asParent, MAX_INLINE_DEPTH, type Inline, type Token } from './inlines.js';
import { FOOTNOTE_LABEL, LABEL, normalizeLabel, scanInlineTarget, type Scanned } from './links.js';
import { scanCode, scanMath } from './literals.js';
import { extractMarks, type Mark } from './marks.js';
import { endWithout, matchAt } from './scan.js';
import { HALF_TAG, scanTag } from './tags.js';

export interface InlineOptions {
  /** Unless the text is whole, what is half open is closed, and what is undecided is held back. */
  ending: Ending;
  /** Looks up a definition by its normalised label. */
  find: (label: string) => Target | undefined;
}

const SYNTAX = new RegExp(String.raw`[\n\\&\x60*_~[\]<$]|!\[|${BARE_START}`, 'g');
const RUN = /\*+|_+|~+/y;
/** Such as `__init__`. */
const DUNDER_NAME = /__[a-z]+__(?!_)/y;
const HALF_ESCAPE = /(?:\\|&#?\w{0,31})$/y;
const HALF_FOOTNOTE = /\[\^[^\s\]]*$/y;
const HALF_TARGET = /(?:\([^\s]*(?:\s+(?:["'][^\n]*)?)?|\[[^\]]*)?$/y;

/** Whether `text` is sure to show exactly as it is written. */
export function isPlain(text: string): boolean {
  return !/[\0\n\\&`*_~[<$@]|:\/\/|www\./.test(text);
}

export function parseInline(text: string, options: InlineOptions): Inline[] {
  return new InlineParser(text, options).parse();
}

interface Bracket {
  /** Its place among the nodes, and the place in the source of the text after it. */
  at: number;
  start: number;
  isImage: boolean;
}

class InlineParser {
  readonly #source: string;
  readonly #marks: Mark[];
  readonly #isOpen: boolean;
  readonly #nodes: Inline[] = [];
  readonly #brackets: Bracket[] = [];
  /** Links do not nest, so no bracket before the latest link can start one. */
  #latestLinkStart = 0;

  constructor(
    marked: string,
    readonly options: InlineOptions,
  ) {
    const { text, marks } = extractMarks(marked);
    this.#source = text;
    this.#isOpen = options.ending !== 'whole';
    this.#marks = marks.reverse();
  }

  parse(): Inline[] {
    const source = this.#source;
    let position = 0;
    while (position < source.length) {
      const next = matchAt(SYNTAX, source, position)?.index ?? source.length;
      this.#addText(position, source[next] === '\n' ? Math.max(position, endWithout(' ', source, next)) : next);
      if (next === source.length) break;

      const token = this.#scan(next);
      if (token?.node) this.#nodes.push(token.node);
      if (!token) this.#nodes.push({ type: 'text', text: source.charAt(next), start: next });
      position = token?.end ?? next + 1;
    }
    if (this.#isOpen) this.#hideOpenBracket();
    this.#brackets.length = 0;
    this.#addText(source.length, source.length);
    return pairDelimiters(this.#nodes, this.#isOpen);
  }

  /** Adds plain text, and the citations that are due in it or before it. */
  #addText(start: number, end: number): void {
    const add = (to: number): void => {
      if (to > start) this.#nodes.push({ type: 'text', text: this.#source.slice(start, to), start });
      start = Math.max(start, to);
    };
    // A citation is a link, so it waits for the end of what may be one.
    for (
      let mark = this.#marks.at(-1);
      mark && mark.offset <= end && !this.#brackets.length;
      mark = this.#marks.at(-1)
    ) {
      const splitsPair = (this.#source.codePointAt(mark.offset - 1) ?? 0) > 0xffff;
      add(splitsPair ? mark.offset + 1 : mark.offset);
      this.#nodes.push({ type: 'citation', index: mark.index });
      this.#marks.pop();
    }
    add(end);
  }

  #scan(start: number): Token | undefined {
    const source = this.#source;
    const { ending } = this.options;
    switch (source[start]) {
      case '\n':
        return { node: { type: 'break', start }, end: start + 1 };
      case '\\':
        if (source[start + 1] === '\n') return { node: { type: 'break' }, end: start + 2 };
        return scanMath(source, start, ending) ?? this.#scanEscape(start);
      case '&':
        return this.#scanEscape(start);
      case '$':
        return scanMath(source, start, ending);
      case '`':
        return scanCode(source, start, this.#isOpen);
      case '<':
        return (
          scanTag(source, start) ??
          scanAngledLink(source, start, ending === 'growing') ??
          this.#holdBack(HALF_TAG, start)
        );
      case '*':
      case '_':
      case '~':
        return this.#scanDelimiter(start);
      case '!':
        return this.#openBracket(start, '![');
      case '[':
        return this.#scanFootnote(start) ?? this.#openBracket(start, '[');
      case ']':
        return this.#closeBracket(start);
      default:
        return scanBareLink(source, start, this.#brackets.length > 0);
    }
  }

  /** Holds back the rest of the text, if it is the start of something that matches `half`. */
  #holdBack(half: RegExp, start: number): Token | undefined {
    return this.#isOpen && matchAt(half, this.#source, start) ? { end: this.#source.length } : undefined;
  }

  #scanEscape(start: number): Token | undefined {
    const escape = matchAt(ESCAPE, this.#source, start)?.[0];
    if (!escape) return this.#holdBack(HALF_ESCAPE, start);
    return { node: { type: 'text', text: decodeEscape(escape) }, end: start + escape.length };
  }

  #scanDelimiter(start: number): Token {
    const name = matchAt(DUNDER_NAME, this.#source, start)?.[0];
    if (name) return { node: { type: 'text', text: name }, end: start + name.length };
    const end = start + (matchAt(RUN, this.#source, start)?.[0].length ?? 1);
    // At the very end it opens something or closes something. Either way, it should not show.
    return this.#holdBack(/[*_~]{1,9}$/y, start) ?? { node: readDelimiter(this.#source, start, end), end };
  }

  #scanFootnote(start: number): Token | undefined {
    const [whole, label] = matchAt(FOOTNOTE_LABEL, this.#source, start) ?? [];
    if (!whole || !label) return this.#holdBack(HALF_FOOTNOTE, start);
    const end = start + whole.length;
    const isFootnote = !scanInlineTarget(this.#source, end) && this.options.find(normalizeLabel(`^${label}`));
    return isFootnote ? { node: { type: 'footnote', label }, end } : undefined;
  }

  #openBracket(start: number, text: string): Token {
    const end = start + text.length;
    this.#brackets.push({ at: this.#nodes.length, start: end, isImage: text === '![' });
    return { node: { type: 'text', text }, end };
  }

  #closeBracket(index: number): Token | undefined {
    const bracket = this.#brackets.pop();
    if (!bracket || (!bracket.isImage && bracket.start < this.#latestLinkStart)) return undefined;

    const inline = scanInlineTarget(this.#source, index + 1);
    const held = !inline && this.#holdBack(HALF_TARGET, index + 1);
    if (held) {
      this.#brackets.push(bracket);
      return held;
    }
    const scanned = inline ?? this.#scanReference(bracket.start, index);
    if (!scanned) return undefined;

    const content = this.#nodes.slice(bracket.at + 1);
    if (asParent(content).depth > MAX_INLINE_DEPTH) {
      this.#brackets.length = 0;
      return undefined;
    }
    this.#nodes.length = bracket.at;
    if (!bracket.isImage) this.#latestLinkStart = bracket.start;
    const type = bracket.isImage ? 'image' : 'link';
    return { node: { type, target: scanned.target, ...asParent(pairDelimiters(content, false)) }, end: scanned.end };
  }

  /** Reads `[text][label]`, `[label][]` or `[label]`, given where the first brackets' text starts and ends. */
  #scanReference(start: number, end: number): Scanned | undefined {
    const [second = '', explicit] = matchAt(LABEL, this.#source, end + 1) ?? [];
    const first = matchAt(LABEL, this.#source, start - 1)?.[1];
    const label = explicit || (first?.length === end - start ? first : '');
    const target = label && !label.startsWith('^') && this.options.find(normalizeLabel(label));
    return target ? { target, end: end + 1 + second.length } : undefined;
  }

  /** A link that is still arriving shows as its text, and an image not at all. */
  #hideOpenBracket(): void {
    for (const { at, isImage } of this.#brackets.slice(-2).reverse()) {
      const text = this.#nodes.splice(at).slice(1);
      // Without `start`, since a long paragraph must not be cut here.
      if (!isImage) this.#nodes.push(...text.map((node) => ('start' in node ? { ...node, start: undefined } : node)));
    }
  }
}
