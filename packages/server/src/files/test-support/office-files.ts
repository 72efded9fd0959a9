// The least that makes a Word, Excel or PowerPoint file, with the names that ECMA-376 gives its parts.
import { zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export type Parts = Record<string, string | Uint8Array>;

/** Each link is a type and a target, and its id is `r` and its index. */
export function links(...list: Array<[type: string, target: string]>): string {
  const items = list.map(
    ([type, target], index) => `<Relationship Id="r${index}" Type="${TYPES}/${type}" Target="${target}"/>`,
  );
  return `<Relationships>${items.join('')}</Relationships>`;
}

export function officeFile(main: string, parts: Parts): Buffer<ArrayBuffer> {
  const all = Object.entries({ '_rels/.rels': links(['officeDocument', main]), ...parts });
  return Buffer.from(
    zipSync(Object.fromEntries(all.map(([path, content]) => [path, Buffer.from(content)])), { level: 1 }),
  );
}

export const run = (text: string, format = ''): string => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (text: string, format = ''): string => `<w:p><w:pPr>${format}</w:pPr>${run(text)}</w:p>`;

export function docx(body: string, parts: Parts = {}): Buffer<ArrayBuffer> {
  return officeFile('word/document.xml', {
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    ...parts,
  });
}

export interface Workbook {
  /** The rows of each sheet, by the attributes of its `sheet` element. */
  sheets: Record<string, string>;
  strings?: string[];
  /** The number format of each style: a built-in id, or a pattern. */
  formats?: Array<number | string>;
  settings?: string;
}

export function xlsx({ sheets, strings = [], formats = [], settings = '' }: Workbook): Buffer<ArrayBuffer> {
  const entries = Object.entries(sheets);
  const custom = formats.map((format, index) =>
    typeof format === 'string' ? `<numFmt numFmtId="${164 + index}" formatCode='${format}'/>` : '',
  );
  const styles = formats.map(
    (format, index) => `<xf numFmtId="${typeof format === 'string' ? 164 + index : format}"/>`,
  );
  const list = entries.map(([attributes], index) => `<sheet ${attributes} r:id="r${index}"/>`);
  return officeFile('xl/workbook.xml', {
    'xl/workbook.xml': `<workbook><workbookPr ${settings}/><sheets>${list.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      ...entries.map((_, index): [string, string] => ['worksheet', `/xl/worksheets/${index}.xml`]),
      ['sharedStrings', 'sharedStrings.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/sharedStrings.xml': `<sst>${strings.map((item) => `<si>${item}</si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${custom.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      entries.map(([, rows], index) => [
        `xl/worksheets/${index}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}
