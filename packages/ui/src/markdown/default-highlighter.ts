import { parse } from 'sugar-high/core';
import { lang, languages } from 'sugar-high/lang';
import type { Highlighter } from './options.js';

/** The rest has the colour of plain code, and so needs no element. */
const COLOURED = new Set(['keyword', 'string', 'class', 'property', 'entity', 'comment']);

const MAX_LINE_LENGTH = 1000;
const MAX_OPEN_ANGLES = 500;

/** sugar-high takes quadratic time on a very long word, and on each `<` that it finds no `>` for. */
function isSlowToRead(code: string): boolean {
  const openAngles = code.split('<').length - code.split('>').length;
  return openAngles > MAX_OPEN_ANGLES || code.split('\n').some((line) => line.length > MAX_LINE_LENGTH);
}

export const defaultHighlighter: Highlighter = (code, language) => {
  const id = lang(language);
  const known = languages.find((candidate) => candidate.id === id);
  if (!known || id === 'plaintext' || isSlowToRead(code)) return undefined;

  return parse(code, known.config).lines.map(({ tokens, annotations: [annotation], value }) => {
    // A diff is coloured by the line.
    if (annotation?.startsWith('diff')) return [{ text: value, type: annotation }];
    return tokens.map(({ type, value: text }) => ({ text, type: COLOURED.has(type) ? type : undefined }));
  });
};
