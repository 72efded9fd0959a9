import type { Table } from './parse/blocks.js';
import { plainText, type Inline } from './parse/inlines.js';
import { parseInline } from './parse/parse-inline.js';
import { groupsOf } from './parse/sequence.js';
import { PIECE_LENGTH } from './parse/split-phrase.js';

/** What a spreadsheet would run: https://owasp.org/www-community/attacks/CSV_Injection */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[+-]\p{Sc}?\d[\d,.]*%?$/u;
/** Where the separator is a semicolon, a spreadsheet starts a cell after one even inside quotes. */
const FORMULA_AFTER_SEPARATOR = /([;\t\r\n])(?=[" ]*[=+\-@])/g;

/** A table as its cells' text, in the quoting of RFC 4180. */
export function tableText({ alignments, head, rows }: Table, separator: ',' | '\t'): string {
  const lines = [head, ...groupsOf(rows).flat()].map(({ cells }) =>
    alignments.map((_, column) => toField(cellText(cells[column] ?? ''), separator)).join(separator),
  );
  return lines.join('\r\n');
}

function cellText(markdown: string): string {
  if (markdown.length > PIECE_LENGTH) return markdown.replace(/\0\d+;/g, '');
  return textOf(parseInline(markdown, { ending: 'whole', find: () => undefined }));
}

/** Keeps the sign of what would read as something else without it: 10<sup>3</sup> is not 103. */
function textOf(nodes: Inline[]): string {
  return nodes
    .map((node) => {
      const text = 'children' in node ? textOf(node.children) : plainText([node]);
      return node.type === 'sup' ? `^${text}` : node.type === 'del' ? `~~${text}~~` : text;
    })
    .join('');
}

function toField(text: string, separator: string): string {
  const start = FORMULA_START.test(text) && !SIGNED_NUMBER.test(text) && text !== '-' ? "'" : '';
  const field = start + (separator === ',' ? text.replace(FORMULA_AFTER_SEPARATOR, "$1'") : text);
  return /["\r\n]/.test(field) || field.includes(separator) ? `"${field.replaceAll('"', '""')}"` : field;
}
