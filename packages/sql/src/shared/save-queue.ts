import { setImmediate, setTimeout } from 'node:timers/promises';
import type { ThreadChange } from '#server';
import type { Outcome } from './driver.js';
import { StoreError, unavailable } from './store-error.js';

/** Bounds how long one commit holds SQLite's event loop, or Postgres's row locks. */
const MAX_BATCH = { saves: 500, searchedCharacters: 300_000 };
/** How long saves gather, for each that was just under way and at most. A commit costs as much as dozens of saves. */
const GATHER_MS = { each: 2, most: 10 };
const LOCKED_RETRY_MS = { first: 5, most: 250 };
const LOCKED_WAIT_MS = 30_000;

interface Waiting {
  change: ThreadChange;
  threadName: string;
  lockedSince?: number;
  resolve(saved: boolean): void;
  reject(error: unknown): void;
}

/** Splitting text into terms for search is most of what a large save costs. */
function searchedLength({ messages = [] }: ThreadChange): number {
  let length = 0;
  for (const { parts } of messages) for (const { text = '' } of parts) length += text.length;
  return length;
}

/** Lets saves share commits. Those of one thread go one after another, and hold up no other thread's. */
export class SaveQueue {
  /** Each thread's saves. The first is ready, under way, or waiting for a lock. */
  readonly #lines = new Map<string, Waiting[]>();
  readonly #ready: Waiting[] = [];
  #commitsUnderWay = 0;
  #isDraining = false;

  constructor(
    private readonly commit: (changes: ThreadChange[]) => Promise<Outcome[]>,
    private readonly concurrency: number,
  ) {}

  add(change: ThreadChange): Promise<boolean> {
    const { owner, id } = change.thread;
    const threadName = `${owner.length}:${owner}${id}`;
    return new Promise((resolve, reject) => {
      const waiting = { change, threadName, resolve, reject };
      const line = this.#lines.get(threadName);
      if (line) line.push(waiting);
      else this.#startLine(threadName, [waiting]);
    });
  }

  #startLine(threadName: string, line: Waiting[]): void {
    if (!line[0]) return void this.#lines.delete(threadName);
    this.#lines.set(threadName, line);
    this.#ready.push(line[0]);
    void this.#drain();
  }

  async #drain(): Promise<void> {
    if (this.#isDraining) return;
    this.#isDraining = true;
    while (this.#ready.length > 0 && this.#commitsUnderWay < this.concurrency) {
      await setImmediate();
      const batch = this.#takeBatch();
      const load = batch.length + this.#commitsUnderWay;
      this.#commitsUnderWay += 1;
      void this.#settle(batch).then(() => {
        this.#commitsUnderWay -= 1;
        return this.#drain();
      });
      // A save that came alone is no sign of load, so the next one is not made to wait.
      if (load > 1 && this.#ready.length === 0) await setTimeout(Math.min(load * GATHER_MS.each, GATHER_MS.most));
    }
    this.#isDraining = false;
  }

  #takeBatch(): Waiting[] {
    let count = 0;
    let characters = 0;
    for (const { change } of this.#ready) {
      count += 1;
      characters += searchedLength(change);
      if (count === MAX_BATCH.saves || characters >= MAX_BATCH.searchedCharacters) break;
    }
    return this.#ready.splice(0, count);
  }

  async #settle(batch: Waiting[]): Promise<void> {
    try {
      const outcomes = await this.commit(batch.map(({ change }) => change));
      for (const [index, waiting] of batch.entries()) {
        if (outcomes[index] === 'locked') void this.#tryLater(waiting);
        else this.#answer(waiting, outcomes[index] === 'saved');
      }
    } catch (error) {
      if (batch.length === 1 || error instanceof StoreError) {
        for (const waiting of batch) this.#fail(waiting, error);
        return;
      }
      // Halving finds the change that the database refuses, and lets the others through.
      const middle = batch.length >> 1;
      await this.#settle(batch.slice(0, middle));
      await this.#settle(batch.slice(middle));
    }
  }

  async #tryLater(waiting: Waiting): Promise<void> {
    const waited = Date.now() - (waiting.lockedSince ??= Date.now());
    if (waited >= LOCKED_WAIT_MS) {
      const problem = `Could not save a thread for ${LOCKED_WAIT_MS / 1000} s`;
      return this.#fail(waiting, unavailable(problem, 'another connection has locked its row'));
    }
    await setTimeout(Math.min(LOCKED_RETRY_MS.first + waited, LOCKED_RETRY_MS.most));
    this.#ready.push(waiting);
    await this.#drain();
  }

  #answer(first: Waiting, saved: boolean): void {
    first.resolve(saved);
    // Either way the stored version is not the one that it expected, so its rivals need not ask.
    this.#advance(
      first,
      (next) => next.change.previousVersion === first.change.previousVersion,
      (rival) => rival.resolve(false),
    );
  }

  #fail(first: Waiting, error: unknown): void {
    first.reject(error);
    this.#advance(
      first,
      () => error instanceof StoreError,
      (next) => next.reject(error),
    );
  }

  /** Takes a save off its line, with those behind it that share its fate. */
  #advance({ threadName }: Waiting, sharesFate: (next: Waiting) => boolean, end: (next: Waiting) => void): void {
    const rest = this.#lines.get(threadName)!.slice(1);
    rest.filter(sharesFate).forEach(end);
    this.#startLine(
      threadName,
      rest.filter((next) => !sharesFate(next)),
    );
  }
}
