import type { Runtime } from '../handler/runtime.js';
import type { ThreadChange } from '../store/chat-store.js';
import { Draft } from '../thread/draft.js';
import { readThread } from '../thread/read-thread.js';
import type { RunState, Thread } from '../thread/thread.js';
import { persist } from './persist.js';

interface LeaseEvents {
  /** The thread was read or saved, and is still this run's. */
  onRun(run: RunState): void;
  onSave(before: Thread, after: Thread): void;
  /** The store has been failing for a whole lease. */
  onOutage(): void;
}

/** Fills in a draft, and may give a function to call once that very draft is known to be stored. */
export type Plan = (draft: Draft, run: RunState) => (() => void) | void;

/** A run's hold on its thread. Every save checks the version, so a run that has lost its thread can write nothing. */
export class Lease {
  #queue: Promise<unknown> = Promise.resolve();
  #isLost = false;
  /** The version of the latest save, whose notice needs no read. */
  #writing: string | undefined;

  constructor(
    private readonly runtime: Runtime,
    public thread: Thread,
    private readonly runId: string,
    private readonly events: LeaseEvents,
  ) {}

  /** Saves what `plan` makes of the newest thread, through conflicts and outages. False means the thread is lost. */
  save(plan: Plan): Promise<boolean> {
    return this.#enqueue(() => this.#save(plan));
  }

  /** Reads the thread if `version` is somebody else's. False means the thread is lost. */
  notice(version: string | undefined): Promise<boolean> | undefined {
    if (version !== undefined && (version === this.#writing || version === this.thread.row.version)) return undefined;
    // A failed read is left for the next save to deal with.
    return this.#enqueue(() => this.#read().catch(() => true));
  }

  #enqueue(task: () => Promise<boolean>): Promise<boolean> {
    const result = this.#queue.then(() => !this.#isLost && task());
    this.#queue = result;
    return result;
  }

  async #read(): Promise<boolean> {
    const { row, messages } = this.thread;
    const current = await readThread(this.runtime.store, row, { records: true, changedAfter: row.revision });
    for (const [id, changed] of current?.messages ?? []) messages.set(id, changed);
    return this.#adopt(current && { ...current, messages });
  }

  #adopt(thread: Thread | undefined): boolean {
    const run = thread?.state.run;
    this.#isLost = run?.id !== this.runId || run.hasLapsed === true;
    if (!thread || !run || this.#isLost) return false;
    this.thread = thread;
    this.events.onRun(run);
    return true;
  }

  async #save(plan: Plan): Promise<boolean> {
    const { store, leaseMs, report } = this.runtime;
    let isCurrent = true;

    const attempt = async (): Promise<boolean> => {
      for (;;) {
        // A save that failed may still have been committed, so the thread is read again after errors too.
        if (!isCurrent && !(await this.#read())) return false;
        isCurrent = false;
        const draft = new Draft(this.thread);
        const onSaved = plan(draft, this.thread.state.run as RunState);
        if (!draft.isChanged) return true;
        const change: ThreadChange = draft.toChange((this.#writing = crypto.randomUUID()));
        if (!(await store.saveThread(change))) continue;
        onSaved?.();
        const saved = draft.asSaved(change);
        this.events.onSave(draft.thread, saved);
        return this.#adopt(saved);
      }
    };
    const isHeld = await persist(attempt, report, (failingMs) => failingMs > leaseMs && this.events.onOutage());
    this.#isLost = !isHeld;
    return isHeld === true;
  }
}
