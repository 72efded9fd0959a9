import { canonicalJson, generateId } from '#core';
import type {
  ChatStore,
  StoredEvents,
  StoredFile,
  StoredMessage,
  StoredThread,
  ThreadChange,
  ThreadKey,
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
  const times = { createdAt: 1_700_000_000_001, updatedAt: 1_700_000_000_002 };
  return { title: 'A title', archived: false, ...times, state: '{}', ...key, version: generateId(), ...fields };
}

export function message(id: string, parentId: string | null = null, text = id): StoredMessage {
  return { id, parentId, json: JSON.stringify({ text }) };
}

export function events(position: number, text = `batch ${position}`): StoredEvents {
  return { position, json: JSON.stringify([text]) };
}

export function file(id: string, fields: Partial<StoredFile> = {}): StoredFile {
  return { id, mediaType: 'image/png', filename: 'photo.png', bytes: Uint8Array.of(0, 1, 92, 255), ...fields };
}

export type Content = Pick<ThreadChange, 'messages' | 'events' | 'clearEvents'>;

export async function create(store: ChatStore, next: StoredThread, content: Content = {}): Promise<StoredThread> {
  const saved = await store.saveThread({ thread: next, previousVersion: undefined, ...content });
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
  const saved = await store.saveThread({ thread: next, previousVersion: previous.version, ...content });
  expectEqual(saved, true, 'the result of a save with the stored version');
  return next;
}

/** Compares all that a store holds of a thread, apart from its files. */
export async function expectStored(
  store: ChatStore,
  key: ThreadKey,
  expected: StoredThread | undefined,
  { messages = [], events = [] }: Content = {},
): Promise<void> {
  const links = messages.map(({ id, parentId }) => ({ id, parentId }));
  expectEqual(await store.getThread(key), expected, 'the thread');
  expectEqual(await store.getMessages(key), messages, 'the messages');
  expectEqual(await store.getLinks(key), links, 'the links');
  expectEqual(await store.getEvents(key, -1), events, 'the events');
}

export async function expectFile(store: ChatStore, key: ThreadKey, id: string, expected?: StoredFile): Promise<void> {
  const plain = (stored: StoredFile | undefined): unknown => stored && { ...stored, bytes: stored.bytes.join() };
  expectEqual(plain(await store.getFile(key, id)), plain(expected), `the file ${JSON.stringify(id)}`);
}
