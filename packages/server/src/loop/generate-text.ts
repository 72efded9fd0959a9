import type { ToolSet } from '#core';
import type { RunResult } from './results.js';
import { Loop } from './loop.js';
import { driveSigned, type TextOptions } from './text-options.js';

/**
 * Calls a model, runs its tools and calls it again, until it has answered or a call waits for the person.
 *
 * @example
 * const { text, toolResults } = await generateText({ model, tools, prompt: 'Is it raining in Oslo?' });
 */
export async function generateText<Tools extends ToolSet = ToolSet>(
  options: TextOptions<Tools>,
): Promise<RunResult<Tools>> {
  const untyped = options as unknown as TextOptions;
  const { outcome, error, ...result } = await driveSigned(
    new Loop(untyped, { abortSignal: options.abortSignal }),
    untyped,
  );
  if (outcome !== 'finished') throw error;
  return result as unknown as RunResult<Tools>;
}
