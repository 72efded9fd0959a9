import { checkFileSize, FileError, readBytes } from './file-error.js';
import { claimedType, isOffice, isPicture, isText, PDF, type RawFile } from './media-type.js';
import { damagedOfficeFile, isOfficeArchive } from './office-file.js';
import { COMPOUND_FILE, startsWith, ZIP } from './signature.js';

/** The answer to `POST /:id/files/prepare`. */
export interface FileLimits {
  fileBytes: number;
  fileTextLength: number;
}

/** What a file really is. `text` is present for a text file. */
export interface FileContent {
  mediaType: string;
  text?: string;
}

// Providers refuse a file whose type does not match its bytes, so these overrule the name.
const SIGNATURES: Array<[start: string, mediaType: string]> = [
  ['\x89PNG', 'image/png'],
  ['\xff\xd8\xff', 'image/jpeg'],
  ['GIF87a', 'image/gif'],
  ['GIF89a', 'image/gif'],
  ['RIFF????WEBP', 'image/webp'],
  ['%PDF-', PDF],
];

const CONTAINERS: Array<[start: string, what: string]> = [
  [ZIP, 'an Excel workbook (.xlsx) or another zip file'],
  [COMPOUND_FILE, 'an Excel workbook (.xls) or another Office file'],
  ['\x1f\x8b', 'a gzip archive'],
];

export function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  return startsWith(bytes, '\xfe\xff') ? 'utf-16be' : 'utf-8';
}

/** Nothing is guessed: the same bytes are different letters in each legacy encoding. */
function decode(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text.replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

function whyNotText({ filename, bytes }: RawFile, mediaType: string): FileError {
  const advice = `Save it as ${mediaType === 'text/csv' ? '"CSV UTF-8"' : 'UTF-8 text'}.`;
  const container = CONTAINERS.find(([start]) => startsWith(bytes, start))?.[1];
  if (container) return new FileError('not_text', `"${filename}" is not text: it is ${container}. ${advice}`);

  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  const lineOf = (character: string): number => text.slice(0, text.indexOf(character)).split(/\r\n?|\n/).length;
  if (text.includes('\0')) {
    const cause = `a NUL character (line ${lineOf('\0')}), as binary files and UTF-16 with no byte-order mark do`;
    return new FileError('not_text', `"${filename}" holds ${cause}. ${advice}`);
  }
  const cause = `an unknown encoding, such as Windows-1252 (line ${lineOf('\ufffd')})`;
  return new FileError('encoding', `"${filename}" is in ${cause}. ${advice}`);
}

export function signedType(bytes: Uint8Array): string | undefined {
  return SIGNATURES.find(([start]) => startsWith(bytes, start))?.[1];
}

/** Finds out what a file is. It throws for a file that claims to be text and cannot be read as that. */
export function inspectFile(file: RawFile): FileContent {
  const mediaType = signedType(file.bytes) ?? claimedType(file.filename, file.mediaType);
  if (isPicture(mediaType) || mediaType === PDF) return { mediaType };

  const text = decode(file.bytes);
  if (text === undefined && isText(mediaType)) throw whyNotText(file, mediaType);
  if (text === undefined) return { mediaType };
  // Source code comes with no type, or with a wrong one such as video/mp2t for TypeScript.
  return { mediaType: isText(mediaType) ? mediaType : 'text/plain', text };
}

export function checkTextLength(filename: string, { text = '' }: FileContent, maxLength: number): void {
  if (text.length <= maxLength) return;
  const [length, limit] = [text.length, maxLength].map((count) => count.toLocaleString('en'));
  throw new FileError('too_long', `"${filename}" has ${length} characters, and the limit is ${limit}. Attach a part.`);
}

/** Like `inspectFile`, for a file that someone has just picked and can still replace. */
export function inspectUpload(file: RawFile, maxTextLength: number): FileContent {
  const content = inspectFile(file);
  if (isPicture(content.mediaType) && !signedType(file.bytes)) {
    const message = `"${file.filename}" is not a PNG, JPEG, GIF or WebP image. It is damaged, or was renamed.`;
    throw new FileError('damaged', message);
  }
  if (!isOfficeArchive(file) && isOffice(content.mediaType)) throw damagedOfficeFile(file.filename);
  checkTextLength(file.filename, content, maxTextLength);
  return content;
}

/** The same checks in the browser, before a byte is sent. */
export async function inspectPicked(file: File, { fileBytes, fileTextLength }: FileLimits): Promise<FileContent> {
  checkFileSize(file.name, file.size, fileBytes);
  return inspectUpload({ filename: file.name, mediaType: file.type, bytes: await readBytes(file) }, fileTextLength);
}
