import type { ThreadSummary } from '#core';
import { foldCase } from './fold-case.js';
import type { ChatStore, StoredEvents, StoredFile, StoredMessage, StoredThread, ThreadKey } from './chat-store.js';

interface Entry {
  thread?: StoredThread;
  messages: Map<string, StoredMessage>;
  events: StoredEvents[];
  files: Map<string, StoredFile>;
}

type Position = Pick<ThreadSummary, 'updatedAt' | 'id'>;
type Listener = (version?: string) => void;

const newestFirst = (a: Position, b: Position): number =>
  b.updatedAt - a.updatedAt || Number(a.id < b.id) - Number(a.id > b.id);

const channel = ({ owner, id }: ThreadKey): string => JSON.stringify([owner, id]);

/** Keeps threads in this process, until it ends. For tests and first tries. */
export function memoryStore(): ChatStore {
  const owners = new Map<string, Map<string, Entry>>();
  const listeners = new Map<string, Set<Listener>>();
  const tokens = new Map<string, number>();

  const find = ({ owner, id }: ThreadKey): Entry | undefined => owners.get(owner)?.get(id);
  const messagesOf = (key: ThreadKey): StoredMessage[] => [...(find(key)?.messages.values() ?? [])];

  function findOrAdd(key: ThreadKey): Entry {
    const entry = find(key) ?? { messages: new Map(), events: [], files: new Map() };
    owners.set(key.owner, (owners.get(key.owner) ?? new Map<string, Entry>()).set(key.id, entry));
    return entry;
  }

  function notify(key: ThreadKey, version?: string): void {
    for (const listener of listeners.get(channel(key)) ?? []) listener(version);
  }

  return {
    async getThread(key) {
      const thread = find(key)?.thread;
      return thread && { ...thread };
    },

    async listThreads(owner, { archived, search = '', after, limit }) {
      const needle = foldCase(search);
      const matches = (thread: StoredThread | undefined): thread is StoredThread =>
        thread?.archived === archived &&
        (!after || newestFirst(after, thread) < 0) &&
        foldCase(thread.title).includes(needle);
      const threads = Array.from(owners.get(owner)?.values() ?? [], (entry) => entry.thread).filter(matches);
      const page = threads.sort(newestFirst).slice(0, limit);
      return page.map(({ id, title, createdAt, updatedAt }) => ({ id, title, archived, createdAt, updatedAt }));
    },

    async saveThread({ thread, previousVersion, messages = [], clearEvents, events = [] }) {
      if (find(thread)?.thread?.version !== previousVersion) return false;
      const entry = findOrAdd(thread);
      entry.thread = { ...thread };
      for (const message of messages) {
        entry.messages.set(message.id, { ...(entry.messages.get(message.id) ?? message), json: message.json });
      }
      if (clearEvents) entry.events = [];
      entry.events.push(...events);
      notify(thread, thread.version);
      return true;
    },

    async deleteThread(key) {
      const threads = owners.get(key.owner);
      threads?.delete(key.id);
      if (threads?.size === 0) owners.delete(key.owner);
      notify(key);
    },

    async getLinks(key) {
      return messagesOf(key).map(({ id, parentId }) => ({ id, parentId }));
    },

    async getMessages(key, ids) {
      const wanted = ids && new Set(ids);
      return messagesOf(key).filter(({ id }) => wanted?.has(id) ?? true);
    },

    async getEvents(key, after) {
      return find(key)?.events.filter(({ position }) => position > after) ?? [];
    },

    subscribe(key, listener) {
      const name = channel(key);
      const group = listeners.get(name) ?? new Set();
      listeners.set(name, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(name);
      };
    },

    async putFile(key, file) {
      findOrAdd(key).files.set(file.id, file);
    },

    async getFile(key, fileId) {
      return find(key)?.files.get(fileId);
    },

    async claimToken(token, expiresAt) {
      if (tokens.has(token)) return false;
      // Tokens arrive in roughly the order in which they expire.
      for (const [old, expiry] of tokens) {
        if (expiry > Date.now()) break;
        tokens.delete(old);
      }
      tokens.set(token, expiresAt);
      return true;
    },
  };
}
