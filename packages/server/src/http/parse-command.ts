import type { Answer, OutputAnswer } from '#core';
import type { Runtime } from '../handler/runtime.js';
import { refusal } from '../refusal.js';
import type { Command, PageInput } from '../thread/commands/command.js';
import { asArray, asBoolean, asId, asRecord, asString, optional } from './fields.js';
import { parsePageTools } from './page-tools.js';
import { parseUserMessage } from './parse-message.js';

export const MAX_ANSWERS = 1000;
const MAX_REASON_LENGTH = 10_000;
/** The fields of a body that are the protocol's, in either of its forms. The rest are the app's. */
const PROTOCOL_FIELDS = new Set(['id', 'command', 'revision', 'pageTools', 'messages', 'trigger', 'messageId']);

export function parseOutputAnswer(value: unknown): OutputAnswer {
  const answer = asRecord(value, 'An answer');
  const toolCallId = asString(answer.toolCallId, "An answer's toolCallId");
  if (answer.errorText == null) return { toolCallId, output: answer.output ?? null };
  return { toolCallId, errorText: asString(answer.errorText, "An answer's errorText") };
}

export const asReason = (value: unknown, name: string): string => asString(value, name, MAX_REASON_LENGTH);

export function parseAnswer(value: unknown): Answer {
  const answer = asRecord(value, 'An answer');
  if ('toolCallId' in answer) return parseOutputAnswer(answer);
  return {
    id: asString(answer.id, "A decision's id"),
    approved: asBoolean(answer.approved, "A decision's approved"),
    reason: optional(asReason, answer.reason, "A decision's reason"),
    input: answer.input,
    allowSimilar: optional(asBoolean, answer.allowSimilar, "A decision's allowSimilar"),
  };
}

export function answerList(value: unknown): unknown[] {
  const answers = optional(asArray, value, 'answers') ?? [];
  if (answers.length > MAX_ANSWERS) throw refusal('too_large', `A request can hold at most ${MAX_ANSWERS} answers.`);
  return answers;
}

/** The app's own fields, which are stored with the turn, and the page's tools. */
export function parsePageInput(posted: Record<string, unknown>, { limits, options }: Runtime): PageInput {
  const body = Object.fromEntries(Object.entries(posted).filter(([field]) => !PROTOCOL_FIELDS.has(field)));
  asString(
    JSON.stringify(body),
    'The JSON of the `body` option',
    Math.max(limits.messageLength, limits.bodyBytes / 32),
  );
  return { body, pageTools: parsePageTools(posted.pageTools, options.pageTools) };
}

/** The command in a body that toolchat's own client posts. */
export function parseCommand(posted: Record<string, unknown>, runtime: Runtime): Command {
  const fields = asRecord(posted.command, 'command');
  const common = { id: asId(fields.id, "The command's id"), ...parsePageInput(posted, runtime) };
  const answers = answerList(fields.answers).map(parseAnswer);
  switch (fields.type) {
    case 'send': {
      const message = parseUserMessage(fields.message, runtime.limits.messageLength);
      const replaces = optional(asId, fields.replaces, 'replaces');
      return { type: 'send', ...common, message, replaces, answers, isKnown: posted.revision != null };
    }
    case 'regenerate':
      return { type: 'regenerate', ...common, messageId: optional(asId, fields.messageId, 'messageId'), answers };
    case 'answer':
      return { type: 'answer', ...common, answers };
    case 'continue':
      return { type: 'continue', ...common, messageId: asId(fields.messageId, 'messageId') };
    case 'advance':
      return { type: 'advance', ...common };
    default:
      throw refusal('bad_request', "A command's type must be send, regenerate, answer, continue or advance.");
  }
}
