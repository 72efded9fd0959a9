import { setImmediate } from 'node:timers/promises';
import type { ChatStore } from '#server';
import { listApprovals, removeOldApprovals } from './approvals.js';
import { deleteOwner, deleteThread } from './delete-threads.js';
import type { Driver, Purpose } from './driver.js';
import { getFile, putFile, removeOldUnsentFiles, removeUnsentFile } from './files.js';
import { findUnindexed, indexParts } from './index-text.js';
import { listDue, listThreads } from './list-threads.js';
import { migrate } from './migrate.js';
import { NoticeLog, noticesOf } from './notice-log.js';
import { NoticePoll, type Audience } from './notice-poll.js';
import { query, run, whole, type Work } from './query.js';
import { findCalls, getCalls, getLinks, readThread } from './read-thread.js';
import { SaveQueue } from './save-queue.js';
import { prepareSave } from './save-steps.js';
import { digest } from './stored-text.js';
import { APPROVALS_TOPIC, Subscriptions, topicOf, type Notice } from './subscriptions.js';

/** A used token outlasts its expiry by this much, because a process whose clock is behind still accepts it. */
const CLOCK_SKEW_MS = 60 * 60 * 1000;

export type Read = <Result>(start: () => Work<Result>) => Promise<Result>;

/** Makes what hears of other processes' changes. It is started with each subscription, and stops by itself. */
type Hearing = (tools: { poll: NoticePoll; audience: Audience; read: Read }) => { start(): void };

function* claimToken(token: string, expiresAt: number): Work<boolean> {
  yield* run(query('delete from toolchat_token where expires_at < :time', { time: Date.now() - CLOCK_SKEW_MS }));
  const sql = 'insert into toolchat_token values (:digest, :expiry) on conflict (digest) do nothing returning digest';
  const inserted = yield* run(query(sql, { digest: digest(token), expiry: whole(expiresAt) }));
  return inserted.length > 0;
}

/** The store that both databases share. */
export function sqlStore(driver: Driver, createHearing: Hearing = ({ poll }) => poll): ChatStore {
  const { dialect } = driver;
  const subscriptions = new Subscriptions();
  const log = new NoticeLog(dialect);
  let migration: Promise<void> | undefined;

  async function perform<Result>(purpose: Purpose, start: () => Work<Result>): Promise<Result> {
    await (migration ??= migrate(driver).catch((error: unknown) => {
      migration = undefined;
      throw error;
    }));
    return driver.perform(purpose, start);
  }

  const read: Read = (start) => perform('read', start);

  /** Commits the work, and passes the notices that it adds to the listeners of every process. */
  async function remove<Result>(work: (notices: Notice[]) => Work<Result>): Promise<Result> {
    const { result, notices } = await perform('delete', function* () {
      const notices: Notice[] = [];
      const result = yield* work(notices);
      yield* log.write(notices);
      return { result, notices };
    });
    subscriptions.tell(notices);
    return result;
  }

  async function removeInBatches(work: (notices: Notice[]) => Work<{ isDone: boolean }>): Promise<void> {
    while (!(await remove(work)).isDone) await setImmediate();
  }

  const saves = new SaveQueue((changes) => {
    const batch = changes.map((change) => prepareSave(change, log.steps(noticesOf(change))));
    return perform('save', () => driver.save(batch));
  }, driver.concurrentSaves);

  const audience: Audience = {
    isWaiting: () => !subscriptions.isEmpty,
    onNotice: (json) => subscriptions.tell(log.unpack(json)),
    onHearing: () => subscriptions.tellAllUnsure(),
  };
  const poll = new NoticePoll((cursor) => read(() => run(dialect.noticesSince(cursor))), audience);
  const hearing = createHearing({ poll, audience, read });

  function subscribe(topic: string, listener: Parameters<ChatStore['subscribe']>[1]): () => void {
    hearing.start();
    return subscriptions.add(topic, listener);
  }

  return {
    readThread: (key, wanted) => read(() => readThread(dialect, key, wanted)),

    async saveThread(change) {
      const saved = await saves.add(change);
      if (saved) subscriptions.tell(noticesOf(change));
      return saved;
    },

    deleteThread: (key) => remove((notices) => deleteThread(dialect, key, notices)),
    deleteOwner: (owner) => remove((notices) => deleteOwner(dialect, owner, notices)),

    listThreads: (wanted) => read(() => listThreads(dialect, wanted)),
    async indexText() {
      const numbers = await read(findUnindexed);
      return numbers.length > 0 && perform('write', () => indexParts(dialect, numbers));
    },
    listDue: (now, limit) => read(() => listDue(now, limit)),
    getLinks: (key) => read(() => getLinks(key)),
    getCalls: (key, toolName) => read(() => getCalls(key, toolName)),
    findCalls: (id) => read(() => findCalls(id)),

    listApprovals: (wanted) => read(() => listApprovals(dialect, wanted)),
    deleteApprovals: (before) =>
      removeInBatches(function* (notices) {
        const batch = yield* removeOldApprovals(dialect, before);
        if (batch.hadApprovers) notices.push([APPROVALS_TOPIC]);
        return batch;
      }),

    subscribe: (owner, listener) => subscribe(topicOf(owner), listener),
    subscribeToApprovals: (listener) => subscribe(APPROVALS_TOPIC, () => listener()),

    putFile: (key, file, quota) => perform('write', () => putFile(key, file, quota)),
    getFile: (key, fileId) => read(() => getFile(key, fileId)),
    deleteUnsentFile: (key, fileId) => remove(() => removeUnsentFile(key, fileId)),
    deleteUnsentFiles: (before) => removeInBatches(() => removeOldUnsentFiles(before)),

    claimToken: (token, expiresAt) => perform('write', () => claimToken(token, expiresAt)),
  };
}
