type Container = unknown[] | Record<string, unknown>;

interface Frame {
  container: Container;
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

function put({ container, key }: Frame, value: unknown): void {
  if (Array.isArray(container)) container.push(value);
  else if (key === '__proto__') {
    Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
  } else if (key !== undefined) container[key] = value;
}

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
    for (const { container, key } of this.#open.toReversed()) {
      const copy = Array.isArray(container) ? container.slice() : { ...container };
      if (value !== undefined) put({ container: copy, key }, value);
      value = copy;
    }
    return this.#root === undefined ? value : this.#root;
  }

  #readToken(text: string, position: number): number {
    TOKEN.lastIndex = position;
    const token = TOKEN.exec(text)?.[1] ?? '';
    const end = TOKEN.lastIndex;
    if (token === '"') this.#string = '';
    else if (token === '[' || token === '{') this.#enter(token === '[' ? [] : {});
    else if (token === ']' || token === '}') this.#complete(this.#open.pop()?.container);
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

  #enter(container: Container): void {
    if (this.#open.length < DEEPEST) this.#open.push({ container });
    else this.#isBroken = true;
  }

  #hold(text: string, limit: number): void {
    if (text.length > limit) this.#isBroken = true;
    else this.#rest = text;
  }

  #complete(value: unknown): void {
    const frame = this.#open.at(-1);
    if (!frame) {
      if (this.#root === undefined) this.#root = value;
    } else if (Array.isArray(frame.container) || frame.key !== undefined) {
      put(frame, value);
      frame.key = undefined;
    } else if (typeof value === 'string') frame.key = value;
  }
}
