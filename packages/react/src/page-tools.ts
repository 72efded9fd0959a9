import { useSyncExternalStore } from 'react';
import type { PageTools } from '#core';
import type { UseToolOptions } from './use-tool.js';

/** `useTool` puts its code here, so that a page without it does not load any. */
export const pageToolSlot: { current?: PageTools } = {};

// Filled only by effects, so it stays empty on a server.
export const mountedTools = new Map<object, UseToolOptions>();
const listeners = new Set<() => void>();
let changeCount = 0;

/** Waits until React has finished its commit, in which a tool may be removed by one component and added by another. */
export function announceChange(): void {
  queueMicrotask(() => {
    changeCount++;
    listeners.forEach((listener) => listener());
  });
}

export const pageTools = {
  /** Of two tools with one name, the later mounted wins. */
  list: (): UseToolOptions[] => [...new Map(Array.from(mountedTools.values(), (tool) => [tool.name, tool])).values()],
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** The mounted tools, by name. There are none unless they are needed, nor while the page has to match the server's. */
export function usePageTools(areNeeded: boolean): Map<string, UseToolOptions> | undefined {
  const version = useSyncExternalStore(
    pageTools.subscribe,
    () => (areNeeded ? changeCount : undefined),
    () => undefined,
  );
  return version === undefined ? undefined : new Map(pageTools.list().map((tool) => [tool.name, tool]));
}
