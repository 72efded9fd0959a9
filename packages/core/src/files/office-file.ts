import { FileError } from './file-error.js';
import { extensionOf, isOffice, type RawFile } from './media-type.js';
import { COMPOUND_FILE, searchable, startsWith, ZIP } from './signature.js';

const OFFICE_EXTENSION = /^(do[ct][xm]?|xl[st][xm]?|xlsb|p(pt|ps|ot)[xm]?)$/;
/** The streams that tell what a compound file holds. Their names are in UTF-16. */
const LOCKED_STREAM = 'EncryptedPackage';
const OLD_FORMATS = [
  { stream: 'WordDocument', name: 'Word document (.doc)', successor: '.docx' },
  { stream: 'PowerPoint Document', name: 'PowerPoint presentation (.ppt)', successor: '.pptx' },
  { stream: 'Workbook', name: 'Excel workbook (.xls)', successor: '.xlsx' },
];
const UNKNOWN_FORMAT = { name: 'Office file', successor: '.docx, .xlsx or .pptx' };

function claimsOffice({ filename, mediaType }: RawFile): boolean {
  return OFFICE_EXTENSION.test(extensionOf(filename)) || isOffice(mediaType);
}

export function damagedOfficeFile(filename: string): FileError {
  const cause = 'is damaged, or is not a Word, Excel or PowerPoint file';
  return new FileError('damaged', `"${filename}" ${cause}. Open it and save it again.`);
}

function whyNotReadable({ filename, bytes }: RawFile): FileError {
  const content = searchable(bytes);
  const hasStream = (name: string): boolean => content.includes(`${name.split('').join('\0')}\0`);
  if (hasStream(LOCKED_STREAM)) {
    return new FileError(
      'locked',
      `"${filename}" is locked with a password or a sensitivity label. Attach a copy without it.`,
    );
  }
  // A document can hold a workbook, so the file's name chooses among the streams that it has.
  const found = OLD_FORMATS.filter(({ stream }) => hasStream(stream));
  const named = found.find(({ successor }) => successor.includes(extensionOf(filename)));
  const { name, successor } = named ?? found[0] ?? UNKNOWN_FORMAT;
  return new FileError('old_format', `"${filename}" is an old ${name}. Save it as ${successor}.`);
}

/** Whether this is a Word, Excel or PowerPoint file to unpack. It throws for one that is locked or in an old format. */
export function isOfficeArchive(file: RawFile): boolean {
  if (!claimsOffice(file)) return false;
  if (startsWith(file.bytes, COMPOUND_FILE)) throw whyNotReadable(file);
  return startsWith(file.bytes, ZIP);
}
