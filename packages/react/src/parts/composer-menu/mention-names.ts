import { splitMentions, writeMention, type Mention } from '#core';

/** A letter that would make a longer word of a name. Scripts that are written without spaces have none. */
const WORD_CHARACTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}_]`;

/**
 * The input shows a mention as `@Ada`, while the draft holds it with its id. Going by name rather than by position
 * lets a mention survive undo, cut and paste, and an input method.
 */
export class MentionNames {
  /** Each mention as it is written in the draft, by the name that is shown. */
  readonly #written = new Map<string, string>();

  show = (text: string): string => {
    // The next message starts afresh: a name that is only typed is not a mention.
    if (text === '') this.#written.clear();
    return splitMentions(text)
      .map((piece) => (typeof piece === 'string' ? piece : this.#nameOf(piece)))
      .join('');
  };

  read = (shown: string): string => {
    if (this.#written.size === 0) return shown;
    const names = [...this.#written.keys()].sort((a, b) => b.length - a.length);
    const anyName = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|');
    const pattern = new RegExp(`(?<!${WORD_CHARACTER})(?:${anyName})(?!${WORD_CHARACTER})`, 'gu');
    return splitMentions(shown)
      .map((piece) =>
        typeof piece === 'string' ? piece.replace(pattern, (name) => this.#written.get(name)!) : writeMention(piece),
      )
      .join('');
  };

  /** Gives the name of a new mention. `rest` is the text that it goes into. */
  add(mention: Mention, rest: string): string {
    for (const name of this.#written.keys()) if (!rest.includes(name)) this.#written.delete(name);
    return this.show(writeMention(mention));
  }

  /** Whether `text` starts with a mention, and has gone past its end. */
  isPastName(text: string): boolean {
    return [...this.#written.keys()].some(
      (name) => text.startsWith(name) && /^[\s\p{P}]/u.test(text.slice(name.length)),
    );
  }

  /** A second Ada is `@Ada (2)`. */
  #nameOf(mention: Mention): string {
    const written = writeMention(mention);
    for (const [name, known] of this.#written) if (known === written) return name;
    let name = `@${mention.label}`;
    for (let number = 2; this.#written.has(name); number++) name = `@${mention.label} (${number})`;
    this.#written.set(name, written);
    return name;
  }
}
