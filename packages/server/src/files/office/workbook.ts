import { targetsOf, type Archive } from './archive.js';
import { builtInFormat, numberWriter, plainNumber, type NumberWriter } from './cell-value.js';
import { table, tableRow } from './table.js';
import { isOn, mark, type XmlElement } from './xml.js';

/** What the cells of every sheet refer to by number. */
interface Lookups {
  strings: string[];
  formats: NumberWriter[];
}

/** The filled cells only, by row and then column, because one stray cell can be a million rows down. */
type Cells = Map<number, Map<number, string>>;

function columnName(column: number): string {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';
}

function columnOf(reference = ''): number | undefined {
  return /^[A-Z]{1,3}/
    .exec(reference)?.[0]
    .split('')
    .reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The fold for a string, which may be in runs and have a reading aid (`rPh`) beside it. */
function stringText({ name, text, content }: XmlElement): string {
  if (name === 't') {
    return text.replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  }
  return name === 'rPh' ? '' : content;
}

async function readStrings(archive: Archive, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!path) return strings;
  await archive.fold(path, (element) =>
    element.name === 'si' ? void strings.push(element.content) : stringText(element),
  );
  return strings;
}

async function readFormats(
  archive: Archive,
  path: string | undefined,
  countsFrom1904: boolean,
): Promise<NumberWriter[]> {
  if (!path) return [];
  const patterns = new Map<number, string | undefined>();
  const ids: number[] = [];
  await archive.fold(path, ({ name, attributes, parent }) => {
    if (name === 'numFmt' && parent?.name === 'numFmts') {
      patterns.set(Number(attributes.numFmtId), attributes.formatCode);
    }
    if (name === 'xf' && parent?.name === 'cellXfs') ids.push(Number(attributes.numFmtId ?? 0));
  });
  const writers = new Map(
    [...new Set(ids)].map((id) => [id, numberWriter(patterns.get(id) ?? builtInFormat(id), countsFrom1904)]),
  );
  return ids.map((id) => writers.get(id)!);
}

function cellValue({ attributes, marks: { v: value, f: formula }, content }: XmlElement, lookups: Lookups): string {
  const { t: type = 'n', s: style = '0' } = attributes;
  // Libraries write formulas without working them out.
  if (!value) return formula && type !== 'str' ? `=${formula}` : content;
  if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
  if (type === 'n' && !Number.isNaN(Number(value))) {
    return (lookups.formats[Number(style)] ?? plainNumber)(Number(value));
  }
  const text = type === 's' ? lookups.strings[Number(value)] : value;
  if (text === undefined) throw new Error('A cell refers to a string that is missing.');
  return text;
}

/** Rows keep their numbers and columns their letters, so that empty ones can be left out and a cell can be named. */
function grid(archive: Archive, cells: Cells): string {
  const columns = [...new Set([...cells.values()].flatMap((row) => [...row.keys()]))].sort((a, b) => a - b);
  if (columns.length === 0) return '\n(no cells)\n';
  archive.checkLength(columns.length * cells.size);
  const rows = [...cells].map(([number, row]) =>
    tableRow([String(number), ...columns.map((column) => row.get(column) ?? '')]),
  );
  return table(tableRow(['', ...columns.map(columnName)]) + rows.join(''));
}

async function readSheet(archive: Archive, path: string, lookups: Lookups): Promise<string> {
  const cells: Cells = new Map();
  let [row, column, length] = [1, 0, 0];

  const merged = await archive.fold(path, (element) => {
    const { name, attributes, parent } = element;
    if (name === 'v' || name === 'f') return mark(element, 'c', { [name]: element.text });
    if (name === 'mergeCell') return ` ${attributes.ref}`;
    // Numbers and references are optional: without one, a row or cell follows the last.
    if (name === 'row') [row, column] = [Number(attributes.r ?? row) + 1, 0];
    if (name !== 'c') return stringText(element);

    row = Number(parent?.attributes.r ?? row);
    column = columnOf(attributes.r) ?? column + 1;
    const value = cellValue(element, lookups);
    archive.checkLength((length += value.length));
    if (value.trim()) cells.set(row, (cells.get(row) ?? new Map<number, string>()).set(column, value));
    return '';
  });

  let text = grid(archive, cells) + (merged && `Merged cells:${merged}\n`);
  const [notes] = targetsOf(await archive.relationships(path), 'comments');
  if (notes) {
    text += await archive.fold(notes, (element) =>
      element.name === 'comment' ? `Note on ${element.attributes.ref}: ${element.content}\n` : stringText(element),
    );
  }
  return text;
}

/** A workbook as Markdown: a table for each sheet, under its name. */
export async function readWorkbook(archive: Archive, path: string): Promise<string> {
  const links = await archive.relationships(path);
  const sheets: Array<XmlElement['attributes']> = [];
  let countsFrom1904 = false;
  await archive.foldList(path, ({ name, attributes }) => {
    if (name === 'sheet') sheets.push(attributes);
    if (name === 'workbookPr') countsFrom1904 ||= isOn(attributes.date1904);
  });
  const strings = await readStrings(archive, targetsOf(links, 'sharedStrings')[0]);
  const formats = await readFormats(archive, targetsOf(links, 'styles')[0], countsFrom1904);

  let text = '';
  for (const { id = '', name, state = 'visible' } of sheets) {
    text += `\n# Sheet: ${name}${state === 'visible' ? '' : ' (hidden)'}\n`;
    // Sheets of old macros have no part.
    const sheet = links.get(id);
    if (sheet) text += await readSheet(archive, sheet.target, { strings, formats });
    archive.checkLength(text.length);
  }
  return text;
}
