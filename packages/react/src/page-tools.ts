import { useInsertionEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import type { BrowserExecute, PageTool } from '../../core/src/chat/types.js';
import type { Schema } from '../../core/src/tool/schema.js';
import type { ToolRenderProps } from './tool-ui.js';

/** A tool that a component offers while it is mounted. Give it `execute`, `render`, or an `outputSchema` for a form. */
export interface UseToolOptions<Input = unknown, Output = unknown> {
  name: string;
  description?: string;
  inputSchema: Schema<Input>;
  outputSchema?: Schema<Output>;
  execute?: BrowserExecute<{ input: Input; output: Output }>;
  render?: (props: ToolRenderProps<Record<string, { input: Input; output: Output }>, string>) => ReactNode;
}

// Filled only by effects, so it stays empty on a server.
const mounted = new Set<{ current: UseToolOptions }>();
const listeners = new Set<() => void>();

// React forbids updates during an insertion effect.
const notifySoon = (): void => queueMicrotask(() => listeners.forEach((listener) => listener()));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The mounted tools. Of two with one name, the later mounted wins. */
export function mountedTools(): Array<UseToolOptions & PageTool> {
  return [...new Map([...mounted].map(({ current }) => [current.name, current])).values()];
}

/** Offers a browser tool to every chat on the page, for as long as the component is mounted. */
export function useTool<Input, Output = unknown>(options: UseToolOptions<Input, Output>): void {
  const latest = useRef(options as UseToolOptions);

  // Insertion effects run before all others, so a sibling that sends on mount finds the tool.
  useInsertionEffect(() => {
    latest.current = options as UseToolOptions;
    if (options.render) notifySoon();
  });
  useInsertionEffect(() => {
    mounted.add(latest);
    notifySoon();
    return () => {
      mounted.delete(latest);
      notifySoon();
    };
  }, []);
}

/** The mounted tool of this name, if there is one. */
export function usePageTool(name: string): UseToolOptions | undefined {
  const find = (): UseToolOptions | undefined => mountedTools().find((tool) => tool.name === name);
  return useSyncExternalStore(subscribe, find, () => undefined);
}
