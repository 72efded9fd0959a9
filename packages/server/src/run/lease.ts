import type { Runtime } from '../handler/options.js';
import { readThread, saveChange, type Change, type RunState, type Thread } from '../thread/thread.js';

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 2000;

/** How long a finished tool's result is kept in the hope that the store comes back. */
const GIVE_UP_MS = 10 * 60_000;

interface LeaseEvents {
  /** The thread was read or saved, and is still this run's. */
  onRun(run: RunState): void;
  /** The store has been failing for a whole lease. */
  onOutage(): void;
}

/** A run's hold on its thread. Every save checks the version, so a run that has lost its thread can write nothing. */
export class Lease {
  #queue: Promise<unknown> = Promise.resolve();
  #isLost = false;
  /** The version of the latest save, whose notification needs no read. */
  #writing: string | undefined;

  constructor(
    private readonly runtime: Runtime,
    public thread: Thread,
    private readonly runId: string,
    private readonly events: LeaseEvents,
  ) {}

  /** Saves what `plan` makes of the newest thread, through conflicts and outages. False means the thread is lost. */
  save(plan: (run: RunState) => Change | undefined): Promise<boolean> {
    return this.#enqueue(() => this.#save(plan));
  }

  /** Reads the thread if `version` is somebody else's. False means the thread is lost. */
  notice(version: string | undefined): Promise<boolean> | undefined {
    if (version !== undefined && version === this.#writing) return undefined;
    // A failed read is left for the next save to deal with.
    return this.#enqueue(() => this.#read().catch(() => true));
  }

  #enqueue(task: () => Promise<boolean>): Promise<boolean> {
    const result = this.#queue.then(() => !this.#isLost && task());
    this.#queue = result;
    return result;
  }

  async #read(): Promise<boolean> {
    return this.#adopt(await readThread(this.runtime.store, this.thread));
  }

  #adopt(thread: Thread | undefined): boolean {
    const run = thread?.state.run;
    // Recovery empties the log, which tells it from an end that this run saved itself.
    this.#isLost = run?.id !== this.runId || run.saved === 0;
    if (!thread || !run || this.#isLost) return false;
    this.thread = thread;
    this.events.onRun(run);
    return true;
  }

  async #save(plan: (run: RunState) => Change | undefined): Promise<boolean> {
    const { store, leaseMs, report } = this.runtime;
    let failingSince: number | undefined;
    let delay = FIRST_RETRY_MS;

    for (let isCurrent = true; ; isCurrent = false) {
      try {
        // A save that failed may still have been committed, so the thread is read again after errors too.
        if (!isCurrent && !(await this.#read())) return false;
        const change = plan(this.thread.state.run as RunState);
        if (!change) return true;
        this.#writing = crypto.randomUUID();
        const saved = await saveChange(store, this.thread, change, this.#writing);
        if (saved) return this.#adopt(saved);
      } catch (error) {
        if (failingSince === undefined) report(error);
        failingSince ??= Date.now();
        if (Date.now() - failingSince > leaseMs) this.events.onOutage();
        this.#isLost = Date.now() - failingSince > GIVE_UP_MS;
        if (this.#isLost) return false;
        await new Promise((resolve) => setTimeout(resolve, delay));
        delay = Math.min(delay * 2, LONGEST_RETRY_MS);
      }
    }
  }
}
