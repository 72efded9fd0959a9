import {
  applyChunks,
  generateId,
  isRecord,
  mayHaveRun,
  settleOpenCalls,
  whoActs,
  withTextDone,
  type AnyToolUIPart,
  type ToolOutcome,
  type UIMessage,
} from '#core';
import { asId, isId } from '../http/fields.js';
import type { ChatStore } from '../store/chat-store.js';
import { Draft } from './draft.js';
import { newThread } from './read-thread.js';
import { cleanTitle, titleFrom } from './title.js';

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

/** Nothing imported ever runs. */
function outcomeOf(part: AnyToolUIPart): ToolOutcome {
  if (mayHaveRun(part)) return 'unknown';
  return whoActs(part) === 'person' ? 'skipped' : 'stopped';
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
  const time = Math.floor(Number(updatedAt ?? Date.now()));
  const draft = new Draft(newThread({ owner: user, id: asId(id, 'The thread id') }, time), time);
  draft.row.title = cleanTitle(title ?? '');
  for (const [position, message] of messages.entries()) {
    checkMessage(message, position);
    // The AI SDK saves replies with an empty id unless it is given a generator.
    const messageId = isId(message.id) && !draft.find(message.id) ? message.id : generateId();
    const settled = applyChunks(withTextDone(message), settleOpenCalls(message, outcomeOf));
    if (title === undefined && message.role === 'user') draft.row.title ||= titleFrom(message);
    draft.add({ ...settled, id: messageId }, draft.row.headId);
  }
  // Its requests for approval were not made here, and their ids could be those of another thread's.
  return store.saveThread({ ...draft.toChange(crypto.randomUUID()), approvals: [] });
}
