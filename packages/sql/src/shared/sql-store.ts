import type { ChatStore } from '#server';
import type { Driver, Notice } from './driver.js';
import { migrate } from './migrate.js';
import { createReads } from './reads.js';
import { keyRow } from './rows.js';
import { saveChanges } from './save-changes.js';
import { createSaveQueue } from './save-queue.js';
import { run, type Work } from './statement.js';
import { digest, encodeText } from './stored-text.js';
import type { Subscriptions } from './subscriptions.js';
import { compileWrites } from './write-statements.js';

/** A used token outlasts its expiry by this much, because a process whose clock is behind still accepts it. */
const CLOCK_SKEW_MS = 60 * 60 * 1000;

/** The store that both databases share. */
export function sqlStore(driver: Driver, subscriptions: Subscriptions): ChatStore {
  const write = compileWrites(driver.dialect);
  let migration: Promise<void> | undefined;

  function migrated(): Promise<void> {
    migration ??= driver
      .transact(() => migrate(driver.dialect))
      .catch((error: unknown) => {
        migration = undefined;
        throw error;
      });
    return migration;
  }

  /** Commits the work, and passes the notices that it adds to the listeners of every process. */
  async function transact<Result>(work: (notices: Notice[]) => Work<Result>): Promise<Result> {
    await migrated();
    const { result, notices } = await driver.transact(function* () {
      const notices: Notice[] = [];
      const result = yield* work(notices);
      if (driver.announce) yield* driver.announce(notices);
      return { result, notices };
    });
    subscriptions.tell(notices);
    return result;
  }

  return {
    ...createReads(driver.dialect, (query) => migrated().then(() => driver.read(query))),

    subscribe: (key, listener) => subscriptions.add(key, listener),

    saveThread: createSaveQueue((changes) =>
      transact(function* (notices) {
        const applied = yield* saveChanges(write, changes);
        for (const { thread } of applied) notices.push([subscriptions.topicOf(thread), thread.version]);
        return applied;
      }),
    ),

    deleteThread: (key) =>
      transact(function* (notices) {
        const threads = yield* run(write.deleteThread(keyRow(key)));
        yield* run(write.deleteMessages(threads));
        yield* run(write.deleteEvents(threads));
        yield write.deleteFiles(keyRow(key));
        notices.push([subscriptions.topicOf(key)]);
      }),

    putFile: (key, file) =>
      transact(function* () {
        yield write.putFile({
          owner: encodeText(key.owner),
          thread_id: encodeText(key.id),
          id: encodeText(file.id),
          media_type: encodeText(file.mediaType),
          filename: encodeText(file.filename),
          bytes: file.bytes,
        });
      }),

    claimToken: (token, expiresAt) =>
      transact(function* () {
        yield write.deleteTokens({ time: Date.now() - CLOCK_SKEW_MS });
        const expiry = Math.min(Math.ceil(expiresAt), Number.MAX_SAFE_INTEGER);
        const inserted = yield* run(write.insertToken({ digest: digest(token), expires_at: expiry }));
        return inserted.length > 0;
      }),
  };
}
