import {
  checkFileSize,
  checkTextLength,
  FILE_ID_PREFIX,
  FileError,
  inspectFile,
  type FileUIPart,
  type UIMessage,
} from '#core';
import type { StoredFile, ThreadKey } from '../store/chat-store.js';
import { digest } from '../digest.js';
import { refusal } from '../refusal.js';
import type { Runtime } from '../handler/runtime.js';
import { FileBudget } from './budget.js';
import { isDataUrl } from './data-url.js';
import { readOffice } from './read-office.js';
import { fileSource, referencePart, storeFile } from './stored-files.js';
import { isHeldFile, readPart } from './read-part.js';

/** A longer data URL moves to the store, because a thread's messages are read on every turn. */
const MAX_INLINE_LENGTH = 16 * 1024;

/**
 * Checks that the model will get each file of a message, and swaps large data URLs for references.
 * Returns the function that stores those, to be called once nothing else can refuse the message.
 */
export async function admitFiles(runtime: Runtime, key: ThreadKey, message: UIMessage): Promise<() => Promise<void>> {
  const { limits } = runtime;
  const budget = new FileBudget(limits);
  const moved: StoredFile[] = [];

  async function admit(part: FileUIPart): Promise<void> {
    const file = await readPart(fileSource(runtime, key), part);
    checkFileSize(file.filename, file.bytes.length, limits.fileBytes);
    const content = inspectFile(file);
    checkTextLength(file.filename, content, limits.fileTextLength);
    budget.spend(file, (await readOffice(file, limits.fileTextLength)) ?? content);
    if (!isDataUrl(part.url) || part.url.length <= MAX_INLINE_LENGTH) return;

    // Named after its content, so that a repeated request gives the same message.
    const stored = { ...file, id: FILE_ID_PREFIX + (await digest(part)), mediaType: content.mediaType };
    moved.push(stored);
    Object.assign(part, referencePart(runtime, key, stored));
  }

  try {
    for (const part of message.parts) if (part.type === 'file' && isHeldFile(part)) await admit(part);
  } catch (error) {
    // By this code, clients know that sending the same message again will not help.
    throw error instanceof FileError && error.status === 415 ? refusal('bad_request', error.message) : error;
  }

  return async () => {
    for (const file of moved.splice(0)) await storeFile(runtime, key, file);
  };
}
