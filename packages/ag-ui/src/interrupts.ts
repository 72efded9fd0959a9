import {
  compact,
  isRecord,
  isSameJson,
  MessageBuilder,
  withToolCallInfo,
  type AnyToolUIPart,
  type JSONSchema,
  type ToolCallInfo,
  type ToolChunk,
  type UIMessage,
} from '#core';
import { messageNotes, withCallNotes, type OpenInterrupt } from './notes.js';
import type { Interrupt, ResumeEntry } from './protocol.js';

const REASON_FIELDS = ['reason', 'feedback', 'comment', 'message'];

function answerFields({ responseSchema }: Interrupt): Record<string, unknown> {
  return isRecord(responseSchema?.properties) ? responseSchema.properties : {};
}

/** Whether `{ approved }` answers it. */
export function isApproval(interrupt: Interrupt): boolean {
  return interrupt.responseSchema ? 'approved' in answerFields(interrupt) : interrupt.reason !== 'input_required';
}

function reasonField(interrupt: Interrupt): string | undefined {
  const listed = REASON_FIELDS.find((name) => name in answerFields(interrupt));
  return listed ?? (interrupt.responseSchema?.additionalProperties === false ? undefined : 'reason');
}

export function openInterrupt(interrupt: Interrupt, call?: AnyToolUIPart): OpenInterrupt {
  const { id, expiresAt, isCustomEvent } = interrupt;
  const approval = call && { input: call.input, reasonField: reasonField(interrupt) };
  return compact({ id, expiresAt: Date.parse(expiresAt ?? '') || undefined, isCustomEvent, ...approval });
}

/** What the approval card needs. An agent offers editing by listing `editedArgs` in its schema. */
export function approvalInfo(interrupt: Interrupt): ToolCallInfo {
  const inputSchema = answerFields(interrupt).editedArgs as JSONSchema | undefined;
  return compact({ awaitsApproval: true, inputSchema, expiresAt: openInterrupt(interrupt).expiresAt });
}

/** Any other interrupt is shown as a call to a browser tool named `interrupt`, which makes it a question. */
export function questionChunk({ id, reason, message, responseSchema, metadata }: Interrupt): ToolChunk {
  const outputSchema = responseSchema ?? { type: reason === 'confirmation' ? 'boolean' : 'string' };
  const toolMetadata = withToolCallInfo({}, { answeredBy: 'browser', outputSchema });
  return {
    type: 'tool-input-available',
    toolCallId: id,
    toolName: 'interrupt',
    input: compact({ message, reason, metadata }),
    toolMetadata: withCallNotes({ toolMetadata }, { isInterrupt: true }),
  };
}

function answerTo({ id, input, reasonField: field }: OpenInterrupt, reply: MessageBuilder): Partial<ResumeEntry> {
  const call = reply.call(id, 'approval');
  if (!call) return { payload: reply.call(id)?.output };
  const { approved, reason } = call.approval ?? {};
  if (approved === undefined) return {};
  const isEdited = !isSameJson(call.input, input);
  const payload = { approved, ...(isEdited && { editedArgs: call.input }) };
  if (!reason) return { payload };
  return field ? { payload: { ...payload, [field]: reason } } : { payload, metadata: { reason } };
}

export const lastInterrupts = (messages: UIMessage[]): OpenInterrupt[] =>
  messageNotes(messages.findLast(({ role }) => role === 'assistant')).interrupts ?? [];

/**
 * An entry for each interrupt that the agent waits for. A new message cancels them all.
 * `lastRaised` covers those whose reply an edit or a regenerate has taken out of the history.
 */
export function resumeEntries(messages: UIMessage[], lastRaised: OpenInterrupt[] = []): ResumeEntry[] | undefined {
  const reply = messages.findLast(({ role }) => role === 'assistant');
  const inHistory = lastInterrupts(messages);
  const interrupts = new Map(
    [...lastRaised, ...inHistory].map((interrupt) => [interrupt.agentId ?? interrupt.id, interrupt]),
  );
  if (interrupts.size === 0) return undefined;

  const answers = reply && reply === messages.at(-1) ? new MessageBuilder(reply) : undefined;
  return Array.from(interrupts, ([interruptId, interrupt]) => {
    const mayAnswer = answers && inHistory.includes(interrupt) && (interrupt.expiresAt ?? Infinity) > Date.now();
    const answer = mayAnswer ? answerTo(interrupt, answers) : {};
    return { interruptId, status: answer.payload === undefined ? 'cancelled' : 'resolved', ...answer };
  });
}
