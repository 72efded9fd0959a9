/** Matches a sticky pattern at `index`. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Where `text` ends without its trailing `characters`. A pattern that ends in `+$` would take quadratic time. */
export function endWithout(characters: string, text: string, end = text.length): number {
  while (end > 0 && characters.includes(text.charAt(end - 1))) end--;
  return end;
}

export function trimEnd(text: string, characters = ' \t\n'): string {
  return text.slice(0, endWithout(characters, text));
}

/** A copy that stands alone. Engines make a slice a view, which would keep each update's whole text in memory. */
export function detach(slice: string): string {
  return ` ${slice}`.slice(1);
}

/** `startsWith` for long strings: V8 compares equal-length strings many times faster. */
export function continues(text: string, earlier: string, at = 0): boolean {
  return text.slice(at, at + earlier.length) === earlier;
}
