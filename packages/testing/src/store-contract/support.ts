import { canonicalJson, generateId } from '#core';
import type {
  ApprovalChange,
  ChatStore,
  MessageChange,
  StoredCall,
  StoredEvents,
  StoredFile,
  StoredMessage,
  StoredThread,
  ThreadChange,
  ThreadKey,
  ThreadRead,
  ThreadSnapshot,
} from '#server';

/** Checks by name. Each gets a key whose owner nobody else has used. */
export type Checks = Record<string, (store: ChatStore, key: ThreadKey) => Promise<void>>;

/** Distinct texts that databases and their drivers are known to refuse, trim, merge or unescape. */
export const AWKWARD_TEXTS = [
  'a',
  'A',
  'a ',
  'a\0',
  'a\0b',
  'a\\u0000',
  'a\u00010000',
  'a\uD800',
  'a\uDC00',
  'a\uFFFD',
  'a😀',
  '\u00E9',
  'e\u0301',
  `'"\\{,}`,
  'NULL',
  '__proto__',
  '007',
  '7',
];

const SHOWN_CHARACTERS = 500;

export function expectEqual(actual: unknown, expected: unknown, what: string): void {
  const [got, wanted] = [actual, expected].map((value) => (value === undefined ? 'undefined' : canonicalJson(value)));
  if (got === wanted) return;
  const shown = (json = ''): string => (json.length > SHOWN_CHARACTERS ? `${json.slice(0, SHOWN_CHARACTERS)}…` : json);
  throw new Error(`Expected ${what} to be ${shown(wanted)}, but got ${shown(got)}.`);
}

export function thread(key: ThreadKey, fields: Partial<StoredThread> = {}): StoredThread {
  const summary = { title: 'A title', archived: false, pinned: false, status: 'idle' } as const;
  const times = { createdAt: 1_700_000_000_001, updatedAt: 1_700_000_000_002, dueAt: null };
  return { ...summary, ...times, revision: 1, headId: null, state: '{}', ...key, version: generateId(), ...fields };
}

export function part(position: number, text = `part ${position}`): MessageChange['parts'][number] {
  return { position, json: JSON.stringify({ text }), text };
}

export function message(
  id: string,
  parentId: string | null = null,
  fields: Partial<MessageChange> = {},
): MessageChange {
  return { id, parentId, revision: 1, json: JSON.stringify({ id }), isSummarized: false, parts: [part(0)], ...fields };
}

/** Messages of which each is the parent of the next. */
export function chain(ids: string[]): MessageChange[] {
  return ids.map((id, index) => message(id, ids[index - 1]));
}

export function events(position: number, text = `batch ${position}`): StoredEvents {
  return { position, json: JSON.stringify([text]) };
}

export function call(id: string, fields: Partial<StoredCall> = {}): StoredCall {
  return { id, messageId: 'reply', toolName: 'refund', isOpen: true, json: '{}', ...fields };
}

export function approval(fields: Partial<ApprovalChange> = {}): ApprovalChange {
  const request = { toolName: 'refund', status: 'pending', createdAt: 1_700_000_000_003 } as const;
  return { id: generateId(), ...request, approvers: [], json: '{}', ...fields };
}

export function file(id: string, fields: Partial<StoredFile> = {}): StoredFile {
  return { id, mediaType: 'image/png', filename: 'photo.png', bytes: Uint8Array.of(0, 1, 92, 255), ...fields };
}

export const ROOMY = { charge: 1, limit: 1_000_000 };

export const otherOwner = (key: ThreadKey): ThreadKey => ({ ...key, owner: `${key.owner}-other` });
export const otherThread = (key: ThreadKey): ThreadKey => ({ ...key, id: 'other' });

export type Content = Partial<Omit<ThreadChange, 'thread' | 'previousVersion'>>;

/** Something of every kind that a thread holds. */
export function fullContent(mark: string): Content {
  const json = JSON.stringify(mark);
  return {
    messages: [message(mark)],
    calls: [call(mark)],
    run: { id: mark, json },
    enqueue: [{ id: mark, json }],
    events: [events(1, mark)],
  };
}

export async function create(store: ChatStore, next: StoredThread, content: Content = {}): Promise<StoredThread> {
  const saved = await store.saveThread({ thread: next, previousVersion: undefined, notify: true, ...content });
  expectEqual(saved, true, 'the result of creating a thread');
  return next;
}

export async function update(
  store: ChatStore,
  previous: StoredThread,
  content: Content = {},
  fields: Partial<StoredThread> = {},
): Promise<StoredThread> {
  const next = { ...previous, version: generateId(), ...fields };
  const saved = await store.saveThread({ thread: next, previousVersion: previous.version, notify: true, ...content });
  expectEqual(saved, true, 'the result of a save with the stored version');
  return next;
}

export async function read(store: ChatStore, key: ThreadKey, wanted: ThreadRead): Promise<ThreadSnapshot> {
  const snapshot = await store.readThread(key, wanted);
  expectEqual(snapshot !== undefined, true, 'whether the thread was found');
  return snapshot!;
}

export const EVERYTHING: ThreadRead = { changedAfter: -1, eventsAfter: -1, records: true };

/** How these messages are read, if they are all that a thread has. */
export function asRead(messages: MessageChange[]): StoredMessage[] {
  return messages.map(({ id, parentId, revision, json, parts }) => {
    const versions = messages.filter((other) => other.parentId === parentId).map((other) => other.id);
    const stored = { id, parentId, revision, json, parts: parts.map((each) => each.json).join(',') };
    return versions.length > 1 ? { ...stored, versions } : stored;
  });
}

/** Compares all that a store holds of a thread, apart from its files, its ended calls and its requests. */
export async function expectStored(
  store: ChatStore,
  key: ThreadKey,
  expected: StoredThread | undefined,
  { messages = [], events = [], calls = [], run, enqueue = [] }: Content = {},
): Promise<void> {
  const snapshot = await store.readThread(key, EVERYTHING);
  const links = messages.map(({ id, parentId }) => ({ id, parentId }));
  expectEqual(snapshot?.thread, expected, 'the thread');
  expectEqual(await store.getLinks(key), links, 'the links');
  if (!snapshot) return;
  expectEqual(snapshot.others, asRead(messages), 'the messages');
  expectEqual(snapshot.events, events, 'the events');
  expectEqual(snapshot.openCalls, calls, 'the open calls');
  expectEqual(snapshot.run, run, 'the run');
  expectEqual(snapshot.queue, enqueue, 'the queue');
}

export async function expectFile(store: ChatStore, key: ThreadKey, id: string, expected?: StoredFile): Promise<void> {
  const plain = (stored: StoredFile | undefined): unknown => stored && { ...stored, bytes: stored.bytes.join() };
  expectEqual(plain(await store.getFile(key, id)), plain(expected), `the file ${JSON.stringify(id)}`);
}
