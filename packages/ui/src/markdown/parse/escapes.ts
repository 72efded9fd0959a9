import { decodeNamedCharacterReference } from 'decode-named-character-reference';

/** A backslash escape or a character reference. */
export const ESCAPE = /\\[!-/:-@[-`{-~]|&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z][a-zA-Z\d]{1,31});/y;
const EVERY_ESCAPE = new RegExp(ESCAPE.source, 'g');

/** The text that one match of `ESCAPE` stands for. */
export function decodeEscape(escape: string): string {
  if (escape.startsWith('\\')) return escape.slice(1);
  if (escape.startsWith('&#')) {
    const code = Number(`0${escape.slice(2, -1)}`);
    const isCharacter = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return isCharacter ? String.fromCodePoint(code) : '\uFFFD';
  }
  try {
    return decodeNamedCharacterReference(escape.slice(1, -1)) || escape;
  } catch {
    // In a browser the name is looked up by its HTML parser, which a Trusted Types policy can forbid.
    return escape;
  }
}

export function decodeEscapes(text: string): string {
  return text.replace(EVERY_ESCAPE, decodeEscape);
}
