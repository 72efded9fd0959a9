import { generateId, RunError, type ThreadSummary, type UIMessage } from '#core';
import { admitFiles } from '../files/admit-files.js';
import { asId, pageSize } from '../http/fields.js';
import { toSession } from '../http/identity.js';
import { parseUserMessage } from '../http/parse-message.js';
import { checkRange } from '../loop/settings.js';
import { noThreadRefusal, refusal } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import { deleteThread } from '../thread/delete-thread.js';
import { dispatch, HANDLER, openThread } from '../thread/dispatch.js';
import { withLiveReply } from '../thread/draft.js';
import { listThreads } from '../thread/list-threads.js';
import { summaryOf } from '../thread/page.js';
import { pathTo, readThread } from '../thread/read-thread.js';
import { liveRun, standingError, type Session, type Thread } from '../thread/thread.js';
import { nextChange } from '../thread/watch.js';
import type { Runtime } from './runtime.js';

const WHOLE_BRANCH = 2 ** 31 - 1;
const REPLY_WAIT_MS = 15 * 60_000;

/** Names a thread of one user's. */
export interface ThreadAddress {
  user: string;
  threadId: string;
}

/** A message from the server: its text, or its parts. */
export type ServerMessage<AppSession extends Session = Session> = ThreadAddress & {
  /** The message's id. Give one to make a repeat harmless. */
  id?: string;
  metadata?: unknown;
  /** What options and tools are told. Default: the thread's last session, or just the id. */
  session?: AppSession;
} & ({ text: string; parts?: undefined } | { parts: UIMessage['parts']; text?: undefined });

/** A thread with its current branch. */
export interface ThreadContent extends ThreadSummary {
  messages: UIMessage[];
  /** Present when `limit` has left older messages out. */
  cursor?: string;
}

/** Reads and changes threads from your own server code. It checks nobody's rights. */
export interface ThreadsApi<AppSession extends Session = Session> {
  /**
   * Sends a message as the person, making the thread if need be. Resolves with the reply, once that has ended or waits.
   * After `timeoutMs`, 15 minutes by default, it rejects with `timeout`, and the reply goes on.
   */
  send(message: ServerMessage<AppSession> & { body?: Record<string, unknown>; timeoutMs?: number }): Promise<UIMessage>;
  /** Adds a message as the assistant, after any reply that is running. It calls no model, and voids nothing. */
  post(message: ServerMessage<AppSession>): Promise<void>;
  /** The current branch, whole or by pages. It rejects with `not_found` if there is no such thread. */
  get(thread: ThreadAddress & { limit?: number; cursor?: string }): Promise<ThreadContent>;
  /** One user's threads or, without `user`, everyone's, newest first. */
  list(query?: {
    user?: string;
    archived?: boolean;
    search?: string;
    cursor?: string;
    limit?: number;
  }): Promise<{ threads: Array<ThreadSummary & { user: string }>; cursor?: string }>;
  /** Resolves to whether there was such a thread. */
  delete(thread: ThreadAddress): Promise<boolean>;
}

export const ownerOf = (user: unknown): string => toSession(user, '`user` must be').id;

const keyOf = ({ user, threadId }: ThreadAddress): ThreadKey => ({
  owner: ownerOf(user),
  id: asId(threadId, 'threadId'),
});

async function sessionFor({ store }: Runtime, key: ThreadKey, given: Session | undefined): Promise<Session> {
  const session = given ?? (await readThread(store, key, { records: true }))?.turn?.session;
  return toSession({ ...session, id: key.owner }, '`session` must be');
}

/** A post too may hold only what a person could send, since any other part would need a call's records. */
function messageOf({ limits }: Runtime, { id = generateId(), text, parts, metadata }: ServerMessage): UIMessage {
  return parseUserMessage({ id, metadata, parts: parts ?? [{ type: 'text', text }] }, limits.messageLength);
}

/** Waits until a message has been answered, whichever process does that. */
async function replyTo(runtime: Runtime, key: ThreadKey, messageId: string, timeoutMs: number): Promise<UIMessage> {
  const { store } = runtime;
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const changed = nextChange(store, key);
    const read = { branch: { limit: 1 }, messageIds: [messageId], records: true };
    const thread = await openThread(runtime, key, HANDLER, () => readThread(store, key, read));
    const isQueued = thread?.queue.some(({ message }) => message.id === messageId);
    if (!thread || (!isQueued && !thread.messages.has(messageId))) {
      throw refusal('not_found', 'The message was withdrawn, or its thread was deleted, before it had a reply.');
    }
    const reply = isQueued ? undefined : await findReply(runtime, thread, messageId);
    if (reply && liveRun(thread)?.messageId !== reply.id) return reply;
    const error = isQueued && standingError(thread);
    if (error) throw refusal('busy', `The message is queued behind a reply that failed: ${error.message}`);
    if (Date.now() >= deadline) {
      const sequel = `It is stored, and will be answered. To wait again, send it with the same id, "${messageId}".`;
      throw new RunError('timeout', `The message has had no whole reply within ${timeoutMs} ms. ${sequel}`);
    }
    await changed;
  }
}

async function findReply({ store }: Runtime, thread: Thread, messageId: string): Promise<UIMessage | undefined> {
  const head = thread.messages.get(thread.row.headId ?? '');
  if (head?.parentId === messageId) return head.message;
  const id = (await store.getLinks(thread.row)).findLast(({ parentId }) => parentId === messageId)?.id;
  return id === undefined
    ? undefined
    : (await readThread(store, thread.row, { messageIds: [id] }))?.messages.get(id)?.message;
}

export function threadsApi(runtime: Runtime): ThreadsApi {
  const { store } = runtime;
  return {
    async send(input) {
      const key = keyOf(input);
      const message = messageOf(runtime, input);
      const { timeoutMs = REPLY_WAIT_MS } = input;
      checkRange('timeoutMs', timeoutMs, 0);
      const actor = { role: 'owner', session: await sessionFor(runtime, key, input.session) } as const;
      const beforeSave = await admitFiles(runtime, key, message);
      await dispatch(runtime, key, actor, { type: 'send', message, body: input.body }, { beforeSave });
      return replyTo(runtime, key, message.id, timeoutMs);
    },

    async post(input) {
      const key = keyOf(input);
      const message = { ...messageOf(runtime, input), role: 'assistant' as const };
      const session = input.session && (await sessionFor(runtime, key, input.session));
      await dispatch(runtime, key, { role: 'app' }, { type: 'post', message, session });
    },

    async get({ cursor, limit, ...address }) {
      const key = keyOf(address);
      const branch = { from: cursor, limit: limit === undefined ? WHOLE_BRANCH : pageSize(limit) };
      const stored = await openThread(runtime, key, HANDLER, () => readThread(store, key, { branch, eventsAfter: 0 }));
      if (!stored) throw noThreadRefusal(key.id);
      const { messages, row } = withLiveReply(stored);
      const path = pathTo((id) => messages.get(id), cursor ?? row.headId);
      return {
        ...summaryOf(row),
        messages: path.map(({ message }) => message),
        cursor: path[0]?.parentId ?? undefined,
      };
    },

    async list(filter = {}) {
      const { user, ...query } = filter;
      const { threads, cursor } = await listThreads(store, {
        ...query,
        // `user: undefined` is what a visitor who is not signed in gives, and must not mean everyone.
        owner: 'user' in filter ? ownerOf(user) : undefined,
      });
      return { threads: threads.map(({ owner, ...summary }) => ({ ...summary, user: owner })), cursor };
    },

    delete: async (address) => deleteThread(runtime, keyOf(address)),
  };
}
