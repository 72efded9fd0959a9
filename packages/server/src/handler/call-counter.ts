import { refusal } from '../refusal.js';

const MAX_PER_USER = 32;
const RETRY_AFTER_MS = 1000;

/** Limits how many actions and queries one user has running in this process. */
export class CallCounter {
  readonly #running = new Map<string, number>();

  async count<T>(user: string, work: () => Promise<T>): Promise<T> {
    const before = this.#running.get(user) ?? 0;
    if (before >= MAX_PER_USER) {
      throw refusal('rate_limited', 'Too many calls are running at once. Try again soon.', RETRY_AFTER_MS);
    }
    this.#running.set(user, before + 1);
    try {
      return await work();
    } finally {
      const left = (this.#running.get(user) ?? 1) - 1;
      if (left > 0) this.#running.set(user, left);
      else this.#running.delete(user);
    }
  }
}
