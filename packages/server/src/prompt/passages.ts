import {
  getToolCallInfo,
  getToolName,
  isSettled,
  OUTCOME_TEXT,
  type AnyToolUIPart,
  type ModelMessage,
  type ToolResultOutput,
  type UIMessage,
} from '#core';
import { convertSteps } from './convert-to-model-messages.js';
import { outputOf } from './convert-tool-part.js';
import { keep, keepEntry, keptData, type Amend, type KeptNote } from './kept-data.js';
import { noteMessage } from './notes.js';
import type { ResultLimit } from './shorten.js';

/** A person's message, or one step of a reply, as the model reads it. */
export interface Passage {
  messageId: string;
  role: UIMessage['role'];
  /** How many steps of its message have begun by then. */
  step: number;
  messages: ModelMessage[];
}

export interface PassageOptions extends ResultLimit {
  amend: Amend;
}

export function isUnknownOutcome(output: ToolResultOutput | undefined): boolean {
  return output?.type === 'error-text' && output.value === OUTCOME_TEXT.unknown;
}

/** A result as plain text, for where it cannot be a tool's result. */
export function outputText(output: ToolResultOutput): string {
  if (output.type === 'execution-denied') return `Denied, and did not run. ${output.reason ?? ''}`;
  if (output.type === 'content')
    return output.value.map((item) => (item.type === 'text' ? item.text : '[A file]')).join('\n');
  const text = typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
  return output.type.startsWith('error') ? `Error: ${text}` : text;
}

async function lateNews(part: AnyToolUIPart, options: ResultLimit): Promise<Omit<KeptNote, 'step'>[]> {
  const output = await outputOf(part, options);
  if (!output) return [];
  const call = `${getToolName(part)} with ${JSON.stringify(part.input)}`;
  // Quoted, so that a tool's text cannot pass for the person's.
  const result = JSON.stringify(outputText(output));
  const text = `[The call to ${call}, whose outcome was unknown, has since ended. The tool's result: ${result}]`;
  return [{ toolCallId: part.toolCallId, text }];
}

/** A branch's passages, and the late results that the model has yet to be told of. */
export async function readPassages(
  branch: UIMessage[],
  { amend, tools, maxToolResultLength }: PassageOptions,
): Promise<{ passages: Passage[]; news: Array<Omit<KeptNote, 'step'>> }> {
  const passages: Passage[] = [];
  const late = new Map<string | undefined, AnyToolUIPart>();
  for (const message of branch) {
    const { id: messageId, role } = message;
    const kept = keptData(message);
    const steps = await convertSteps(message, {
      tools,
      maxToolResultLength,
      allowSystemInMessages: true,
      onMapped: ({ toolCallId }, output) => amend(messageId, keepEntry(`mapped:${toolCallId}`, output)),
      mapped: ({ toolCallId }) => kept[`mapped:${toolCallId}`],
      alreadyRead(part) {
        const read = kept[`read:${part.toolCallId}`];
        if (isUnknownOutcome(read) && isSettled(part) && !getToolCallInfo(part).outcome)
          late.set(part.toolCallId, part);
        return read;
      },
    });
    for (const { step, text, toolCallId } of kept.notes?.toReversed() ?? []) {
      if (steps[step]?.unshift(noteMessage(text))) late.delete(toolCallId);
    }
    for (const [step, messages] of steps.entries()) passages.push({ messageId, role, step, messages });
  }
  const news = await Promise.all([...late.values()].map((part) => lateNews(part, { tools, maxToolResultLength })));
  return { passages, news: news.flat() };
}
