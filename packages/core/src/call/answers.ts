import type { Answer } from '../protocol/wire.js';
import { MessageBuilder } from '../message/message-builder.js';
import type { AnyToolUIPart } from './tool-part.js';
import { whoActs } from './call-rules.js';
import type { ToolChunk } from '../protocol/ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';

/** The call that an answer is for, in whatever state. */
export function answeredCall(builder: MessageBuilder, answer: Answer): AnyToolUIPart | undefined {
  return 'toolCallId' in answer ? builder.call(answer.toolCallId) : builder.call(answer.id, 'approval');
}

/** Whether the call still waits for this kind of answer. */
export function takesAnswer(part: AnyToolUIPart | undefined, answer: Answer): part is AnyToolUIPart {
  return part !== undefined && whoActs(part) === ('toolCallId' in answer ? 'browser' : 'person');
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

/** A message with each answer applied that its call still waits for, and those answers. */
export function applyAnswers(message: UIMessage, answers: Answer[]): { message: UIMessage; taken: Answer[] } {
  if (answers.length === 0) return { message, taken: [] };
  const builder = new MessageBuilder(message);
  const taken: Answer[] = [];
  for (const answer of answers) {
    if (!takesAnswer(answeredCall(builder, answer), answer)) continue;
    builder.apply(answerChunk(answer));
    taken.push(answer);
  }
  return { message: builder.snapshot(), taken };
}
