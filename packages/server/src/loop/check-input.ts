import { InvalidToolInputError, toJson, validate } from '#core';
import type { Call, LoopTool } from './call.js';

export async function parseInput(call: Call, tool: LoopTool, input: unknown): Promise<unknown> {
  // Tools and schemas may change what they are given, and the original is the record.
  const checked = await validate(tool.inputSchema, toJson(input));
  if (checked.ok) return checked.value;
  throw new InvalidToolInputError(call.part.toolName, checked.message);
}

/** The input as the tool will get it: validated, then refined. */
export async function checkInput(call: Call, tool: LoopTool, input: unknown): Promise<unknown> {
  const value = await parseInput(call, tool, input);
  return tool.refineInput ? tool.refineInput(value, await call.options()) : value;
}
