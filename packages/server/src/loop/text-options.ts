import { isRecord, RunError, type ModelMessage, type ToolSet, type UIMessage } from '#core';
import { SignedApprovals, type SigningSettings } from '../approval/signed-approvals.js';
import { convertToModelMessages } from '../prompt/convert-to-model-messages.js';
import type { FinishEvent } from './results.js';
import { runLoop } from './run-loop.js';
import type { Run } from './run.js';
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

/** Runs the loop on messages that the app keeps, and which may therefore have been tampered with. */
export function runSigned(run: Run, options: TextOptions): Promise<FinishEvent> {
  return runLoop(run, async () => {
    run.approvals = new SignedApprovals(options);
    return { messages: await readMessages(options) };
  });
}
