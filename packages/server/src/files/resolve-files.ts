import { FileError, inspectFile, type FileUIPart, type UIMessage, type UIMessagePart } from '#core';
import { toBase64 } from '../base64.js';
import { partsOf } from '../prompt/convert-to-model-messages.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Runtime } from '../handler/options.js';
import { FileBudget } from './budget.js';
import { cleanFilename } from './naming.js';
import { readOffice } from './read-office.js';
import { isHeldFile, readPart } from './read-part.js';

const NO_ROOM = 'Newer files have taken its place. The person can attach it again.';

function note({ filename }: FileUIPart, why: string): UIMessagePart {
  return { type: 'text', text: `[The file ${JSON.stringify(cleanFilename(filename))} was left out. ${why}]` };
}

/**
 * The history with the content of people's files in it. The newest come first, until one call's budget is spent;
 * older ones are not read, and become notes. It rejects only if the store does.
 */
export async function resolveFiles(runtime: Runtime, key: ThreadKey, history: UIMessage[]): Promise<UIMessage[]> {
  const budget = new FileBudget(runtime.limits);

  async function resolve(part: FileUIPart): Promise<UIMessagePart> {
    if (budget.isSpent) return note(part, NO_ROOM);
    try {
      const file = await readPart(runtime.store, key, part);
      const content = (await readOffice(file, runtime.limits.fileTextLength)) ?? inspectFile(file);
      budget.spend(file, content);
      const { mediaType, text } = content;
      const bytes = text === undefined ? file.bytes : new TextEncoder().encode(text);
      return { ...part, mediaType, url: `data:${mediaType};base64,${toBase64(bytes)}` };
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      return note(part, error.code === 'too_large' ? NO_ROOM : error.message);
    }
  }

  const resolved: UIMessage[] = [];
  for (const message of history.toReversed()) {
    if (message.role !== 'user' || !partsOf(message).some(isHeldFile)) {
      resolved.push(message);
      continue;
    }
    const parts: UIMessagePart[] = [];
    for (const part of message.parts) parts.push(isHeldFile(part) ? await resolve(part) : part);
    resolved.push({ ...message, parts });
  }
  return resolved.reverse();
}
