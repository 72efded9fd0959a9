import { InvalidToolInputError } from '#core';
import { validateInput } from '../prompt/validate-input.js';
import type { Call, LoopTool } from './call.js';

export async function parseInput(call: Call, tool: LoopTool, input: unknown): Promise<unknown> {
  const checked = await validateInput(tool.inputSchema, input);
  if (checked.ok) return checked.value;
  throw new InvalidToolInputError(call.part.toolName, checked.message);
}

/** The input as the tool will get it: validated, then refined. */
export async function checkInput(call: Call, tool: LoopTool, input: unknown): Promise<unknown> {
  const value = await parseInput(call, tool, input);
  return tool.refineInput ? tool.refineInput(value, await call.options()) : value;
}
