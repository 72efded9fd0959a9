// This file and all that it imports load with the first Office file.
import { damagedOfficeFile, FileError, type RawFile } from '#core';
import { Archive, targetsOf } from './archive.js';
import { readSlides } from './slides.js';
import { readWord } from './word.js';
import { readWorkbook } from './workbook.js';

/** By the folder of the main part, so that the content decides and not the file's name. */
const READERS = new Map([
  ['word', readWord],
  ['xl', readWorkbook],
  ['ppt', readSlides],
]);

async function read(file: RawFile, maxTextLength: number): Promise<string> {
  const archive = await Archive.open(file, maxTextLength);
  const [main = ''] = targetsOf(await archive.relationships(''), 'officeDocument');
  if (main.endsWith('.bin')) {
    throw new FileError('old_format', `"${file.filename}" is a binary workbook (.xlsb). Save it as .xlsx.`);
  }
  const reader = READERS.get(main.split('/')[0]!.toLowerCase());
  if (!reader) throw damagedOfficeFile(file.filename);
  const text = (await reader(archive, main)).replace(/\n{3,}/g, '\n\n').trim();
  if (!text) throw new FileError('empty', `"${file.filename}" has no text in it.`);
  return text;
}

/** The text of a .docx, .xlsx or .pptx file, as Markdown. It rejects only with a `FileError`. */
export function officeToMarkdown(file: RawFile, maxTextLength: number): Promise<string> {
  return read(file, maxTextLength).catch((error: unknown) => {
    throw error instanceof FileError ? error : damagedOfficeFile(file.filename);
  });
}
