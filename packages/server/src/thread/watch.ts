import type { ChatStore, ThreadKey } from '../store/chat-store.js';

/** A lease lapses with no notice. */
const LOOK_AGAIN_MS = 1000;

/** Resolves when the thread may have changed. Call it before reading, so that no change is missed. */
export function nextChange(store: ChatStore, key: ThreadKey): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(done, LOOK_AGAIN_MS);
    const unsubscribe = store.subscribe(key.owner, (notice) => (notice?.id ?? key.id) === key.id && done());
    function done(): void {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}
