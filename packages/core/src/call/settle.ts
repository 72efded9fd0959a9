import type { MessageBuilder } from '../message/message-builder.js';
import {
  getToolCallInfo,
  isPageCall,
  isToolUIPart,
  toolCallsOf,
  withToolCallInfo,
  type AnyToolUIPart,
  type ToolOutcome,
} from './tool-part.js';
import { callAfter } from './answers.js';
import { whoActs } from './call-rules.js';
import { isSettled } from './tool-states.js';
import type { TextChunk, ToolChunk } from '../protocol/ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';

// Kept apart from the other texts, and `endingChunks` from `settleChunks`, so that the hook's first load has only this one.
const SKIPPED_TEXT = 'Skipped: the person moved on without answering, so this call did not run.';

/** What the model reads as the result of a call that ended without one. */
export const OUTCOME_TEXT: Record<ToolOutcome, string> = {
  skipped: SKIPPED_TEXT,
  withdrawn: 'The person withdrew the request for approval, so this call did not run.',
  expired: 'The approval request expired, so this call did not run.',
  stopped: 'The reply was cut short before this call ran.',
  unknown:
    'Outcome unknown: this call began, but its result was lost. It may have taken effect. Check before repeating it.',
};

function endingChunks(part: AnyToolUIPart, outcome: ToolOutcome, text: string): ToolChunk[] {
  const { toolCallId, approval } = part;
  if (approval?.approved === false) return [{ type: 'tool-output-denied', toolCallId }];

  const toolMetadata = withToolCallInfo(part, { outcome });
  if (part.state !== 'approval-requested') {
    return [{ type: 'tool-output-error', toolCallId, errorText: text, toolMetadata }];
  }
  return [
    { type: 'tool-approval-response', approvalId: part.approval.id, approved: false, reason: text },
    { type: 'tool-output-denied', toolCallId, toolMetadata },
  ];
}

/** The chunks that end an open call. */
export function settleChunks(part: AnyToolUIPart, outcome: ToolOutcome, text = OUTCOME_TEXT[outcome]): ToolChunk[] {
  return endingChunks(part, outcome, text);
}

/** A message that the person has moved on from, with its open calls ended, other than those that outlive a turn. */
export function withCallsSkipped(message: UIMessage): UIMessage {
  const parts = message.parts.map((part) => {
    if (!isToolUIPart(part)) return part;
    const actor = whoActs(part);
    const isSkipped = actor !== undefined && actor !== 'approvers' && actor !== 'app' && actor !== 'agent';
    return isSkipped ? callAfter(part, endingChunks(part, 'skipped', SKIPPED_TEXT)) : part;
  });
  return parts.every((part, position) => part === message.parts[position]) ? message : { ...message, parts };
}

export function hasExpired(part: AnyToolUIPart): boolean {
  return part.state === 'approval-requested' && (getToolCallInfo(part).expiresAt ?? Infinity) <= Date.now();
}

/** The chunks that end every open call of a message. A call stays open where `outcomeOf` gives nothing. */
export function settleOpenCalls(
  message: UIMessage | undefined,
  outcomeOf: (part: AnyToolUIPart) => ToolOutcome | undefined,
): ToolChunk[] {
  return toolCallsOf(message).flatMap((part) => {
    const outcome = !isSettled(part) && outcomeOf(part);
    return outcome ? settleChunks(part, outcome) : [];
  });
}

/** The chunks that end the text and reasoning that is still open. */
export function textEndings({ openText }: MessageBuilder): TextChunk[] {
  return (['text', 'reasoning'] as const).flatMap((kind) =>
    Array.from(openText[kind].keys(), (id): TextChunk => ({ type: `${kind}-end`, id })),
  );
}

/** A message whose text is no longer marked as streaming. */
export function withTextDone(message: UIMessage): UIMessage {
  const isOpen = (part: UIMessage['parts'][number]): boolean => 'text' in part && part.state === 'streaming';
  if (!message.parts.some(isOpen)) return message;
  const parts = message.parts.map((part) => (isOpen(part) ? { ...part, state: 'done' } : part));
  return { ...message, parts } as UIMessage;
}

/** The parts that a retry keeps: every step up to the last one that called a tool. */
export function finishedSteps({ parts }: UIMessage): UIMessage['parts'] {
  const lastCall = parts.findLastIndex(
    (part) => isToolUIPart(part) && !isPageCall(part) && getToolCallInfo(part).outcome !== 'stopped',
  );
  if (lastCall === -1) return [];
  const nextStep = parts.findIndex((part, position) => position > lastCall && part.type === 'step-start');
  return nextStep === -1 ? parts : parts.slice(0, nextStep);
}
