import {
  canonicalJson,
  getToolCallInfo,
  getToolName,
  ownValue,
  toolCallsOf,
  type Allowance,
  type AnyToolUIPart,
  type Tool,
  type ToolSet,
  type UIMessage,
} from '#core';
import type { Review, ReviewedCall } from '../loop/turn-host.js';

const REPEATS_UNKNOWN = 'This was tried before, and nobody knows whether it took effect. Approving may do it twice.';
const REPEATS_REPLACED = 'This was already done in another version of this chat. Approving does it again.';
const ALLOWED = 'Allowed in this chat.';

interface ReviewContext {
  tools: ToolSet | undefined;
  allowances: Allowance[];
  /** The current branch, with the reply so far. */
  branch: UIMessage[];
  otherBranches: UIMessage[];
}

function repeatReason(call: ReviewedCall, { branch, otherBranches }: ReviewContext): string | undefined {
  const input = canonicalJson(call.input);
  const sameCalls = (messages: UIMessage[]): AnyToolUIPart[] =>
    messages
      .flatMap(toolCallsOf)
      .filter((part) => getToolName(part) === call.toolName && canonicalJson(part.input) === input);

  const here = sameCalls(branch);
  // A retry copies finished calls to the new branch, where the model can see them.
  const replaced = sameCalls(otherBranches).filter((part) => !here.some((own) => own.toolCallId === part.toolCallId));
  if ([...here, ...replaced].some((part) => getToolCallInfo(part).outcome === 'unknown')) return REPEATS_UNKNOWN;
  return replaced.some((part) => part.state === 'output-available') ? REPEATS_REPLACED : undefined;
}

/** What the thread knows about a call that has an approval rule: that it repeats an action, or that it is allowed. */
export async function reviewCall(call: ReviewedCall, context: ReviewContext): Promise<Review> {
  const reason = repeatReason(call, context);
  if (reason) return { type: 'ask', reason };
  if (!call.asks) return undefined;

  const { allowSimilar } = (ownValue(context.tools, call.toolName) ?? {}) as Partial<Tool>;
  for (const { toolName, input } of context.allowances) {
    if (toolName === call.toolName && (await allowSimilar?.(input, call.input)) === true)
      return { type: 'approve', reason: ALLOWED };
  }
  return undefined;
}
