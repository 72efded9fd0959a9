import fc from 'fast-check';

const FRAGMENTS = [
  ['a', 'word', '提', '。', '😀', '\uD83D', '\0', ' ', '  ', '    ', '\t', '\n', '\n', '\n\n', '\r\n', '\r'],
  ['*', '**', '_', '__', '~', '~~', '`', '``', '\\', '&amp;', '&', '<', '>', '$', '$$', '\\(', '\\)', '\\[', '\\]'],
  ['[', ']', '![', '](', '(', ')', '"', '[a]', '[a]: /u', '[^n]', '[^n]: ', 'https://a.b', 'a@b.c', ';base64,'],
  ['# ', '- ', '1. ', '> ', '[x] ', '```', '~~~', '---', '===', '|', '| a | b |\n', '|-|-|\n'],
  ['<details>', '</details>', '<summary>', '</summary>', '<br>', '<u>', '</u>', '[!TIP]', '2', 'مرحبا'],
].flat();

/** Markdown syntax in any order. */
export const markdownSoup = fc
  .array(fc.constantFrom(...FRAGMENTS), { maxLength: 60, size: 'max' })
  .map((fragments) => fragments.join(''));
