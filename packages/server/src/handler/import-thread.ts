import {
  applyChunks,
  generateId,
  isRecord,
  settleOpenCalls,
  withTextDone,
  type AnyToolUIPart,
  type ToolOutcome,
  type UIMessage,
} from '#core';
import type { ChatStore } from '../store/chat-store.js';
import { asId, isId } from '../http/read-body.js';
import { newThread, saveChange, type TreeMessage } from '../thread/thread.js';
import { cleanTitle, titleFrom } from '../thread/title.js';

/** A thread from somewhere else. */
export interface ImportedThread {
  /** The id that the handler's `user` gives for its owner. */
  user: string;
  id: string;
  /** `UIMessage[]`, as the AI SDK or toolchat makes them. */
  messages: ReadonlyArray<{ id?: string; role: string; parts: readonly unknown[] }>;
  title?: string;
  /** Orders the list of threads. Default: now. */
  updatedAt?: Date | number;
}

const ROLES = new Set(['system', 'user', 'assistant']);

/** Nothing imported ever runs, and a call that was free to start may have done so. */
function outcomeOf({ state }: AnyToolUIPart): ToolOutcome {
  if (state === 'input-streaming') return 'stopped';
  return state === 'approval-requested' ? 'skipped' : 'unknown';
}

function checkMessage(message: unknown, position: number): asserts message is UIMessage {
  const hasParts =
    isRecord(message) &&
    Array.isArray(message.parts) &&
    message.parts.every((part) => isRecord(part) && typeof part.type === 'string');
  if (hasParts && ROLES.has(message.role as string)) return;
  throw new TypeError(`Message ${position} is not a UIMessage: it needs a role, and parts that each have a type.`);
}

/** Stores an existing history as a thread. Resolves to false, and changes nothing, if the thread exists. */
export async function importThread(
  store: ChatStore,
  { user, id, messages, title, updatedAt }: ImportedThread,
): Promise<boolean> {
  const ids = new Set<string>();
  const linked: TreeMessage[] = [];
  for (const [position, message] of messages.entries()) {
    checkMessage(message, position);
    // The AI SDK saves replies with an empty id unless it is given a generator.
    const messageId = isId(message.id) && !ids.has(message.id) ? message.id : generateId();
    ids.add(messageId);
    const settled = applyChunks(withTextDone(message), settleOpenCalls(message, outcomeOf));
    linked.push({ message: { ...settled, id: messageId }, parentId: linked.at(-1)?.message.id ?? null });
  }

  const first = linked.find(({ message }) => message.role === 'user')?.message;
  const time = Math.floor(Number(updatedAt ?? Date.now()));
  const thread = { ...newThread({ owner: user, id: asId(id, 'The thread id') }), createdAt: time, updatedAt: time };
  const fields = { title: title === undefined && first ? titleFrom(first) : cleanTitle(title ?? '') };
  const state = { head: linked.at(-1)?.message.id ?? null };
  return (await saveChange(store, thread, { fields, state, messages: linked })) !== undefined;
}
