import type { UIMessage } from '#core';
import type { ChatStore, StoredCall, StoredMessage, ThreadKey, ThreadRead } from '../store/chat-store.js';
import type { CallRecord, NumberedChunk, Queued, Thread, ThreadState, TreeMessage, Turn } from './thread.js';

/** A thread that is not stored yet. */
export function newThread({ owner, id }: ThreadKey, now = Date.now()): Thread {
  const summary = {
    title: '',
    archived: false,
    pinned: false,
    status: 'idle',
    createdAt: now,
    updatedAt: now,
  } as const;
  return {
    row: { owner, id, ...summary, version: '', revision: 0, headId: null, dueAt: null },
    state: { deliveries: [], allowances: [], done: [], recalled: [], formerHeads: [] },
    messages: new Map(),
    calls: new Map(),
    turn: undefined,
    queue: [],
    events: [],
  };
}

function parseMessage({ json, parts, parentId, revision, versions }: StoredMessage): TreeMessage {
  const message = JSON.parse(json) as UIMessage;
  message.parts = JSON.parse(`[${parts}]`) as UIMessage['parts'];
  return { message, parentId, revision, versions };
}

export function parseCall({ id, messageId, toolName, json }: StoredCall): CallRecord {
  return { id, messageId, toolName, ...(JSON.parse(json) as Pick<CallRecord, 'state'>) };
}

export async function readThread(store: ChatStore, key: ThreadKey, read: ThreadRead): Promise<Thread | undefined> {
  const snapshot = await store.readThread({ owner: key.owner, id: key.id }, read);
  if (!snapshot) return undefined;
  const { state, ...row } = snapshot.thread;
  return {
    row,
    state: JSON.parse(state) as ThreadState,
    messages: new Map([...snapshot.branch, ...snapshot.others].map((stored) => [stored.id, parseMessage(stored)])),
    calls: new Map(snapshot.openCalls.map((stored) => [stored.id, parseCall(stored)])),
    turn: snapshot.run && (JSON.parse(snapshot.run.json) as Turn),
    queue: snapshot.queue.map(({ json }) => JSON.parse(json) as Queued),
    events: snapshot.events.flatMap(({ json }) => JSON.parse(json) as NumberedChunk[]),
  };
}

/** A thread with all that a command may change: its records, the live reply, and every message with an open call. */
export async function readForCommand(store: ChatStore, key: ThreadKey, read: ThreadRead): Promise<Thread | undefined> {
  for (let { messageIds = [] } = read; ;) {
    const thread = await readThread(store, key, {
      branch: { limit: 1 },
      ...read,
      messageIds,
      records: true,
      eventsAfter: 0,
    });
    if (!thread) return undefined;
    const wanted = [...thread.calls.values()].map(({ messageId }) => messageId);
    wanted.push(...(thread.state.newsIn ?? []));
    for (const { replaces } of thread.queue) if (replaces) wanted.push(replaces);
    const missing = wanted.filter((id) => !thread.messages.has(id) && !messageIds.includes(id));
    if (missing.length === 0) return thread;
    messageIds = [...new Set([...messageIds, ...missing])];
  }
}

/** The messages that end at `id`, oldest first, as far back as they have been read, and at most `limit`. */
export function pathTo(
  find: (id: string) => TreeMessage | undefined,
  id: string | null,
  limit = Infinity,
): TreeMessage[] {
  const path: TreeMessage[] = [];
  for (let next = id; next !== null && path.length < limit;) {
    const found = find(next);
    if (!found) break;
    path.push(found);
    next = found.parentId;
  }
  return path.reverse();
}

/** What the model reads before the message after `parentId`. The store is asked only if `thread` lacks some of it. */
export async function readHistory(store: ChatStore, thread: Thread, parentId: string | null): Promise<UIMessage[]> {
  if (parentId === null) return [];
  const branchOf = (source: Thread | undefined): TreeMessage[] => pathTo((id) => source?.messages.get(id), parentId);
  const summaryIn = (path: TreeMessage[]): number => path.findLastIndex(({ message }) => message.info?.isSummarized);

  let path = branchOf(thread);
  if (path[0]?.parentId !== null && summaryIn(path) === -1) {
    path = branchOf(await readThread(store, thread.row, { branch: { from: parentId } }));
    for (const found of path) if (!thread.messages.has(found.message.id)) thread.messages.set(found.message.id, found);
  }
  return path.slice(Math.max(0, summaryIn(path))).map(({ message }) => message);
}
