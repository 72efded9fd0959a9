import type { Chat } from '../client/types.js';
import { ChatError } from '../errors.js';
import { checkFileSize, FileError } from './file-error.js';
import { inspectUpload, type FileContent } from './inspect-file.js';
import { claimedType, PLAIN_BYTES } from './media-type.js';
import type { FileReference } from './reference.js';
import type { FileUIPart, UIMessage } from '../message/ui-message.js';
import { progressFetch } from './progress-fetch.js';
import { callHandler, readJson, threadPath, unexpectedResponse, usesHandler } from '../protocol/request.js';
import type { ConnectionOptions } from '../protocol/transport.js';

/** As base64 this is 4 MiB, which fits the 4.5 MB that serverless hosts allow a request. */
const DATA_URL_BYTES = 3 * 1024 * 1024;
const ADAPTER_BYTES = 10 * 1024 * 1024;
export const FILE_TEXT_LENGTH = 200_000;

/** The answer to `POST /:id/files/prepare`. */
export interface FileLimits {
  fileBytes: number;
  fileTextLength: number;
}

/** What an upload is told. */
export interface UploadContext {
  threadId: string;
  signal: AbortSignal;
  /** Takes a number from 0 to 1. */
  onProgress: (fraction: number) => void;
}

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
  upload?: UploadAdapter;
}

export const filePath = ({ threadId, fileId }: FileReference): string => `${threadPath(threadId)}/files/${fileId}`;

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

async function inspect(file: File, { fileBytes, fileTextLength }: FileLimits): Promise<FileContent> {
  checkFileSize(file.name, file.size, fileBytes);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new FileError('unreadable', `"${file.name}" cannot be read. It is a folder, or has been moved or changed.`);
  });
  return inspectUpload({ filename: file.name, mediaType: file.type, bytes: new Uint8Array(buffer) }, fileTextLength);
}

/** The answer to a thread's first message may be bringing the cookie of `anonymous()`. */
function firstMessageAnswered(chat: Chat): Promise<void> {
  const isWaiting = (): boolean => chat.getState().status === 'submitted' && chat.getState().messages.length <= 1;
  return new Promise((resolve) => {
    if (!isWaiting()) return resolve();
    const unsubscribe = chat.subscribe(() => {
      if (isWaiting()) return;
      unsubscribe();
      resolve();
    });
  });
}

const preparing = /* @__PURE__ */ new WeakMap<Chat, Promise<FileLimits>>();

/** Uploads that start together share this request. It settles who the person is, so that they have one owner. */
function prepare(chat: Chat, threadId: string): Promise<FileLimits> {
  const request =
    preparing.get(chat) ??
    firstMessageAnswered(chat)
      .then(() => callHandler(chat.getOptions(), `${threadPath(threadId)}/files/prepare`, { method: 'POST' }))
      .then(readJson<FileLimits>)
      .finally(() => preparing.delete(chat));
  preparing.set(chat, request);
  return request;
}

async function toHandler(chat: Chat, file: File, { threadId, signal, onProgress }: UploadContext): Promise<FileUIPart> {
  await inspect(file, await prepare(chat, threadId));
  const connection = chat.getOptions();
  // XMLHttpRequest cannot leave out cookies.
  const hasProgress = typeof XMLHttpRequest !== 'undefined' && connection.credentials !== 'omit';
  const transport = connection.transport ?? (hasProgress ? { fetch: progressFetch(onProgress) } : undefined);
  const query = new URLSearchParams({ filename: file.name, mediaType: file.type });
  const response = await callHandler(
    { ...connection, transport },
    `${threadPath(threadId)}/files?${query}`,
    { method: 'POST', body: file, signal },
    // Under its own type, a framework's body parser would rewrite a JSON file.
    { headers: { 'content-type': PLAIN_BYTES } },
  );
  const part = await readJson<FileUIPart | null>(response);
  if (typeof part?.url !== 'string') throw unexpectedResponse(response);
  return part;
}

async function toAdapter(file: File, options: UploadOptions, context: UploadContext): Promise<FileUIPart | undefined> {
  checkFileSize(file.name, file.size, options.maxBytes ?? ADAPTER_BYTES);
  const uploaded = await options.upload?.(file, context);
  if (uploaded === undefined) return undefined;
  if (!/^(https?:\/\/|data:|\/)/i.test(uploaded?.url)) {
    throw new ChatError('misuse', '`upload` must give { url } with a lasting URL. A blob URL ends with the page.');
  }
  return { mediaType: claimedType(file.name, file.type), filename: file.name, ...uploaded, type: 'file' };
}

/** Text goes as UTF-8, because that is how the backend will read it. */
async function toInlinePart(file: File, fileBytes = DATA_URL_BYTES): Promise<FileUIPart> {
  const { mediaType, text } = await inspect(file, { fileBytes, fileTextLength: FILE_TEXT_LENGTH });
  const url = await toDataUrl(new Blob([text ?? file], { type: mediaType }));
  return { type: 'file', url, mediaType, filename: file.name };
}

/** Checks and uploads a file for a chat's thread, and gives the part to put in `sendMessage({ files })`. */
export async function uploadFile<Message extends UIMessage>(
  typedChat: Chat<Message>,
  file: File,
  options: UploadOptions & Partial<Omit<UploadContext, 'threadId'>> = {},
): Promise<FileUIPart> {
  const chat = typedChat as unknown as Chat;
  const { signal = new AbortController().signal, onProgress = () => {} } = options;
  checkAccepted(file, options.accept);
  checkFileSize(file.name, file.size, options.maxBytes ?? Infinity);

  const context = { threadId: chat.ensureId(), signal, onProgress };
  const { transport } = chat.getOptions();
  const hasHandler = usesHandler({ transport });
  try {
    const stored = options.upload && (await toAdapter(file, options, context));
    return stored ?? (await (hasHandler ? toHandler(chat, file, context) : toInlinePart(file, options.maxBytes)));
  } finally {
    signal.throwIfAborted();
  }
}

/** The bytes of a file that the handler stores, asked for with the chat's own headers. */
export async function downloadFile(connection: ConnectionOptions, reference: FileReference): Promise<Blob> {
  return (await callHandler(connection, filePath(reference))).blob();
}
