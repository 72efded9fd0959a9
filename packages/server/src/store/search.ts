// What a search finds. Stores split text here, and not with their database's own parser, so that all find the same.

/** How much of a part's text can be found. */
export const SEARCHED_CHARACTERS = 100_000;
/** Postgres indexes at most 1 MB of terms for a row. */
const INDEXED_TERMS = 10_000;
const TERM_CHARACTERS = 20;
const QUERY_TERMS = 16;
const SNIPPET_LEAD = 30;
const SNIPPET_CHARACTERS = 120;

/** Accents, and the vowel points of Hebrew and Arabic. Other scripts' marks are part of their spelling. */
const ACCENTS = /[\u0300-\u036F\u0591-\u05BD\u064B-\u0652]/g;
/** Letters with a stroke, which Unicode does not take apart. */
const STROKED: Record<string, string> = { Ø: 'O', Ł: 'L', Đ: 'D' };

/** Scripts that put no spaces between words, or that join particles to them. */
const UNSPACED = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{scx=${script}}`)
  .join('');
const LETTER = '[\\p{L}\\p{N}\\p{M}]';
const WORD = new RegExp(`((?:(?=${LETTER})[${UNSPACED}])+)|(?:(?![${UNSPACED}])${LETTER})+`, 'gu');
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** Text in a form that compares equal in any letter case, and with or without accents. */
export function foldText(text: string): string {
  // Lower case alone fails on the Greek final sigma.
  const upper = text.normalize('NFKD').replace(ACCENTS, '').toLowerCase().toUpperCase();
  return upper.replace(/[ØŁĐ]/g, (letter) => STROKED[letter]!).normalize('NFC');
}

const wordsOf = (text: string): string[] => foldText(text.slice(0, SEARCHED_CHARACTERS)).match(WORD) ?? [];

/** A run of unspaced script gives each character together with the next. */
function termsOf(word: string): string[] {
  if (IS_UNSPACED.test(word)) {
    return Array.from(word).map((character, index, all) => character + (all[index + 1] ?? ''));
  }
  return [word.length > TERM_CHARACTERS ? Array.from(word).slice(0, TERM_CHARACTERS).join('') : word];
}

/** The distinct terms of a text, each after a space. */
export function indexTerms(text: string): string {
  const terms = new Set<string>();
  for (const word of wordsOf(text)) for (const term of termsOf(word)) terms.add(term);
  return ['', ...terms].slice(0, INDEXED_TERMS + 1).join(' ');
}

/** What a search asks for. A text matches if each of these begins one of its terms. */
export function queryTerms(search: string): string[] {
  // The last character of a run is already in the pair before it.
  const terms = wordsOf(search)
    .map(termsOf)
    .flatMap((word) => (word.length > 1 ? word.slice(0, -1) : word));
  return [...new Set(terms)].slice(0, QUERY_TERMS);
}

function positionOf(term: string, text: string): number {
  for (const { 0: word, 1: unspaced, index } of text.matchAll(WORD)) {
    const offset = foldText(word).indexOf(term);
    if (offset === 0 || (unspaced && offset > 0)) return index + offset;
  }
  return 0;
}

/** One line of a text, from shortly before the first term of a search. */
export function snippetOf(text: string, [term = '']: string[]): string {
  const position = positionOf(term, text.slice(0, SEARCHED_CHARACTERS));
  let start = Math.max(0, position - SNIPPET_LEAD);
  if (start > 0) start += text.slice(start, position).search(/\s/) + 1;
  const end = start + SNIPPET_CHARACTERS;
  const line = text
    .slice(start, end)
    .replace(/\p{Surrogate}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `${start > 0 ? '…' : ''}${line}${end < text.length ? '…' : ''}`;
}
