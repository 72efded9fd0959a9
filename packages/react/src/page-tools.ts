import { useSyncExternalStore } from 'react';
import type { PageTools } from '../../core/src/chat/types.js';
import type { UseToolOptions } from './use-tool.js';

/** `useTool` puts its code here, so that a page without it does not load any. */
export const pageToolSlot: { current?: PageTools } = {};

// Filled only by effects, so it stays empty on a server.
export const mountedTools = new Map<object, UseToolOptions>();
const listeners = new Set<() => void>();

/** Waits until React has finished its commit, in which a tool may be removed by one component and added by another. */
export function announceChange(): void {
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

export const pageTools = {
  /** Of two tools with one name, the later mounted wins. */
  list: (): UseToolOptions[] => [...new Map(Array.from(mountedTools.values(), (tool) => [tool.name, tool])).values()],
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** The mounted tool of this name, if there is one. */
export function usePageTool(name: string): UseToolOptions | undefined {
  const find = (): UseToolOptions | undefined => pageTools.list().find((tool) => tool.name === name);
  return useSyncExternalStore(pageTools.subscribe, find, () => undefined);
}
