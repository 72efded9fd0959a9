import { filePath, formatBytes, type FileUIPart } from '#core';
import type { Runtime } from '../handler/runtime.js';
import { refusal } from '../refusal.js';
import type { StoredFile, ThreadKey } from '../store/chat-store.js';
import type { FileSource } from './file-source.js';

/** What the smallest file counts as, which bounds the number of files. */
const MIN_CHARGE = 256 * 1024;
const HOUR_MS = 60 * 60 * 1000;

/** What each handler's anonymous users have uploaded in the current hour. */
const meters = new WeakMap<Runtime['limits'], { hourEnd: number; bytes: number }>();

/** What a file takes of its owner's room. */
export const fileCharge = (byteLength: number): number => Math.max(byteLength, MIN_CHARGE);

export function fileSource({ store, limits }: Runtime, key: ThreadKey): FileSource {
  return { threadId: key.id, limits, getFile: (fileId) => store.getFile(key, fileId) };
}

/** Cookies cost nothing to make, so anonymous users also share one allowance. */
function chargeEveryone({ limits }: Runtime, charge: number): void {
  const now = Date.now();
  let meter = meters.get(limits);
  if (!meter || now >= meter.hourEnd) meters.set(limits, (meter = { hourEnd: now + HOUR_MS, bytes: 0 }));
  if (meter.bytes + charge > limits.anonymousFileBytesPerHour) {
    throw refusal('rate_limited', 'Too many files have been uploaded lately. Try again later.', meter.hourEnd - now);
  }
  meter.bytes += charge;
}

/** Deletes the uploads that no message has taken within a day. */
export function deleteAbandonedFiles({ store }: Runtime): Promise<void> {
  return store.deleteUnsentFiles(Date.now() - 24 * HOUR_MS);
}

/** Stores a file if its owner has room. */
export async function storeFile(runtime: Runtime, key: ThreadKey, file: StoredFile): Promise<void> {
  const charge = fileCharge(file.bytes.length);
  const limit = runtime.limits.fileBytesPerUser;
  const isAnonymous = typeof runtime.options.user !== 'function';
  if (isAnonymous) chargeEveryone(runtime, charge);
  const put = (): Promise<boolean> => runtime.store.putFile(key, file, { charge, limit });
  // No sweep may have come by lately.
  if ((await put()) || (await deleteAbandonedFiles(runtime).then(put))) return;
  if (isAnonymous) chargeEveryone(runtime, -charge);
  throw refusal(
    'too_large',
    `Your attachments have reached the limit of ${formatBytes(limit)}. Delete a chat that has some.`,
  );
}

/** What a message holds in place of a stored file. */
export function referencePart({ basePath }: Runtime, key: ThreadKey, file: StoredFile): FileUIPart {
  const url = basePath + filePath({ threadId: key.id, fileId: file.id });
  return { type: 'file', url, mediaType: file.mediaType, filename: file.filename };
}
