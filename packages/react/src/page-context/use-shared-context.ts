import { useSyncExternalStore } from 'react';
import { createListeners } from '../listeners.js';

/** One thing that the page offers with each message. */
export interface SharedContext {
  name: string;
  label: string | undefined;
  /** False if it is over the limit or is not JSON, so that the model does not get it. */
  isShared: boolean;
}

const NOTHING: SharedContext[] = [];
const listeners = /* @__PURE__ */ createListeners();
// Set only by effects, so it stays empty on a server.
let shared = NOTHING;

export function setSharedContext(next: SharedContext[]): void {
  if (JSON.stringify(next) === JSON.stringify(shared)) return;
  shared = next;
  listeners.notify();
}

/** What the mounted `usePageContext` hooks offer, for a composer to show. */
export function useSharedContext(): SharedContext[] {
  return useSyncExternalStore(
    listeners.subscribe,
    () => shared,
    () => NOTHING,
  );
}
