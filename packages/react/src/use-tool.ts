import { useInsertionEffect, useState, type ReactNode } from 'react';
import type { BrowserExecute } from '../../core/src/chat/types.js';
import { toJsonSchema } from '../../core/src/tool/json-schema.js';
import type { Schema } from '../../core/src/tool/schema.js';
import { validate } from '../../core/src/tool/validate.js';
import { announceChange, mountedTools, type MountedTool } from './page-tools.js';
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

function toMountedTool(options: UseToolOptions): MountedTool {
  const { name, description, inputSchema, outputSchema } = options;
  return {
    ...options,
    describe: async () => ({
      name,
      description,
      inputSchema: await toJsonSchema(inputSchema),
      outputSchema: outputSchema && (await toJsonSchema(outputSchema)),
    }),
    async parse(input) {
      const result = await validate(inputSchema, input);
      if (result.ok) return result.value;
      throw new Error(`Invalid input for "${name}": ${result.message}`);
    },
  };
}

/** Offers a browser tool to every chat on the page, for as long as the component is mounted. */
export function useTool<Input, Output = unknown>(options: UseToolOptions<Input, Output>): void {
  const [owner] = useState({});

  // Insertion effects run before all others, so a sibling that sends on mount finds the tool.
  useInsertionEffect(() => {
    if (options.render || !mountedTools.has(owner)) announceChange();
    mountedTools.set(owner, toMountedTool(options as UseToolOptions));
  });
  useInsertionEffect(
    () => () => {
      mountedTools.delete(owner);
      announceChange();
    },
    [owner],
  );
}
