import { asParent, type Token } from './inlines.js';
import { matchAt } from './scan.js';

const EMAIL = String.raw`[\w.!#$%&'*+/=?^\x60{|}~-]{1,64}@[a-z\d][a-z\d.-]*`;
const ANGLED = new RegExp(String.raw`<(?:([a-z][a-z\d+.-]{1,31}:[^\0- <>]*)|${EMAIL})>`, 'iy');
const HALF_ANGLED = /<(?:https?:[^\s<>]*|h?t?t?p?s?)$/iy;

/** Where a bare address may start. Inside a word or a raw HTML tag it is only text. */
export const BARE_START = String.raw`(?<![\w.+@/\\<-]|=["']|< )(?:https?://|www\.|[a-zA-Z\d][\w.+-]{0,63}@)`;
// CJK punctuation ends an address, as a space would in other scripts.
const BARE_URL = /(?:https?:\/\/|www\.)[\p{L}\p{N}][^\s<>"`\u3001-\u303F\uFF01-\uFF65]*/uy;
const BRACKETED_URL = new RegExp(BARE_URL.source.replace('[^', '[^\\]'), 'uy');
/** What follows an address with no space: typographic punctuation, an emoji, markup, or a change of script. */
const AFTER_URL =
  /(?<!\/wiki\/.*)–|(?!–)[«»،؛؟\u2010-\u2BFF\p{EPres}]|\*\*|~~|(?<=[a-zA-Z\d][.,:;!?)*_]*|\/\/[^/]+\/)[^\0-\u036F\u1E00-\u1EFF–]/u;
const BARE_EMAIL = /[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/iy;

function link(text: string, url: string, end: number): Token {
  return { node: { type: 'link', target: { url }, ...asParent([{ type: 'text', text }]) }, end };
}

/** Reads `<https://example.com>` or `<name@example.com>`. */
export function scanAngledLink(source: string, start: number, growing: boolean): Token | undefined {
  const match = matchAt(ANGLED, source, start);
  if (!match) return growing && matchAt(HALF_ANGLED, source, start) ? { end: source.length } : undefined;
  const text = match[0].slice(1, -1);
  return link(text, match[1] ?? `mailto:${text}`, start + match[0].length);
}

/** Reads an address that has no markup around it. */
export function scanBareLink(source: string, start: number, isInBrackets: boolean): Token | undefined {
  const url = matchAt(isInBrackets ? BRACKETED_URL : BARE_URL, source, start)?.[0].split(AFTER_URL, 1)[0];
  const text = url ? withoutTrailingPunctuation(url) : matchAt(BARE_EMAIL, source, start)?.[0];
  if (!text) return undefined;
  const scheme = url ? (url.startsWith('www.') ? 'http://' : '') : 'mailto:';
  return link(text, scheme + text, start + text.length);
}

function withoutTrailingPunctuation(url: string): string {
  const surplus = (opener: string, closer: string): number => url.split(closer).length - url.split(opener).length;
  let parentheses = surplus('(', ')');
  let brackets = surplus('[', ']');
  let end = url.length;
  for (; ; end--) {
    const last = url.charAt(end - 1);
    const isUnopened = (last === ')' && parentheses-- > 0) || (last === ']' && brackets-- > 0);
    if (!isUnopened && !/[?!.,:;*_~']/.test(last)) return url.slice(0, end);
  }
}
