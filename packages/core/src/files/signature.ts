export const ZIP = 'PK\x03\x04';
/** The container of Office files from before 2007, and of newer ones that have a password. */
export const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

/** A `?` stands for any byte. */
export function startsWith(bytes: Uint8Array, start: string): boolean {
  return start.split('').every((character, index) => character === '?' || bytes[index] === character.charCodeAt(0));
}

/** The bytes as one character each, to search them for ASCII. */
export const searchable = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes);
