import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ThreadChange } from '#server';
import { StoreError } from './store-error.js';

/** Bounds how long one commit holds SQLite's event loop, or Postgres's row locks. */
const MAX_BATCH = 500;
/** How long saves gather while there are many. A commit costs as much as dozens of saves. */
const GATHER_MS = 10;

interface Waiting {
  change: ThreadChange;
  resolve(saved: boolean): void;
  reject(error: unknown): void;
}

/** Makes a `saveThread` whose calls share commits. `commit` resolves to the changes that it applied. */
export function createSaveQueue(
  commit: (changes: ThreadChange[]) => Promise<ThreadChange[]>,
): (change: ThreadChange) => Promise<boolean> {
  const queue: Waiting[] = [];
  let draining = false;

  async function settle(batch: Waiting[]): Promise<void> {
    try {
      const applied = new Set(await commit(batch.map((waiting) => waiting.change)));
      for (const { change, resolve } of batch) resolve(applied.delete(change));
    } catch (error) {
      if (batch.length === 1 || error instanceof StoreError) {
        for (const { reject } of batch) reject(error);
        return;
      }
      // Halving finds the change that the database refuses, and lets the others through.
      const middle = batch.length >> 1;
      await settle(batch.slice(0, middle));
      await settle(batch.slice(middle));
    }
  }

  async function drain(): Promise<void> {
    draining = true;
    while (queue.length > 0) {
      await setImmediate();
      const batch = queue.splice(0, MAX_BATCH);
      await settle(batch);
      // A save that came alone is no sign of load, so the next one is not made to wait.
      if (batch.length > 1 && queue.length < MAX_BATCH) await setTimeout(GATHER_MS);
    }
    draining = false;
  }

  return (change) =>
    new Promise((resolve, reject) => {
      queue.push({ change, resolve, reject });
      if (!draining) void drain();
    });
}
