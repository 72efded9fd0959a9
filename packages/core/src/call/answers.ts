import type { Answer } from '../protocol/wire.js';
import type { MessageBuilder } from '../message/message-builder.js';
import { reduceToolPart } from './reduce-tool-part.js';
import { isToolUIPart, type AnyToolUIPart } from './tool-part.js';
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
  if ('output' in answer) {
    return { type: 'tool-output-available', toolCallId: answer.toolCallId, output: answer.output };
  }
  if ('errorText' in answer) {
    return { type: 'tool-output-error', toolCallId: answer.toolCallId, errorText: answer.errorText };
  }
  const { id, approved, reason, input } = answer;
  return { type: 'tool-approval-response', approvalId: id, approved, reason, input };
}

/** Names a call, by its own id or by that of its approval. */
export type CallName = { toolCallId: string } | { id: string };

export const isNamed = (part: AnyToolUIPart, name: CallName): boolean =>
  'toolCallId' in name ? part.toolCallId === name.toolCallId : part.approval?.id === name.id;

/** A call after chunks that decide or end it. */
export function callAfter(part: AnyToolUIPart, chunks: ToolChunk[]): AnyToolUIPart {
  return chunks.reduce(
    (call, chunk) => (chunk.type === 'tool-input-delta' ? call : reduceToolPart(call, chunk)!),
    part,
  );
}

/** A message with each answer applied that its call still waits for, and those answers. */
export function applyAnswers(message: UIMessage, answers: Answer[]): { message: UIMessage; taken: Answer[] } {
  let { parts } = message;
  const taken: Answer[] = [];
  for (const answer of answers) {
    const position = parts.findLastIndex((part) => isToolUIPart(part) && isNamed(part, answer));
    const part = parts[position] as AnyToolUIPart | undefined;
    if (!takesAnswer(part, answer)) continue;
    parts = parts.with(position, callAfter(part, [answerChunk(answer)]));
    taken.push(answer);
  }
  return { message: taken.length > 0 ? { ...message, parts } : message, taken };
}
