import { FileError, parseReference, type FileUIPart, type RawFile, type UIMessage } from '#core';
import type { FileSource } from './file-source.js';
import { bytesOf, isDataUrl, parseDataUrl } from './data-url.js';
import { cleanFilename } from './naming.js';

/** Whether a part's bytes are here: in the part, or in the store. Any other URL is never fetched. */
export function isHeldFile(part: FileUIPart): boolean {
  if (typeof part.url !== 'string' || part.providerReference) return false;
  return isDataUrl(part.url) || parseReference(part.url) !== undefined;
}

function readDataUrl({ url, mediaType, filename: name }: FileUIPart): RawFile {
  const filename = cleanFilename(name);
  try {
    const parsed = parseDataUrl(url);
    return { filename, mediaType: mediaType || parsed.mediaType, bytes: bytesOf(parsed.data) };
  } catch {
    throw new FileError('damaged', `The data URL of "${filename}" is damaged.`);
  }
}

/** The file of a part that passes `isHeldFile`. A reference is looked up in this thread and nowhere else. */
export async function readPart(source: FileSource, part: FileUIPart): Promise<RawFile> {
  if (isDataUrl(part.url)) return readDataUrl(part);
  const reference = parseReference(part.url);
  const file = reference?.threadId === source.threadId ? await source.getFile(reference.fileId) : undefined;
  if (file) return file;
  throw new FileError('unreadable', `"${cleanFilename(part.filename)}" is not stored in this chat. Attach it again.`);
}

export function storedFileIds({ parts }: UIMessage): string[] {
  return parts.flatMap((part) => (part.type === 'file' ? (parseReference(part.url)?.fileId ?? []) : []));
}
