import { sleep } from '#core';
import { deleteAbandonedFiles } from '../files/stored-files.js';
import type { StoredThread } from '../store/chat-store.js';
import { deleteThread } from '../thread/delete-thread.js';
import { recoverThread } from '../thread/dispatch.js';
import { eachThread } from '../thread/list-threads.js';
import { retryLastHooks } from './call-hook.js';
import type { Runtime } from './runtime.js';

const DAY_MS = 24 * 60 * 60 * 1000;
const BATCH = 100;
const AT_ONCE = 10;
/** Indexing rests for this many times as long as it has worked, so that people's requests come first. */
const INDEX_REST = 2;

/** Takes up lapsed runs, and ends or begins whatever else has fallen due. */
export async function sweepDue(runtime: Runtime): Promise<void> {
  retryLastHooks(runtime);
  const now = Date.now();
  const seen = new Set<string>();
  while (!runtime.isClosed) {
    // Threads that stay due, such as those whose run is alive here, are passed over. They are listed again each
    // time, so the batch grows with their number.
    const due = await runtime.store.listDue(now, BATCH + 2 * seen.size);
    const keys = due.filter((key) => !seen.has(JSON.stringify([key.owner, key.id])));
    if (keys.length === 0) return;
    for (const key of keys) seen.add(JSON.stringify([key.owner, key.id]));
    // The workers share one iterator, so each takes the next thread that is left.
    const line = keys.values();
    const work = async (): Promise<void> => {
      for (const key of line) await recoverThread(runtime, key).catch(runtime.report);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }
}

/** A request for approval, a deferred call and a hook that is owed each make a thread due at some time, and so not idle. */
function isIdleSince({ status, updatedAt, dueAt }: StoredThread, time: number): boolean {
  return status !== 'running' && Math.max(updatedAt, dueAt ?? 0) < time;
}

async function applyRetention(runtime: Runtime): Promise<void> {
  const { store } = runtime;
  const { retention } = runtime.options;
  if (!retention) return;
  const updatedBefore = Date.now() - retention.days * DAY_MS;
  for await (const key of eachThread(store, { updatedBefore })) {
    const row = (await store.readThread(key, {}))?.thread;
    if (row && isIdleSince(row, updatedBefore)) await deleteThread(runtime, key);
  }
  await store.deleteApprovals(updatedBefore);
}

async function indexText(runtime: Runtime): Promise<void> {
  while (!runtime.isClosed) {
    const start = performance.now();
    if (!(await runtime.store.indexText?.())) return;
    await sleep((performance.now() - start) * INDEX_REST);
  }
}

/** Deletes uploads that were never sent and what `retention` no longer keeps, and indexes the new text. */
export async function cleanUp(runtime: Runtime): Promise<void> {
  await deleteAbandonedFiles(runtime);
  await applyRetention(runtime);
  await indexText(runtime);
}

export async function sweep(runtime: Runtime): Promise<void> {
  await sweepDue(runtime);
  await cleanUp(runtime);
}
