import type { Chat } from '../client/types.js';
import { ChatError } from '../errors.js';
import { checkFileSize, FileError } from './file-error.js';
import { uploadToHandler } from './handler-files.js';
import { inspectPicked } from './inspect-file.js';
import { claimedType } from './media-type.js';
import type { FileUIPart, UIMessage } from '../message/ui-message.js';
import { usesHandler } from '../protocol/request.js';
import { unlessStalled, type UploadContext } from './stall.js';

/** As base64 this is 4 MiB, which fits the 4.5 MB that serverless hosts allow a request. */
const DATA_URL_BYTES = 3 * 1024 * 1024;
const ADAPTER_BYTES = 10 * 1024 * 1024;
export const FILE_TEXT_LENGTH = 200_000;

/** The images that are made of pixels, and that some browser decodes. */
const RASTER = /^image\/(png|jpeg|gif|webp|hei[cf](-sequence)?|avif|bmp|tiff|jxl)$/;

type Uploaded = Pick<FileUIPart, 'url'> & Partial<FileUIPart>;

/** Stores a file somewhere of your own, and gives its lasting URL. `undefined` leaves the file to the chat. */
export type UploadAdapter = (
  file: File,
  context: UploadContext,
) => Uploaded | undefined | PromiseLike<Uploaded | undefined>;

/** Which files a chat takes, and where they go. */
export interface UploadOptions {
  /** Media types and extensions, as for `<input accept>`: `image/*,.pdf`. Default: any file. */
  accept?: string;
  /** The size of one file. Default: the handler's limit, 10 MiB for `upload`, and 3 MiB as a data URL. */
  maxBytes?: number;
  /** Whether images are scaled to what providers take, turned upright and stripped of location data. Default: true. */
  scaleImages?: boolean;
  upload?: UploadAdapter;
}

export function toDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(reader.result as string));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}

function checkAccepted({ name, type }: File, accept: string | undefined): void {
  const rules = accept?.toLowerCase().match(/[^\s,]+/g) ?? ['*/*'];
  const mediaType = claimedType(name, type);
  const matches = (rule: string): boolean =>
    rule.startsWith('.')
      ? name.toLowerCase().endsWith(rule)
      : ['*/*', mediaType, mediaType.replace(/\/.*/, '/*')].includes(rule);
  if (rules.some(matches)) return;
  throw new FileError('not_accepted', `"${name}" is not of a type that this chat takes: ${rules.join(', ')}.`);
}

async function toAdapter(file: File, options: UploadOptions, context: UploadContext): Promise<FileUIPart | undefined> {
  checkFileSize(file.name, file.size, options.maxBytes ?? ADAPTER_BYTES);
  const uploaded = await unlessStalled({ size: file.size, reportsProgress: false }, context, async (watched) =>
    options.upload?.(file, watched),
  );
  if (uploaded === undefined) return undefined;
  if (!/^(https?:\/\/|data:|\/)/i.test(uploaded?.url)) {
    throw new ChatError('misuse', '`upload` must give { url } with a lasting URL. A blob URL ends with the page.');
  }
  return { mediaType: claimedType(file.name, file.type), filename: file.name, ...uploaded, type: 'file' };
}

/** Text goes as UTF-8, because that is how the backend will read it. */
async function toInlinePart(file: File, fileBytes = DATA_URL_BYTES): Promise<FileUIPart> {
  const { mediaType, text } = await inspectPicked(file, { fileBytes, fileTextLength: FILE_TEXT_LENGTH });
  const url = await toDataUrl(new Blob([text ?? file], { type: mediaType }));
  return { type: 'file', url, mediaType, filename: file.name };
}

type UploadCall = UploadOptions & Partial<Pick<UploadContext, 'signal' | 'onProgress'>>;

/** Checks a picked file, and gives the one to upload, which differs for an image that had to be scaled. */
export async function fileToUpload(
  picked: File,
  { accept, maxBytes, scaleImages = true }: UploadOptions,
): Promise<File> {
  checkAccepted(picked, accept);
  // Outside a browser there is nothing to decode an image with.
  const canScale = RASTER.test(claimedType(picked.name, picked.type)) && typeof createImageBitmap !== 'undefined';
  const file = scaleImages && canScale ? await (await import('./scale-image.js')).scaleImage(picked) : picked;
  checkFileSize(file.name, file.size, maxBytes ?? Infinity);
  return file;
}

/** Uploads what `fileToUpload` gave. */
export async function sendFile(chat: Chat, file: File, options: UploadCall): Promise<FileUIPart> {
  const { signal = new AbortController().signal, onProgress = () => {} } = options;
  const context = { threadId: chat.ensureId(), signal, onProgress };
  try {
    const stored = options.upload && (await toAdapter(file, options, context));
    if (stored) return stored;
    if (usesHandler(chat.getOptions())) return await uploadToHandler(chat, file, context);
    return await toInlinePart(file, options.maxBytes);
  } finally {
    // A cancelled upload says so, however it ended.
    signal.throwIfAborted();
  }
}

/** Checks and uploads a file for a chat's thread, and gives the part to put in `sendMessage({ files })`. */
export async function uploadFile<Message extends UIMessage>(
  chat: Chat<Message>,
  file: File,
  options: UploadCall = {},
): Promise<FileUIPart> {
  return sendFile(chat as unknown as Chat, await fileToUpload(file, options), options);
}
