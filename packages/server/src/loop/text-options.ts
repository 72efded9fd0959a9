import {
  isRecord,
  RunError,
  toolCallsOf,
  type AnyToolUIPart,
  type ModelMessage,
  type ToolSet,
  type UIMessage,
} from '#core';
import { SignedApprovals, type SigningSettings } from '../approval/signed-approvals.js';
import { convertToModelMessages, partsOf } from '../prompt/convert-to-model-messages.js';
import { carryOnNote, noteMessage } from '../prompt/notes.js';
import { pairCalls } from '../prompt/pair-calls.js';
import { GrowingList } from './loop-input.js';
import type { FinishEvent } from './results.js';
import { driveLoop } from './drive-loop.js';
import type { Loop } from './loop.js';
import type { LoopSettings } from './settings.js';

/** The options of `generateText` and `streamText`. Give either `prompt` or `messages`. */
export interface TextOptions<Tools extends ToolSet = ToolSet> extends LoopSettings<Tools>, SigningSettings {
  /** One user message. */
  prompt?: string;
  /** The conversation so far, as the model reads it or as the browser shows it. */
  messages?: readonly ModelMessage[] | readonly UIMessage[];
  /** Accepts the role `system` in `messages`. Leave it off for messages that a browser sent. */
  allowSystemInMessages?: boolean;
  abortSignal?: AbortSignal;
}

export function uiMessagesOf({ messages }: TextOptions): readonly UIMessage[] | undefined {
  return Array.isArray(messages) && messages.some((message) => isRecord(message) && 'parts' in message)
    ? (messages as readonly UIMessage[])
    : undefined;
}

/** The reply that the loop extends, if the messages end with one. */
export function continuedReply(options: TextOptions): UIMessage | undefined {
  const last = uiMessagesOf(options)?.at(-1);
  return last?.role === 'assistant' ? { ...last, parts: partsOf(last) } : undefined;
}

export function callsById(reply: UIMessage | undefined): Map<string, AnyToolUIPart> | undefined {
  return reply && new Map(toolCallsOf(reply).map((call) => [call.toolCallId, call]));
}

function problemWith(message: ModelMessage | undefined, options: TextOptions): string | undefined {
  const content: unknown = message?.content;
  const isText = typeof content === 'string';
  const isParts = Array.isArray(content) && content.every((part) => isRecord(part) && typeof part.type === 'string');
  switch (message?.role) {
    case 'system':
      if (!options.allowSystemInMessages) return 'is a system message. Use instructions, or set allowSystemInMessages';
      return isText ? undefined : 'needs a string as its content';
    case 'user':
    case 'assistant':
      return isText || isParts ? undefined : 'needs a string or a list of parts as its content';
    case 'tool':
      return isParts ? undefined : 'needs a list of parts as its content';
    default:
      return 'needs the role user, assistant or tool';
  }
}

async function readMessages(options: TextOptions): Promise<ModelMessage[]> {
  const { prompt, messages } = options;
  if (typeof prompt === 'string' && prompt && !messages) return [{ role: 'user', content: prompt }];

  const uiMessages = uiMessagesOf(options);
  const read = uiMessages
    ? await convertToModelMessages(uiMessages, options)
    : (messages as ModelMessage[] | undefined);
  if (prompt !== undefined || !Array.isArray(read) || read.length === 0) {
    throw new RunError('invalid_options', 'Give either prompt, as text, or messages, as a list. It must not be empty.');
  }
  read.forEach((message, index) => {
    const problem = problemWith(message, options);
    if (problem) throw new RunError('invalid_options', `messages[${index}] ${problem}.`);
  });
  return read;
}

/** Drives the loop on messages that the app keeps, and which may therefore have been tampered with. */
export function driveSigned(loop: Loop, options: TextOptions): Promise<FinishEvent> {
  return driveLoop(loop, async () => {
    loop.approvals = new SignedApprovals(options);
    const history = pairCalls(await readMessages(options));
    const note = continuedReply(options)?.info?.end && carryOnNote(history);
    return { history, messages: new GrowingList(note ? [...history.messages, noteMessage(note)] : history.messages) };
  });
}
