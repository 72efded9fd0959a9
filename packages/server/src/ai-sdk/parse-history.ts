import { isRecord, type Answer, type UIMessage } from '#core';
import { asArray, asRecord, asString, optional } from '../http/fields.js';
import { MAX_ANSWERS, parseAnswer } from '../http/parse-command.js';
import { parseUserMessage } from '../http/parse-message.js';

/** What a whole history asks for. Nothing else in it is believed. */
export interface PostedHistory {
  length: number;
  isRegenerate: boolean;
  /** The last message, if it is the person's. */
  message: UIMessage | undefined;
  /** The message to edit or to regenerate. */
  messageId: string | undefined;
  answers: Answer[];
}

/** The answers in one part. The stored call decides whether they count. */
function answersInPart(part: unknown): unknown[] {
  if (!isRecord(part) || typeof part.toolCallId !== 'string') return [];
  const { toolCallId, state, approval, output, errorText } = part;
  const answers: unknown[] = [];
  if (isRecord(approval) && approval.approved != null) {
    answers.push({ id: approval.id, approved: approval.approved, reason: approval.reason });
  }
  if (state === 'output-available') answers.push({ toolCallId, output });
  if (state === 'output-error') answers.push({ toolCallId, errorText: errorText ?? 'The tool failed.' });
  return answers;
}

export function parseHistory(body: Record<string, unknown>, maxLength: number): PostedHistory {
  const messages = asArray(body.messages, 'messages');
  const last = asRecord(messages.at(-1), 'The last message');
  const isFromUser = last.role !== 'assistant';
  const isRegenerate = body.trigger === 'regenerate-message';
  const reply = isFromUser ? messages.at(-2) : last;
  const hasAnswers = !isRegenerate && isRecord(reply) && reply.role === 'assistant';
  const parts = hasAnswers ? asArray(reply.parts, "A message's parts") : [];
  return {
    length: messages.length,
    isRegenerate,
    message: isFromUser ? parseUserMessage(last, maxLength) : undefined,
    messageId: optional(asString, body.messageId, 'messageId'),
    answers: parts.flatMap(answersInPart).slice(-MAX_ANSWERS).map(parseAnswer),
  };
}
