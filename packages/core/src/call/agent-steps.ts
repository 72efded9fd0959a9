// A sub-agent's parts lie flat in the reply, after the call that began it. These functions pick them out again.
import type { UIMessagePart } from '../message/ui-message.js';
import { parentCallOf, type AgentPart } from './agent-part.js';
import { getToolCallInfo, isToolUIPart, withToolCallInfo, type AnyToolUIPart } from './tool-part.js';

/** So that a call which has not changed keeps its identity. */
const ownCalls = new WeakMap<AnyToolUIPart, AnyToolUIPart>();

function asOwn(part: UIMessagePart): UIMessagePart {
  if (!isToolUIPart(part)) return (part as AgentPart).data.part;
  if (!ownCalls.has(part)) {
    ownCalls.set(part, { ...part, toolMetadata: withToolCallInfo(part, { parentCallId: undefined }) });
  }
  return ownCalls.get(part)!;
}

/** All that the sub-agent of a call wrote, and all that its own sub-agents did. */
export function partsBelow(parts: readonly UIMessagePart[], toolCallId: string): UIMessagePart[] {
  const parents = new Set<string | undefined>([toolCallId]);
  return parts.filter((part) => {
    const isBelow = parents.has(parentCallOf(part));
    if (isBelow && isToolUIPart(part)) parents.add(part.toolCallId);
    return isBelow;
  });
}

const isFinished = (step: UIMessagePart[]): boolean =>
  step.some((part) => isToolUIPart(part) && getToolCallInfo(part).outcome !== 'stopped');

function stepsOf(parts: readonly UIMessagePart[], toolCallId: string): UIMessagePart[][] {
  const steps: UIMessagePart[][] = [];
  for (const below of partsBelow(parts, toolCallId)) {
    const part = parentCallOf(below) === toolCallId ? asOwn(below) : below;
    if (part.type === 'step-start') steps.push([]);
    steps.at(-1)?.push(part);
  }
  return steps;
}

/** The parts of a call's sub-agent, as if they were a reply of its own. A step that a crash cut off is left out. */
export function agentParts(parts: readonly UIMessagePart[], toolCallId: string): UIMessagePart[] {
  return stepsOf(parts, toolCallId)
    .filter((step, position, steps) => position === steps.length - 1 || isFinished(step))
    .flat();
}

/** The same, without a last step that has to be taken again. */
export function finishedAgentParts(parts: readonly UIMessagePart[], toolCallId: string): UIMessagePart[] {
  return stepsOf(parts, toolCallId).filter(isFinished).flat();
}
