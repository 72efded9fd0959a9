/** A quoted text, as part of a pattern. */
export const QUOTED = `"[^"]*"|'[^']*'`;

export const unquote = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/s, '$2');

/** Splits at each separator that is not in quotes. */
export function splitAt(separator: '|' | ',', text: string): string[] {
  return (text.match(new RegExp(`(?:${QUOTED}|[^${separator}])+`, 'g')) ?? []).map((piece) => piece.trim());
}
