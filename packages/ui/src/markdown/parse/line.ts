const TAB_STOP = 4;

/** A cursor on one line. It counts columns, because a container's indent may end in the middle of a tab. */
export class Line {
  /** The columns of white space between the cursor and `content`. */
  indent = 0;
  /** What is left of the line, from its next visible character. */
  content = '';
  #offset = 0;
  #column = 0;
  #insideTab = false;

  constructor(readonly text: string) {
    this.#measure();
  }

  /** Moves past up to `columns` of white space. */
  skipIndent(columns: number): void {
    const count = Math.min(columns, this.indent);
    for (let step = 0; step < count; step++) {
      this.#column++;
      this.#insideTab = this.text[this.#offset] === '\t' && this.#column % TAB_STOP !== 0;
      if (!this.#insideTab) this.#offset++;
    }
    this.indent -= count;
  }

  /** Moves past the indent and the first `length` characters of `content`. */
  skipMarker(length: number): void {
    this.skipIndent(this.indent);
    this.#offset += length;
    this.#column += length;
    this.#measure();
  }

  /** What is left of the line, with its indent. */
  rest(): string {
    if (!this.#insideTab) return this.text.slice(this.#offset);
    return ' '.repeat(TAB_STOP - (this.#column % TAB_STOP)) + this.text.slice(this.#offset + 1);
  }

  #measure(): void {
    let offset = this.#offset;
    let column = this.#column;
    for (; this.text[offset] === ' ' || this.text[offset] === '\t'; offset++) {
      column += this.text[offset] === ' ' ? 1 : TAB_STOP - (column % TAB_STOP);
    }
    this.indent = column - this.#column;
    this.content = this.text.slice(offset);
  }
}
