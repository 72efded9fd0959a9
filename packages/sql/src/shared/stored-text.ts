// Postgres rejects NUL, and both drivers turn a lone surrogate into U+FFFD, which would merge two owners into one.
// JSON needs none of this: `JSON.stringify` escapes both.
/* oxlint-disable no-control-regex */
import { hash } from 'node:crypto';
import { foldText } from '#server';

const ESCAPE = '\u0001';
const NEEDS_ESCAPE = /[\u0000\u0001\p{Surrogate}]/gu;
const ESCAPED = /\u0001([0-9a-f]{4})/g;

/** Text that any database keeps exactly. Ordinary text stays as it is. */
export function encodeText(text: string): string {
  return text.replace(NEEDS_ESCAPE, (unit) => ESCAPE + unit.charCodeAt(0).toString(16).padStart(4, '0'));
}

export function decodeText(stored: string): string {
  if (!stored.includes(ESCAPE)) return stored;
  return stored.replace(ESCAPED, (_match, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The form in which titles are searched. It has no escapes, because a search for "0" would match their digits. */
export function searchText(text: string): string {
  return foldText(text).replace(NEEDS_ESCAPE, '\uFFFD');
}

/** A short stand-in for text of any length. */
export function digest(text: string): string {
  return hash('sha256', Buffer.from(text, 'utf16le'), 'base64url');
}

/** Sets one owner's terms apart in the full-text index. Owners who share one are still told apart by their threads. */
export function searchScope(owner: string): string {
  return hash('sha256', Buffer.from(owner, 'utf16le'), 'hex').slice(0, 8);
}
