import type { Awaitable, ToolSet } from '#core';
import type { StepResult } from './results.js';

/** Says whether a loop should end, given its steps so far. */
export type StopCondition<Tools extends ToolSet = ToolSet> = (loop: {
  steps: Array<StepResult<Tools>>;
}) => Awaitable<boolean>;

/** Ends the loop after this many steps. `maxSteps` applies as well. */
export function stepCountIs(count: number): (loop: { steps: readonly unknown[] }) => boolean {
  return ({ steps }) => steps.length >= count;
}

interface StepWithCalls {
  toolCalls: ReadonlyArray<{ toolName: string; invalid?: boolean }>;
}

/** Ends the loop after a step with a valid call to one of these tools. */
export function hasToolCall(...toolNames: string[]): (loop: { steps: readonly StepWithCalls[] }) => boolean {
  return ({ steps }) =>
    steps.at(-1)?.toolCalls.some((call) => !call.invalid && toolNames.includes(call.toolName)) ?? false;
}
