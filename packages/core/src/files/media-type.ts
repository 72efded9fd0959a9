export const PLAIN_BYTES = 'application/octet-stream';
export const PDF = 'application/pdf';

/** A file as it arrives. `mediaType` is whatever its sender declared. */
export interface RawFile {
  filename: string;
  mediaType: string;
  bytes: Uint8Array;
}

const OFFICE = 'application/vnd.openxmlformats-officedocument.';
const TEXT_TYPE = /^text\/|^application\/(json|x-ndjson|xml|(x-)?yaml|javascript|sql|toml)$|\+(json|xml)$/;
const MEDIA_TYPE = /^[a-z\d][\w.+-]{0,126}\/[a-z\d][\w.+-]{0,126}$/;

// A browser takes a file's type from the system. Windows calls a .csv file an Excel workbook, and has no type for .md.
const TEXT_BY_EXTENSION = new Map([
  ['txt', 'text/plain'],
  ['log', 'text/plain'],
  ['csv', 'text/csv'],
  ['tsv', 'text/tab-separated-values'],
  ['md', 'text/markdown'],
  ['markdown', 'text/markdown'],
  ['json', 'application/json'],
  ['jsonl', 'application/x-ndjson'],
  ['ndjson', 'application/x-ndjson'],
  ['xml', 'application/xml'],
  ['yaml', 'application/yaml'],
  ['yml', 'application/yaml'],
  ['toml', 'application/toml'],
  ['ini', 'text/plain'],
]);

// A system has a type for these only if it has a program that opens them.
const UNDECLARED_BY_EXTENSION = new Map([
  ['docx', `${OFFICE}wordprocessingml.document`],
  ['xlsx', `${OFFICE}spreadsheetml.sheet`],
  ['pptx', `${OFFICE}presentationml.presentation`],
  ['heic', 'image/heic'],
  ['heif', 'image/heif'],
]);

/** The raster images that browsers draw and models read. They hold no script. */
export const isPicture = (mediaType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(mediaType);

export const isText = (mediaType: string): boolean => TEXT_TYPE.test(mediaType);

/** Word, Excel and PowerPoint since 2007, with or without macros. */
export const isOffice = (mediaType: string): boolean =>
  mediaType.startsWith(OFFICE) || /\.macroenabled\.12$/i.test(mediaType);

export const extensionOf = (name: string): string => /\.(\w+)$/.exec(name.slice(-16))?.[1]?.toLowerCase() ?? '';

/** What a file says that it is, by its name and its declared type. The result is safe in a header. */
export function claimedType(name: string, declared: string): string {
  const extension = extensionOf(name);
  const essence = (declared.split(';')[0] ?? '').trim().toLowerCase();
  const known = MEDIA_TYPE.test(essence) && essence !== PLAIN_BYTES ? essence : undefined;
  return TEXT_BY_EXTENSION.get(extension) ?? known ?? UNDECLARED_BY_EXTENSION.get(extension) ?? PLAIN_BYTES;
}
