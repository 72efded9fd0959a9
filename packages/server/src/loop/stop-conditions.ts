import type { Awaitable, ToolSet } from '#core';
import type { StepResult } from './results.js';

/** Says whether a run should end, given its steps so far. */
export type StopCondition<Tools extends ToolSet = ToolSet> = (run: {
  steps: Array<StepResult<Tools>>;
}) => Awaitable<boolean>;

/** Ends the run after this many steps. `maxSteps` applies as well. */
export function stepCountIs(count: number): (run: { steps: readonly unknown[] }) => boolean {
  return ({ steps }) => steps.length >= count;
}

interface StepWithCalls {
  toolCalls: ReadonlyArray<{ toolName: string; invalid?: boolean }>;
}

/** Ends the run after a step with a valid call to one of these tools. */
export function hasToolCall(...toolNames: string[]): (run: { steps: readonly StepWithCalls[] }) => boolean {
  return ({ steps }) =>
    steps.at(-1)?.toolCalls.some((call) => !call.invalid && toolNames.includes(call.toolName)) ?? false;
}
