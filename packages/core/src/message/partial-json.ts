/** An array or object that has not closed. */
interface Frame {
  isArray: boolean;
  /** An array's values, or an object's entries. */
  items: unknown[];
  /** In an object, the key that waits for its value. */
  key?: string;
}

// Bounded, because a regular expression keeps a stack entry for each repeat.
const STRING_PIECE = /(?:[^"\\]+|\\u[\da-fA-F]{4}|\\[^u]){0,500}/y;
const TOKEN = /[\s,:]*([[\]{}"]|[^\s,:[\]{}"]*)/y;
const LONGEST_ESCAPE = 6;
const LONGEST_NUMBER = 1000;
/** A preview may end up stored, and `JSON.stringify` overflows the stack on a value that is deep enough. */
const DEEPEST = 100;

/** Adds a value, or takes it as the key for the next. */
function put(frame: Frame, value: unknown): void {
  const { isArray, items, key } = frame;
  const isKey = !isArray && key === undefined;
  if (!isKey) items.push(isArray ? value : [key, value]);
  frame.key = isKey && typeof value === 'string' ? value : undefined;
}

// `fromEntries` makes `__proto__` an ordinary key, as `JSON.parse` does.
const valueOf = ({ isArray, items }: Frame): unknown =>
  isArray ? items : Object.fromEntries(items as Array<[string, unknown]>);

/** The value of a number or keyword that may still grow. */
function unfinishedLiteral(text: string): unknown {
  const number = parseFloat(text);
  return Number.isNaN(number) ? [true, false, null].find((word) => text && `${word}`.startsWith(text)) : number;
}

/**
 * Parses JSON as it arrives, reading each character once. It makes a preview, so it does not report
 * bad syntax: it keeps the last value that made sense.
 */
export class PartialJsonParser {
  #open: Frame[] = [];
  #root: unknown;
  /** The string being read, if any. */
  #string: string | undefined;
  /** The end of the text, when it is half an escape or a literal that may go on. */
  #rest = '';
  #isBroken = false;

  push(delta: string): void {
    if (this.#isBroken) return;
    const text = this.#rest + delta;
    this.#rest = '';
    try {
      let position = 0;
      while (position < text.length && !this.#isBroken) {
        position = this.#string === undefined ? this.#readToken(text, position) : this.#readString(text, position);
      }
    } catch {
      this.#isBroken = true;
    }
  }

  /** The value so far. Only open containers are copied, so finished branches keep their identity. */
  snapshot(): unknown {
    let value = this.#string ?? unfinishedLiteral(this.#rest);
    for (const frame of this.#open.toReversed()) {
      const copy = { ...frame, items: [...frame.items] };
      if (value !== undefined) put(copy, value);
      value = valueOf(copy);
    }
    return this.#root === undefined ? value : this.#root;
  }

  #readToken(text: string, position: number): number {
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(text)?.[1] ?? '';
    const end = TOKEN.lastIndex;
    if (token === '"') this.#string = '';
    else if (token === '[' || token === '{') this.#enter(token === '[');
    else if (token === ']' || token === '}') this.#leave();
    else if (end < text.length) this.#complete(JSON.parse(token));
    else this.#hold(token, LONGEST_NUMBER);
    return end;
  }

  #readString(text: string, position: number): number {
    STRING_PIECE.lastIndex = position;
    const piece = STRING_PIECE.exec(text)?.[0];
    if (piece) {
      this.#string += piece.includes('\\') ? JSON.parse(`"${piece}"`) : piece;
      return position + piece.length;
    }
    if (text[position] !== '"') {
      this.#hold(text.slice(position), LONGEST_ESCAPE);
      return text.length;
    }
    this.#complete(this.#string);
    this.#string = undefined;
    return position + 1;
  }

  #enter(isArray: boolean): void {
    if (this.#open.length < DEEPEST) this.#open.push({ isArray, items: [] });
    else this.#isBroken = true;
  }

  #leave(): void {
    const frame = this.#open.pop();
    this.#complete(frame && valueOf(frame));
  }

  #hold(text: string, limit: number): void {
    if (text.length > limit) this.#isBroken = true;
    else this.#rest = text;
  }

  #complete(value: unknown): void {
    const frame = this.#open.at(-1);
    if (frame) put(frame, value);
    else if (this.#root === undefined) this.#root = value;
  }
}
