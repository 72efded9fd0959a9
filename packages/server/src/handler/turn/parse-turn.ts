import { generateId, isRecord, type Answer, type Intent, type OutputAnswer, type UIMessage } from '#core';
import { asArray, asBoolean, asId, asRecord, asString, optional } from '../../http/read-body.js';
import { refusal } from '../../http/refusal.js';
import { parseUserMessage } from './parse-message.js';

const MAX_ANSWERS = 1000;
const MAX_REASON_LENGTH = 10_000;

/** What a request asks for, whichever client sent it. */
export interface Turn {
  threadId: string;
  revision?: string | null;
  intent?: Intent;
  answers: Answer[];
  /** Present when the request carried a whole history. */
  history?: {
    length: number;
    /** For a regenerate, the message that the new reply is to follow. */
    lastMessage?: UIMessage;
  };
}

type Fields = Record<string, unknown>;

export function parseOutputAnswer(value: unknown): OutputAnswer {
  const answer = asRecord(value, 'An answer');
  const toolCallId = asString(answer.toolCallId, "An answer's toolCallId");
  if (answer.errorText == null) return { toolCallId, output: answer.output ?? null };
  return { toolCallId, errorText: asString(answer.errorText, "An answer's errorText") };
}

function parseAnswer(value: unknown): Answer {
  const answer = asRecord(value, 'An answer');
  if ('toolCallId' in answer) return parseOutputAnswer(answer);
  return {
    id: asString(answer.id, "A decision's id"),
    approved: asBoolean(answer.approved, "A decision's approved"),
    reason: answer.reason == null ? undefined : asString(answer.reason, "A decision's reason", MAX_REASON_LENGTH),
    input: answer.input,
    allowSimilar: optional(asBoolean, answer.allowSimilar, "A decision's allowSimilar"),
  };
}

export function answerList(value: unknown): unknown[] {
  const answers = optional(asArray, value, 'answers') ?? [];
  if (answers.length > MAX_ANSWERS) throw refusal('too_large', `A request can hold at most ${MAX_ANSWERS} answers.`);
  return answers;
}

function parseIntent(value: unknown, maxLength: number): Intent {
  const intent = asRecord(value, 'intent');
  if (intent.type === 'message') {
    const replaces = optional(asString, intent.replaces, 'replaces');
    return { type: 'message', message: parseUserMessage(intent.message, maxLength), replaces };
  }
  if (intent.type !== 'regenerate')
    throw refusal('bad_request', 'An intent\'s type must be "message" or "regenerate".');
  const messageId = optional(asString, intent.messageId, 'messageId');
  return { type: 'regenerate', id: asId(intent.id, "The intent's id"), messageId };
}

/** The answers in one part of a posted history. The stored call decides whether they count. */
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

/** Takes the intents from the AI SDK's whole-history body, and believes nothing else in it. */
function parseHistoryBody(body: Fields, maxLength: number): Omit<Turn, 'threadId'> {
  const messages = asArray(body.messages, 'messages');
  const last = asRecord(messages.at(-1), 'The last message');
  const messageId = optional(asString, body.messageId, 'messageId');
  const history = { length: messages.length };
  const isFromUser = last.role !== 'assistant';

  if (body.trigger === 'regenerate-message') {
    const lastMessage = isFromUser ? parseUserMessage(last, maxLength) : undefined;
    return {
      intent: { type: 'regenerate', id: generateId(), messageId },
      answers: [],
      history: { ...history, lastMessage },
    };
  }

  const reply = isFromUser ? messages.at(-2) : last;
  const parts = isRecord(reply) && reply.role === 'assistant' ? asArray(reply.parts, "A message's parts") : [];
  const answers = parts.flatMap(answersInPart).slice(-MAX_ANSWERS).map(parseAnswer);
  if (!isFromUser) return { answers, history };
  const message = parseUserMessage(last, maxLength);
  return { intent: { type: 'message', message, replaces: messageId }, answers, history };
}

export function parseTurn(body: Fields, maxLength: number): Turn {
  const threadId = asId(body.id, 'The thread id');
  if (body.intent == null && body.answers == null) return { threadId, ...parseHistoryBody(body, maxLength) };

  const revision = body.revision === null ? null : optional(asString, body.revision, 'revision');
  const intent = body.intent == null ? undefined : parseIntent(body.intent, maxLength);
  return { threadId, revision, intent, answers: answerList(body.answers).map(parseAnswer) };
}
