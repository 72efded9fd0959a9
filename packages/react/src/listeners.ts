export interface Listeners {
  /** As `useSyncExternalStore` takes it. */
  subscribe: (listener: () => void) => () => void;
  notify: () => void;
}

/** The subscribers of a small store that lives outside React. */
export function createListeners(): Listeners {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify() {
      for (const listener of listeners) listener();
    },
  };
}
