import { useEffect, useState } from 'react';
import { toJsonSchema, validate, type BrowserExecute, type PageToolDefinition, type PageTools } from '#core';
import {
  announceChange,
  mountedTools,
  pageToolSlot,
  toolChanges,
  toolsByName,
  type UseToolOptions,
} from './page-tools.js';
import { useBrowserLayoutEffect } from './parts/dom.js';

const COMPONENT_GONE = 'The part of the page that offered this tool is no longer shown.';

const find = (name: string): UseToolOptions | undefined => toolsByName().get(name);

async function describe(tool: UseToolOptions): Promise<PageToolDefinition> {
  const { name, description, inputSchema, outputSchema, readOnly } = tool;
  return {
    name,
    description,
    readOnly,
    inputSchema: await toJsonSchema(inputSchema),
    outputSchema: outputSchema && (await toJsonSchema(outputSchema)),
  };
}

async function parseInput(name: string, input: unknown): Promise<unknown> {
  const tool = find(name);
  if (!tool) throw new Error(COMPONENT_GONE);
  const result = await validate(tool.inputSchema, input);
  if (result.ok) return result.value;
  throw new Error(`Invalid input for "${name}": ${result.message}`);
}

async function run(name: string, ...[input, options]: Parameters<BrowserExecute>): Promise<unknown> {
  const parsed = await parseInput(name, input);
  const execute = find(name)?.execute;
  if (!execute) throw new Error(COMPONENT_GONE);
  return execute(parsed, options);
}

const forChats: PageTools = {
  describe: () => Promise.all(Array.from(toolsByName().values(), describe)),
  has: (name) => find(name) !== undefined,
  take(name, input, fail) {
    const tool = find(name);
    if (!tool || tool.execute) return (...call) => run(name, ...call);

    parseInput(name, input).catch(fail);
    // Failing a question that has been answered by then does nothing.
    const unsubscribe = toolChanges.subscribe(() => {
      if (find(name)) return;
      unsubscribe();
      fail(COMPONENT_GONE);
    });
    return undefined;
  },
};

/** Offers a browser tool to every chat on the page, for as long as the component is mounted. */
export function useTool<Input, Output = unknown>(options: UseToolOptions<Input, Output>): void {
  const [owner] = useState({});

  // Added during the commit, so that a sibling that sends on mount finds the tool.
  useBrowserLayoutEffect(() => {
    if (options.render || !mountedTools.has(owner)) announceChange();
    mountedTools.set(owner, options as UseToolOptions);
    pageToolSlot.current = forChats;
  });
  // Removed by a passive effect, which React cleans up when <Activity> hides it, but not while it is suspended.
  useEffect(
    () => () => {
      mountedTools.delete(owner);
      announceChange();
    },
    [owner],
  );
}
