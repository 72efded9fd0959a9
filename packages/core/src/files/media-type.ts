export const PLAIN_BYTES = 'application/octet-stream';
export const PDF = 'application/pdf';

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

/** The raster images that browsers draw and models read. They hold no script. */
export const isPicture = (mediaType: string): boolean => /^image\/(png|jpeg|gif|webp)$/.test(mediaType);

export const isText = (mediaType: string): boolean => TEXT_TYPE.test(mediaType);

/** What a file says that it is, by its name and its declared type. The result is safe in a header. */
export function claimedType(name: string, declared: string): string {
  const extension = /\.(\w+)$/.exec(name.slice(-16))?.[1]?.toLowerCase() ?? '';
  const essence = (declared.split(';')[0] ?? '').trim().toLowerCase();
  return TEXT_BY_EXTENSION.get(extension) ?? (MEDIA_TYPE.test(essence) ? essence : PLAIN_BYTES);
}
