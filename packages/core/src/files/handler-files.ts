import type { Chat } from '../client/types.js';
import { isRecord } from '../json.js';
import type { FileUIPart } from '../message/ui-message.js';
import { callHandler, inTime, readJson, threadPath, unexpectedResponse } from '../protocol/request.js';
import type { ConnectionOptions, HandlerTransport } from '../protocol/transport.js';
import { FileError, formatBytes, isFileErrorReason } from './file-error.js';
import { inspectPicked, type FileLimits } from './inspect-file.js';
import { PLAIN_BYTES } from './media-type.js';
import { progressFetch } from './progress-fetch.js';
import { parseReference, type FileReference } from './reference.js';
import { unlessStalled, type UploadContext } from './stall.js';

export const filePath = ({ threadId, fileId }: FileReference): string => `${threadPath(threadId)}/files/${fileId}`;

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
  const ask = async (): Promise<FileLimits> =>
    readJson(await callHandler(chat.getOptions(), `${threadPath(threadId)}/files/prepare`, { method: 'POST' }));
  const request =
    preparing.get(chat) ??
    firstMessageAnswered(chat)
      .then(() => inTime(ask()))
      .finally(() => preparing.delete(chat));
  preparing.set(chat, request);
  return request;
}

/** The error for a response that refuses this very file, so that sending it again will not help. */
async function refusalOf(response: Response, file: File): Promise<FileError | undefined> {
  const body: unknown = await response.json().catch(() => undefined);
  const { code, reason, message } = isRecord(body) ? body : {};
  if (isFileErrorReason(reason)) return new FileError(reason, String(message));
  if (response.status !== 413 || code === 'too_large') return undefined;
  const cause = `the server's host or proxy does not take a request of ${formatBytes(file.size)}`;
  return new FileError(
    'host_limit',
    `"${file.name}" is within this chat's limit, but ${cause}. Attach a smaller file.`,
  );
}

async function post(
  connection: ConnectionOptions,
  send: HandlerTransport['fetch'],
  file: File,
  { threadId, signal }: UploadContext,
): Promise<FileUIPart> {
  let refusal: FileError | undefined;
  const transport: HandlerTransport = {
    async fetch(url, init) {
      const response = await send(url, init);
      if (!response.ok) refusal = await refusalOf(response.clone(), file);
      return response;
    },
  };
  const query = new URLSearchParams({ filename: file.name, mediaType: file.type });
  const response = await callHandler(
    { ...connection, transport },
    `${threadPath(threadId)}/files?${query}`,
    { method: 'POST', body: file, signal },
    // Under its own type, a framework's body parser would rewrite a JSON file.
    { headers: { 'content-type': PLAIN_BYTES } },
  ).catch((error: unknown) => {
    throw refusal ?? error;
  });
  const part = await readJson<FileUIPart | null>(response);
  if (typeof part?.url !== 'string') throw unexpectedResponse(response);
  return part;
}

export async function uploadToHandler(chat: Chat, file: File, outer: UploadContext): Promise<FileUIPart> {
  await inspectPicked(file, await prepare(chat, outer.threadId));
  const connection = chat.getOptions();
  const { transport, credentials } = connection;
  const ownFetch = transport && 'fetch' in transport ? transport.fetch : undefined;
  // XMLHttpRequest cannot leave out cookies.
  const reportsProgress = !ownFetch && typeof XMLHttpRequest !== 'undefined' && credentials !== 'omit';
  return unlessStalled({ size: file.size, reportsProgress }, outer, (context) =>
    post(connection, reportsProgress ? progressFetch(context.onProgress) : (ownFetch ?? fetch), file, context),
  );
}

/** The bytes of a file that the handler stores, asked for with the chat's own headers. */
export async function downloadFile(connection: ConnectionOptions, reference: FileReference): Promise<Blob> {
  return (await callHandler(connection, filePath(reference))).blob();
}

/** Gives back the room of a file that will not be sent. The handler keeps one that a message holds. */
export function discardFile(connection: ConnectionOptions, { url }: FileUIPart): void {
  const reference = parseReference(url);
  // If this fails, the handler sweeps the file away after a day.
  if (reference) callHandler(connection, filePath(reference), { method: 'DELETE' }).catch(() => {});
}
