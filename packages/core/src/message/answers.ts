import type { Answer } from '../http/wire.js';
import { toolCallsOf, type AnyToolUIPart } from './tool-part.js';
import { awaitsOutput } from './tool-states.js';
import type { ToolChunk } from './ui-chunk.js';
import type { UIMessage } from './ui-message.js';

/** The call that an answer is for, in whatever state. */
export function answeredCall(message: UIMessage | undefined, answer: Answer): AnyToolUIPart | undefined {
  return toolCallsOf(message).findLast((part) =>
    'toolCallId' in answer ? part.toolCallId === answer.toolCallId : part.approval?.id === answer.id,
  );
}

/** Whether the call still waits for this kind of answer. */
export function takesAnswer(part: AnyToolUIPart | undefined, answer: Answer): part is AnyToolUIPart {
  if (!part) return false;
  return 'toolCallId' in answer ? awaitsOutput(part) : part.state === 'approval-requested';
}

export function answerChunk(answer: Answer): ToolChunk {
  if ('output' in answer)
    return { type: 'tool-output-available', toolCallId: answer.toolCallId, output: answer.output };
  if ('errorText' in answer) {
    return { type: 'tool-output-error', toolCallId: answer.toolCallId, errorText: answer.errorText };
  }
  const { id, approved, reason, input } = answer;
  return { type: 'tool-approval-response', approvalId: id, approved, reason, input };
}
