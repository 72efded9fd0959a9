import { useSyncExternalStore, type ReactNode } from 'react';
import type { BrowserExecute, PageTools, Schema } from '#core';
import { createListeners } from './listeners.js';
import type { RenderPropsOf } from './tool-ui.js';

/** A tool that a component offers while it is mounted. Give it `execute`, `render`, or an `outputSchema` for a form. */
export interface UseToolOptions<Input = unknown, Output = unknown> {
  name: string;
  description?: string;
  inputSchema: Schema<Input>;
  outputSchema?: Schema<Output>;
  /** The tool changes nothing. Without this, a call that repeats one from a replaced reply asks the person first. */
  readOnly?: boolean;
  execute?: BrowserExecute<{ input: Input; output: Output }>;
  render?: (props: RenderPropsOf<Record<string, { input: Input; output: Output }>, string>) => ReactNode;
}

/** `useTool` puts its code here, so that a page without it does not load any. */
export const pageToolSlot: { current?: PageTools } = {};

// Filled only by effects, so it stays empty on a server.
export const mountedTools = new Map<object, UseToolOptions>();
export const toolChanges = /* @__PURE__ */ createListeners();
let changeCount = 0;

/** Waits until React has finished its commit, in which a tool may be removed by one component and added by another. */
export function announceChange(): void {
  queueMicrotask(() => {
    changeCount++;
    toolChanges.notify();
  });
}

/** Of two tools with one name, the later mounted wins. */
export function toolsByName(): Map<string, UseToolOptions> {
  return new Map(Array.from(mountedTools.values(), (tool) => [tool.name, tool]));
}

/** The mounted tools, by name. There are none unless they are needed, nor while the page has to match the server's. */
export function usePageTools(areNeeded: boolean): Map<string, UseToolOptions> | undefined {
  const version = useSyncExternalStore(
    toolChanges.subscribe,
    () => (areNeeded ? changeCount : undefined),
    () => undefined,
  );
  return version === undefined ? undefined : toolsByName();
}
