import type { ThreadSummary } from '#core';
import type { ChatStore, StoredFile, StoredThread, ThreadKey, ThreadNotice, ThreadQuery } from './chat-store.js';
import { MemoryApprovals } from './memory-approvals.js';
import { MemoryThread } from './memory-thread.js';
import { falling } from './order.js';
import { foldText, queryTerms } from './search.js';

interface KeptFile {
  file: StoredFile;
  threadId: string;
  charge: number;
  createdAt: number;
  isSent: boolean;
}

interface Belongings {
  threads: Map<string, MemoryThread>;
  files: Map<string, KeptFile>;
}

type Position = NonNullable<ThreadQuery['after']>;

const newestFirst = (a: Position, b: Position): number =>
  b.updatedAt - a.updatedAt || falling(a.id, b.id) || falling(a.owner, b.owner);

const fileKey = (threadId: string, fileId: string): string => JSON.stringify([threadId, fileId]);

function matches(thread: StoredThread, { archived, pinned, updatedBefore, after }: ThreadQuery): boolean {
  return (
    (archived === undefined || thread.archived === archived) &&
    (pinned === undefined || thread.pinned === pinned) &&
    thread.updatedAt < (updatedBefore ?? Infinity) &&
    (!after || newestFirst(after, thread) < 0)
  );
}

/** Keeps threads in this process, until it ends. For tests and first tries. */
export function memoryStore(): ChatStore {
  const owners = new Map<string, Belongings>();
  const approvals = new MemoryApprovals();
  const listeners = new Map<string, Set<(notice: ThreadNotice) => void>>();
  const approvalListeners = new Set<() => void>();
  const tokens = new Map<string, number>();

  const find = ({ owner, id }: ThreadKey): MemoryThread | undefined => owners.get(owner)?.threads.get(id);
  const findFile = ({ owner, id }: ThreadKey, fileId: string): KeptFile | undefined =>
    owners.get(owner)?.files.get(fileKey(id, fileId));

  function threadsOf(owner?: string): MemoryThread[] {
    const all = owner === undefined ? [...owners.values()] : [owners.get(owner)];
    return all.flatMap((belongings) => [...(belongings?.threads.values() ?? [])]);
  }

  function belongingsOf(owner: string): Belongings {
    const belongings = owners.get(owner) ?? { threads: new Map(), files: new Map() };
    owners.set(owner, belongings);
    return belongings;
  }

  function notify(owner: string, notice: ThreadNotice): void {
    for (const listener of listeners.get(owner) ?? []) listener(notice);
  }

  function notifyApprovers(): void {
    for (const listener of approvalListeners) listener();
  }

  return {
    async readThread(key, read) {
      return find(key)?.read(read);
    },

    async saveThread(change) {
      const { owner, id, version, revision } = change.thread;
      const stored = find(change.thread);
      if (stored?.row.version !== change.previousVersion) return false;

      const thread = stored ?? new MemoryThread(change.thread);
      belongingsOf(owner).threads.set(id, thread);
      thread.apply(change);
      for (const fileId of change.sentFiles ?? []) {
        const kept = findFile(change.thread, fileId);
        if (kept) kept.isSent = true;
      }
      if (approvals.apply(change)) notifyApprovers();
      if (change.notify) notify(owner, { id, version, revision });
      return true;
    },

    async deleteThread(key) {
      const belongings = owners.get(key.owner);
      if (!belongings) return false;
      const { threads, files } = belongings;
      const before = threads.size + files.size;
      for (const [name, kept] of files) if (kept.threadId === key.id) files.delete(name);
      const hadThread = threads.delete(key.id);
      if (threads.size + files.size === 0) owners.delete(key.owner);

      if (approvals.voidPending(key)) notifyApprovers();
      if (hadThread) notify(key.owner, { id: key.id });
      return threads.size + files.size < before;
    },

    async deleteOwner(owner) {
      const threads = threadsOf(owner);
      owners.delete(owner);
      if (approvals.remove((request) => request.owner === owner)) notifyApprovers();
      for (const { row } of threads) notify(owner, { id: row.id });
    },

    async listThreads(query) {
      const { search = '', limit } = query;
      const terms = query.owner === undefined ? [] : queryTerms(search);
      const threads = threadsOf(query.owner).filter(({ row }) => matches(row, query));
      const page: Array<ThreadSummary & ThreadKey> = [];
      for (const thread of threads.sort((a, b) => newestFirst(a.row, b.row))) {
        if (page.length >= limit) break;
        const { owner, id, title, archived, pinned, status, createdAt, updatedAt } = thread.row;
        const summary = { owner, id, title, archived, pinned, status, createdAt, updatedAt };
        const match = terms.length > 0 ? thread.find(terms) : undefined;
        if (match) page.push({ ...summary, match });
        else if (foldText(title).includes(foldText(search))) page.push(summary);
      }
      return page;
    },

    async listDue(now, limit) {
      return threadsOf()
        .flatMap(({ row: { owner, id, dueAt } }) => (dueAt !== null && dueAt <= now ? [{ owner, id, dueAt }] : []))
        .sort((a, b) => a.dueAt - b.dueAt)
        .slice(0, limit)
        .map(({ owner, id }) => ({ owner, id }));
    },

    async getLinks(key) {
      return find(key)?.links() ?? [];
    },

    async getCalls(key, toolName) {
      return find(key)?.calls((call) => call.toolName === toolName) ?? [];
    },

    async findCalls(id) {
      return threadsOf().flatMap((thread) => {
        const key = { owner: thread.row.owner, id: thread.row.id };
        return thread.calls((call) => call.id === id).map((call) => ({ key, call }));
      });
    },

    async listApprovals(query) {
      return approvals.list(query);
    },

    async deleteApprovals(before) {
      if (approvals.remove(({ createdAt, status }) => createdAt < before && status !== 'pending')) notifyApprovers();
    },

    subscribe(owner, listener) {
      const group = listeners.get(owner) ?? new Set();
      listeners.set(owner, group.add(listener));
      return () => {
        if (group.delete(listener) && group.size === 0) listeners.delete(owner);
      };
    },

    subscribeToApprovals(listener) {
      approvalListeners.add(listener);
      return () => void approvalListeners.delete(listener);
    },

    async putFile(key, file, { charge, limit }) {
      if (findFile(key, file.id)) return true;
      const kept = [...(owners.get(key.owner)?.files.values() ?? [])];
      if (kept.reduce((used, other) => used + other.charge, charge) > limit) return false;
      const added = { file, threadId: key.id, charge, createdAt: Date.now(), isSent: false };
      belongingsOf(key.owner).files.set(fileKey(key.id, file.id), added);
      return true;
    },

    async getFile(key, fileId) {
      return findFile(key, fileId)?.file;
    },

    async deleteUnsentFile(key, fileId) {
      if (findFile(key, fileId)?.isSent !== false) return false;
      return belongingsOf(key.owner).files.delete(fileKey(key.id, fileId));
    },

    async deleteUnsentFiles(before) {
      for (const { files } of owners.values()) {
        for (const [name, kept] of files) if (!kept.isSent && kept.createdAt < before) files.delete(name);
      }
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
