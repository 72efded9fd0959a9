import { useSyncExternalStore } from 'react';
import type { PageTool, PageTools } from '../../core/src/chat/types.js';
import type { UseToolOptions } from './use-tool.js';

export type MountedTool = PageTool & UseToolOptions;

// Filled only by effects, so it stays empty on a server.
export const mountedTools = new Map<object, MountedTool>();
const listeners = new Set<() => void>();

/** Waits until React has finished its commit, in which a tool may be removed by one component and added by another. */
export function announceChange(): void {
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

export const pageTools = {
  /** Of two tools with one name, the later mounted wins. */
  list: (): MountedTool[] => [...new Map(Array.from(mountedTools.values(), (tool) => [tool.name, tool])).values()],
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
} satisfies PageTools;

/** The mounted tool of this name, if there is one. */
export function usePageTool(name: string): UseToolOptions | undefined {
  const find = (): UseToolOptions | undefined => pageTools.list().find((tool) => tool.name === name);
  return useSyncExternalStore(pageTools.subscribe, find, () => undefined);
}
