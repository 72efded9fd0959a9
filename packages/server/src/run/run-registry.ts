import { refusal } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { RunLog } from './run-log.js';

const RETRY_AFTER_MS = 5000;

export interface RegisteredRun {
  id: string;
  key: ThreadKey;
  log: RunLog;
  /** Lets its running tools finish, for at most `timeoutMs`, and leaves the rest to another process. */
  handOver(timeoutMs: number): void;
}

/** The runs in this process. */
export class RunRegistry {
  readonly #byId = new Map<string, RegisteredRun>();
  /** For each user, the number of runs in each thread. It is above one only while commands race to begin a run. */
  readonly #byUser = new Map<string, Map<string, number>>();

  constructor(
    private readonly maxPerUser: number,
    private readonly maxInAll: number,
  ) {}

  get(id: string | undefined): RegisteredRun | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  all(): RegisteredRun[] {
    return [...this.#byId.values()];
  }

  hasRoom({ owner, id }: ThreadKey): boolean {
    const threads = this.#byUser.get(owner);
    return threads?.has(id) || ((threads?.size ?? 0) < this.maxPerUser && this.#byId.size < this.maxInAll);
  }

  /** Throws if a run in this thread would be one too many. */
  checkRoom(key: ThreadKey): void {
    if (this.hasRoom(key)) return;
    throw refusal('rate_limited', 'Too many replies are running at once. Wait for one to finish.', RETRY_AFTER_MS);
  }

  /** Returns a function that removes the run. */
  add(run: RegisteredRun): () => void {
    const { owner, id } = run.key;
    const threads = this.#byUser.get(owner) ?? new Map<string, number>();
    this.#byId.set(run.id, run);
    this.#byUser.set(owner, threads.set(id, (threads.get(id) ?? 0) + 1));
    return () => {
      this.#byId.delete(run.id);
      const left = (threads.get(id) ?? 1) - 1;
      if (left > 0) threads.set(id, left);
      else threads.delete(id);
      if (threads.size === 0) this.#byUser.delete(owner);
    };
  }
}
