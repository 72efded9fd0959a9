// Code spans and math, inside which no other syntax counts.
import type { Ending } from './blocks.js';
import type { Token } from './inlines.js';
import { matchAt, trimEnd } from './scan.js';

const BACKTICKS = /`+/g;

/** Reads a code span. Backticks that have no partner are text, unless one may still come. */
export function scanCode(source: string, start: number, growing: boolean): Token {
  const opener = matchAt(BACKTICKS, source, start)?.[0] ?? '';
  const from = start + opener.length;
  let closer = BACKTICKS.exec(source);
  while (closer && closer[0] !== opener) closer = BACKTICKS.exec(source);
  if (!closer && !growing) return { node: { type: 'text', text: opener }, end: from };

  const code = (closer ? source.slice(from, closer.index) : trimEnd(source.slice(from), '`')).replaceAll('\n', ' ');
  const isPadded = code.startsWith(' ') && code.endsWith(' ') && /[^ ]/.test(code);
  return {
    node: code ? { type: 'code', text: isPadded ? code.slice(1, -1) : code } : undefined,
    end: closer ? closer.index + opener.length : source.length,
  };
}

const MATH = [
  /(?<!\$)\$\$(?![,.;)])(?:[^\\$`]|\\[^])+\$\$(?!\$)/y,
  // A price has a space before the next `$`, or a digit after it: "$4 or $9", "$4-$9".
  /(?<![a-z\d$])\$(?![\s,;)])(?:[^\\$`\n]|\\.)+(?<![\s(/-])\$(?![a-z\d${])/iy,
  /\\\((?:[^\\]|\\[^()])+\\\)/y,
  // `\[1\]` is a pair of escaped brackets, so ask for some sign of a formula.
  /\\\[(?=\s|[^\]]{0,80}?(?:[=^_+]|\\[a-z]))(?:[^\\]|\\[^[\]])+\\\]/iy,
];
const HALF_MATH =
  /(?:\$\$[^$]{0,500}\$?|(?<![a-z\d])\$(?![\s\d])[^$\n]{0,80}|\\\((?:(?!\\\)).){0,500}|\\\[[^\]]{0,500})$/iy;

/** Words, and no sign of TeX. */
export function isProse(text: string): boolean {
  return !/[=^_+\\{]/.test(text) && /\p{L}{3}/u.test(text) && /[^!-~]/.test(text.trim());
}

export function scanMath(source: string, start: number, ending: Ending): Token | undefined {
  for (const pattern of MATH) {
    const text = matchAt(pattern, source, start)?.[0];
    if (text && !isProse(text.replace(/^\\.|\\.$/g, ''))) {
      return { node: { type: 'math', text }, end: start + text.length };
    }
  }
  const half = ending !== 'whole' && matchAt(HALF_MATH, source, start)?.[0];
  if (!half || isProse(half)) return undefined;
  return { node: ending === 'cut' ? { type: 'text', text: half } : undefined, end: source.length };
}

/** Whether a formula has opened in `text` and not closed. */
export function endsInMath(text: string): boolean {
  return text.split(/(?<![$`])\$\$(?![$`])|\\[[\]()]/).length % 2 === 0;
}
