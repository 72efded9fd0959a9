import type { ThreadKey } from '#server';
import type { Notice } from './driver.js';

type Listener = (version?: string) => void;

/** This process's listeners, by thread. */
export class Subscriptions {
  readonly #listeners = new Map<string, Set<Listener>>();

  /** `disguise` is for a database whose notices other programs can hear. */
  constructor(private readonly disguise = (name: string): string => name) {}

  /** Names a thread in notices. */
  topicOf({ owner, id }: ThreadKey): string {
    return this.disguise(JSON.stringify([owner, id]));
  }

  get isEmpty(): boolean {
    return this.#listeners.size === 0;
  }

  add(key: ThreadKey, listener: Listener): () => void {
    const topic = this.topicOf(key);
    const listeners = this.#listeners.get(topic) ?? new Set();
    // The same function may subscribe twice.
    const entry: Listener = (version) => listener(version);
    this.#listeners.set(topic, listeners.add(entry));
    return () => {
      if (listeners.delete(entry) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  tell(notices: Notice[]): void {
    for (const [topic, version] of notices) {
      const listeners = this.#listeners.get(topic);
      // Each in a task of its own, so that a listener that throws can't fail a save that is committed.
      listeners?.forEach((listener) => queueMicrotask(() => listeners.has(listener) && listener(version)));
    }
  }

  tellAllUnsure(): void {
    this.tell(Array.from(this.#listeners.keys(), (topic) => [topic]));
  }
}
