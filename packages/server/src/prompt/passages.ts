import {
  getToolCallInfo,
  isPageCall,
  isToolUIPart,
  type AnyToolUIPart,
  type ModelMessage,
  type PageContext,
  type ToolResultOutput,
  type UIMessage,
} from '#core';
import { convertSteps, partsOf } from './convert-to-model-messages.js';
import { keepEntry, keptData, type Amend, type KeptNote, type Standing } from './kept-data.js';
import { pendingOutput, standingRead } from './news.js';
import { noteMessage } from './notes.js';
import type { Screen } from './page-context.js';
import type { ResultLimit } from './shorten.js';

/** A person's message, or one step of a reply, as the model reads it. */
export interface Passage {
  messageId: string;
  role: UIMessage['role'];
  /** How many steps of its message have begun by then. */
  step: number;
  /** What the model was told before the step. These are in `messages` too. */
  notes?: KeptNote[];
  messages: ModelMessage[];
  /** What the model knows to be on screen by the end of the message. A step of this run leaves that as it was. */
  context?: PageContext;
}

export interface PassageOptions extends ResultLimit {
  amend: Amend;
  /** The message whose open calls are the loop's own. */
  replyId: string;
  onReopened: (toolCallId: string) => void;
}

/** A message's passages. `heard` learns how its calls, and those that it has news of, stand for the model. */
export async function readPassages(
  message: UIMessage,
  heard: Map<string, Standing>,
  screen: Screen,
  options: PassageOptions,
): Promise<Passage[]> {
  const { amend, tools, maxToolResultLength } = options;
  const { id: messageId, role } = message;
  const isReply = messageId === options.replyId;
  const kept = keptData(message);

  function alreadyRead(part: AnyToolUIPart): ToolResultOutput | undefined {
    const read = kept[`read:${part.toolCallId}`] ?? (isReply ? undefined : pendingOutput(part));
    // Only on another branch can the thread have moved on from this reply, and here its calls get their results.
    if (isReply && read && standingRead(read) === 'pending') {
      options.onReopened(part.toolCallId);
      return undefined;
    }
    if (read) heard.set(part.toolCallId, standingRead(read));
    return read;
  }

  // The model hears only as news of a page's call, and of a result that came too late for its sub-agent to report.
  for (const part of partsOf(message).filter(isToolUIPart)) {
    if (isPageCall(part)) heard.set(part.toolCallId, 'pending');
    else if (getToolCallInfo(part).isLate) heard.set(part.toolCallId, 'unknown');
  }

  const steps = await convertSteps(
    message,
    {
      tools,
      maxToolResultLength,
      allowSystemInMessages: true,
      onMapped: ({ toolCallId }, output) => amend(messageId, keepEntry(`mapped:${toolCallId}`, output)),
      mapped: ({ toolCallId }) => kept[`mapped:${toolCallId}`],
      alreadyRead,
    },
    screen,
  );
  const { context } = screen;
  return steps.map((messages, step) => {
    const notes = kept.notes?.filter((note) => note.step === step);
    if (!notes?.length) return { messageId, role, step, context, messages };
    for (const { call } of notes) if (call) heard.set(call.id, call.standing);
    return {
      messageId,
      role,
      step,
      context,
      notes,
      messages: [...notes.map(({ text }) => noteMessage(text)), ...messages],
    };
  });
}
