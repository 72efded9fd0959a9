/** A promise that tells when somebody waits for it. `await` calls `then` on a subclass, though not on a plain promise. */
class WatchedPromise extends Promise<void> {
  onAwait: (() => void) | undefined;

  // oxlint-disable-next-line unicorn/no-thenable
  override then<Value = void, Fallback = never>(
    ...handlers: Parameters<typeof Promise.prototype.then<Value, Fallback>>
  ): Promise<Value | Fallback> {
    this.onAwait?.();
    return super.then(...handlers);
  }
}

/** The promises of actions, which resolve when the chat comes to rest. */
export interface Waiters {
  add: () => Promise<void>;
  /** Whether any of them is awaited, and not just dropped as an event handler drops it. */
  isAwaited: () => boolean;
  release: () => void;
}

export function createWaiters(onAwait: () => void): Waiters {
  const waiting = new Set<() => void>();
  let isAwaited = false;

  return {
    add() {
      let release!: () => void;
      const promise = new WatchedPromise((resolve) => waiting.add((release = resolve)));
      promise.onAwait = () => {
        isAwaited ||= waiting.has(release);
        onAwait();
      };
      return promise;
    },
    isAwaited: () => isAwaited,
    release() {
      for (const resolve of waiting) resolve();
      waiting.clear();
      isAwaited = false;
    },
  };
}
