import { checkTextLength, isOfficeArchive, type FileContent, type RawFile } from '#core';
import { toBase64 } from '../base64.js';
import { sha256 } from '../digest.js';

/** Forty files of the longest text that the default limit allows. */
const MAX_REMEMBERED_LENGTH = 8_000_000;
const MAX_REMEMBERED_FILES = 1000;

/** Texts by the digest of their file, the last used at the end. Every turn of a thread needs its files again. */
const remembered = new Map<string, string>();
let rememberedLength = 0;

function forget(key: string): void {
  rememberedLength -= remembered.get(key)?.length ?? 0;
  remembered.delete(key);
}

function remember(key: string, text: string): void {
  forget(key);
  remembered.set(key, text);
  rememberedLength += text.length;
  for (const oldest of remembered.keys()) {
    if (rememberedLength <= MAX_REMEMBERED_LENGTH && remembered.size <= MAX_REMEMBERED_FILES) break;
    forget(oldest);
  }
}

/**
 * What the model reads of a Word, Excel or PowerPoint file, or `undefined` for any other file.
 * It rejects with a `FileError` that names the cause if the file is locked, damaged, in an old format or too large.
 */
export async function readOffice(file: RawFile, maxTextLength: number): Promise<FileContent | undefined> {
  if (!isOfficeArchive(file)) return undefined;
  const key = toBase64(await sha256(file.bytes));
  const { officeToMarkdown } = await import('./office/convert.js');
  const text = remembered.get(key) ?? (await officeToMarkdown(file, maxTextLength));
  remember(key, text);
  const content = { mediaType: 'text/markdown', text };
  checkTextLength(file.filename, content, maxTextLength);
  return content;
}
