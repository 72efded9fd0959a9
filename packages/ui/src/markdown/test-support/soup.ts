import fc from 'fast-check';

export const FRAGMENTS = [
  ...['a', 'word', '提', '。', '😀', '\uD83D', '\0', ' ', '  ', '    ', '\t', '\n', '\n', '\n\n', '\r\n', '\r'],
  ...['*', '**', '_', '__', '~', '~~', '`', '``', '\\', '&amp;', '&', '<', '>', '$', '$$', '\\(', '\\)', '\\[', '\\]'],
  ...['[', ']', '![', '](', '(', ')', '"', '[a]', '[a]: /u', '[^n]', '[^n]: ', 'https://a.b', 'a@b.c', ';base64,'],
  ...['# ', '- ', '1. ', '> ', '[x] ', '```', '~~~', '---', '===', '|', '| a | b |\n', '|-|-|\n'],
];

/** Markdown syntax in any order. */
export const markdownSoup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 60, size: 'max' })
  .map((fragments) => fragments.join(''));
