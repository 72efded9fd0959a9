import { FileError, parseReference, type FileUIPart, type RawFile, type UIMessagePart } from '#core';
import { fromBase64 } from '../base64.js';
import type { FileSource } from './file-source.js';
import { cleanFilename } from './naming.js';

export const isInline = ({ url }: FileUIPart): boolean => /^data:/i.test(url);

/** Whether a part's bytes are here: in the part, or in the store. Any other URL is never fetched. */
export function isHeldFile(part: UIMessagePart): part is FileUIPart {
  if (part?.type !== 'file' || typeof part.url !== 'string' || part.providerReference) return false;
  return isInline(part) || parseReference(part.url) !== undefined;
}

function percentDecode(text: string): Uint8Array {
  // With each byte as one character, an escape is the same as the character that it stands for.
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  const plain = binary.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return fromBase64(btoa(plain));
}

function readDataUrl({ url, mediaType, filename: name }: FileUIPart): RawFile {
  const filename = cleanFilename(name);
  const damaged = (): FileError => new FileError('damaged', `The data URL of "${filename}" is damaged.`);
  const comma = url.indexOf(',');
  if (comma < 0) throw damaged();
  const header = url.slice('data:'.length, comma);
  const body = url.slice(comma + 1);
  try {
    const bytes = /;base64$/i.test(header) ? fromBase64(body) : percentDecode(body);
    return { filename, mediaType: mediaType || header, bytes };
  } catch {
    throw damaged();
  }
}

/** The file of a part that passes `isHeldFile`. A reference is looked up in this thread and nowhere else. */
export async function readPart(source: FileSource, part: FileUIPart): Promise<RawFile> {
  if (isInline(part)) return readDataUrl(part);
  const reference = parseReference(part.url);
  const file = reference?.threadId === source.threadId ? await source.getFile(reference.fileId) : undefined;
  if (file) return file;
  throw new FileError('unreadable', `"${cleanFilename(part.filename)}" is not stored in this chat. Attach it again.`);
}
