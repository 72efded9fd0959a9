import type { ThreadNotice } from '#server';
import { digest } from './stored-text.js';

type Listener = (notice?: ThreadNotice) => void;

/** Says that something of a topic has changed, and which thread if that is known. */
export type Notice = [topic: string, thread?: ThreadNotice];

export const APPROVALS_TOPIC = 'approvals';

/** A digest is short whatever the owner, and does not name them to other programs that listen. */
export const topicOf = digest;

/** This process's listeners, by topic. */
export class Subscriptions {
  readonly #listeners = new Map<string, Set<Listener>>();

  get isEmpty(): boolean {
    return this.#listeners.size === 0;
  }

  add(topic: string, listener: Listener): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    // The same function may subscribe twice.
    const entry: Listener = (notice) => listener(notice);
    this.#listeners.set(topic, listeners.add(entry));
    return () => {
      if (listeners.delete(entry) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  tell(notices: Notice[]): void {
    for (const [topic, thread] of notices) {
      const listeners = this.#listeners.get(topic);
      // Each in a task of its own, so that a listener that throws can't fail a save that is committed.
      listeners?.forEach((listener) => queueMicrotask(() => listeners.has(listener) && listener(thread)));
    }
  }

  tellAllUnsure(): void {
    this.tell(Array.from(this.#listeners.keys(), (topic) => [topic]));
  }
}
