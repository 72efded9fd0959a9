import {
  claimedType,
  FileError,
  inspectFile,
  isText,
  type DataContent,
  type FileData,
  type FilePart,
  type ProviderReference,
  type ReasoningFilePart,
  type TextPart,
  type ToolResultContentItem,
} from '#core';
import { bytesOf, isDataUrl, parseDataUrl } from '../files/data-url.js';
import type { PromptFile, PromptFileData, PromptItem, SupportedUrls } from '../model/language-model.js';

const UNKNOWN_TYPE = 'application/octet-stream';
const SCHEME = /^[a-z][a-z\d+.-]{0,31}:/i;
const TAGS = new Set<unknown>(['data', 'url', 'reference', 'text']);
const TYPE_BY_EXTENSION = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['gif', 'image/gif'],
  ['webp', 'image/webp'],
  ['pdf', 'application/pdf'],
  ['txt', 'text/plain'],
  ['mp3', 'audio/mpeg'],
  ['wav', 'audio/wav'],
  ['mp4', 'video/mp4'],
]);

type FileLabel = Pick<PromptFile, 'mediaType' | 'filename'>;

function describe({ filename, mediaType }: FileLabel): string {
  return filename ? `${JSON.stringify(filename)} (${mediaType})` : `(${mediaType})`;
}

/** What the model reads in place of a file that it cannot take. */
export function fileNote(file: FileLabel & { data?: PromptFileData }): TextPart {
  const link = file.data?.type === 'url' && file.data.url.protocol.startsWith('http') ? ` at ${file.data.url}` : '';
  return { type: 'text', text: `[The file ${describe(file)}${link} was left out, because you cannot read it.]` };
}

function tag(data: DataContent): FileData {
  if (typeof data === 'string') return SCHEME.test(data) ? { type: 'url', url: data } : { type: 'data', data };
  if (data instanceof URL) return { type: 'url', url: data };
  if (data instanceof Uint8Array) return { type: 'data', data };
  if (data instanceof ArrayBuffer) return { type: 'data', data: new Uint8Array(data) };
  return TAGS.has(data.type) ? (data as FileData) : { type: 'reference', reference: data as ProviderReference };
}

function toPromptFile(file: FilePart | ReasoningFilePart): PromptFile {
  const data = tag(file.data);
  if (data.type !== 'url') return { ...file, data };

  const url = String(data.url);
  if (!isDataUrl(url)) return { ...file, data: { type: 'url', url: new URL(url) } };
  const parsed = parseDataUrl(url);
  return { ...file, data: { type: 'data', data: parsed.data }, mediaType: parsed.mediaType || file.mediaType };
}

function isSupported(url: URL, mediaType: string, supportedUrls: SupportedUrls): boolean {
  return Object.entries(supportedUrls).some(([types, patterns]) => {
    const prefix = types.startsWith('*') ? '' : types.replace('*', '');
    return `${mediaType.toLowerCase()}/`.startsWith(prefix) && patterns.some((pattern) => pattern.test(url.href));
  });
}

function textOf({ data, mediaType: declared, filename = '' }: PromptFile): string | undefined {
  if (data.type === 'text') return data.text;
  const mediaType = declared === 'text' ? 'text/plain' : claimedType(filename, declared);
  if (data.type !== 'data' || !isText(mediaType)) return undefined;
  return inspectFile({ filename, mediaType, bytes: bytesOf(data.data) }).text;
}

/** A message's file as the model takes it. Text is inlined, as every model reads that. Nothing is downloaded. */
export function toPromptAttachment(
  part: FilePart | ReasoningFilePart,
  supportedUrls: SupportedUrls,
): PromptFile | TextPart {
  try {
    const file = toPromptFile(part);
    if (file.data.type === 'url' && !isSupported(file.data.url, file.mediaType, supportedUrls)) return fileNote(file);
    const text = textOf(file);
    if (text === undefined) return file;
    return { type: 'text', text: `[The file ${describe(file)}:]\n${text}`, providerOptions: file.providerOptions };
  } catch (error) {
    if (error instanceof FileError) return { type: 'text', text: `[A file was left out. ${error.message}]` };
    return fileNote({ ...part, data: undefined });
  }
}

function guessType(url: string): string {
  const extension = new URL(url).pathname.split('.').at(-1) ?? '';
  return TYPE_BY_EXTENSION.get(extension.toLowerCase()) ?? UNKNOWN_TYPE;
}

function toFilePart(item: Exclude<ToolResultContentItem, { type: 'text' | 'custom' }>, provider: string): FilePart {
  if ('data' in item) return { ...item, type: 'file' };

  const isImage = item.type.startsWith('image');
  const file = { type: 'file', providerOptions: item.providerOptions } as const;
  if ('url' in item) {
    const mediaType = item.mediaType ?? (isImage ? 'image' : guessType(item.url));
    return { ...file, mediaType, data: { type: 'url', url: item.url } };
  }
  const id = 'fileId' in item ? item.fileId : item.providerReference;
  const reference = typeof id === 'string' ? { [provider.split('.')[0] ?? provider]: id } : id;
  return { ...file, mediaType: isImage ? 'image' : 'application', data: { type: 'reference', reference } };
}

/** Turns every spelling of a file in a tool's result into the `file` item. */
export function toPromptItem(item: ToolResultContentItem, provider: string): PromptItem {
  if (item.type === 'text' || item.type === 'custom') return item;
  try {
    return toPromptFile(toFilePart(item, provider));
  } catch {
    return fileNote({ mediaType: UNKNOWN_TYPE });
  }
}
