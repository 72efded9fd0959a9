import { generateId, type Allowance, type UIMessage } from '#core';
import type { ChatStore, StoredEvents, StoredMessage, StoredThread, ThreadKey } from '../store/chat-store.js';

export interface RunState {
  id: string;
  /** The reply that the run writes. */
  messageId: string;
  /** A digest of the request that began it, by which a duplicate is known. */
  fingerprint: string;
  /** How many of its events are stored. */
  saved: number;
  /** Present while the run is live. Once it passes, the run's process is taken for dead. */
  leaseUntil?: number;
  isStopRequested?: boolean;
  /** Another process relays its events, so they are saved more often. */
  isRelayed?: boolean;
  error?: string;
}

/** The right to run a call. */
export interface Claim {
  /** The tab that holds it, for a browser tool. */
  tab?: string;
  /** When a running tab is taken for dead. Absent when the tab only waits for the person. */
  until?: number;
}

/** Part of the stored format. */
export interface ThreadState {
  /** The newest message of the current branch, and the only one that can have open calls. */
  head: string | null;
  revision: string;
  run?: RunState;
  /** By call id, for the head's open calls. */
  claims: Record<string, Claim>;
  /** When the first of the head's approval requests lapses. */
  expiresAt?: number;
  allowances: Allowance[];
  /** The reply id that the latest retry would have used, had it not written over the failed reply. */
  retryId?: string;
}

export interface Thread extends Omit<StoredThread, 'state'> {
  state: ThreadState;
}

export interface TreeMessage {
  message: UIMessage;
  parentId: string | null;
}

export interface Change {
  fields?: Partial<Pick<Thread, 'title' | 'archived' | 'updatedAt'>>;
  state?: Partial<ThreadState>;
  messages?: TreeMessage[];
  clearEvents?: boolean;
  events?: StoredEvents[];
}

/** A thread that is not stored yet. */
export function newThread({ owner, id }: ThreadKey): Thread {
  const now = Date.now();
  const state = { head: null, revision: generateId(), claims: {}, allowances: [] };
  return { owner, id, version: '', title: '', archived: false, createdAt: now, updatedAt: now, state };
}

export function liveRun(thread: Thread | undefined): RunState | undefined {
  const run = thread?.state.run;
  return run?.leaseUntil === undefined ? undefined : run;
}

export async function readThread(store: ChatStore, key: ThreadKey): Promise<Thread | undefined> {
  const stored = await store.getThread(key);
  return stored && { ...stored, state: JSON.parse(stored.state) as ThreadState };
}

/** The thread after the change, or nothing if someone else has changed it since it was read. */
export async function saveChange(
  store: ChatStore,
  thread: Thread,
  { fields, state, messages, clearEvents, events }: Change,
  version: string = crypto.randomUUID(),
): Promise<Thread | undefined> {
  const next = { ...thread, ...fields, version, state: { ...thread.state, ...state } };
  const isSaved = await store.saveThread({
    thread: { ...next, state: JSON.stringify(next.state) },
    previousVersion: thread.version || undefined,
    messages: messages?.map(({ message, parentId }) => ({ id: message.id, parentId, json: JSON.stringify(message) })),
    clearEvents,
    events,
  });
  return isSaved ? next : undefined;
}

export function parseMessage({ json, parentId }: StoredMessage): TreeMessage {
  return { message: JSON.parse(json) as UIMessage, parentId };
}

export async function readMessage(
  store: ChatStore,
  key: ThreadKey,
  id: string | null,
): Promise<TreeMessage | undefined> {
  const [stored] = id === null ? [] : await store.getMessages(key, [id]);
  return stored && parseMessage(stored);
}

const POLL_MS = 250;

/** Resolves when the thread may have changed. Call it before reading, so that no change is missed. */
export function nextChange(store: ChatStore, key: ThreadKey): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, POLL_MS);
    const unsubscribe = store.subscribe(key, done);
    function done(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}
