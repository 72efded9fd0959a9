import {
  canonicalJson,
  compact,
  isRecord,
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

function answerFields({ responseSchema }: Interrupt): Record<string, unknown> {
  return isRecord(responseSchema?.properties) ? responseSchema.properties : {};
}

/** Whether `{ approved }` answers it. */
export function isApproval(interrupt: Interrupt): boolean {
  return interrupt.responseSchema ? 'approved' in answerFields(interrupt) : interrupt.reason !== 'input_required';
}

export function openInterrupt({ id, expiresAt }: Interrupt, call?: AnyToolUIPart): OpenInterrupt {
  return compact({ id, expiresAt: Date.parse(expiresAt ?? '') || undefined, input: call?.input });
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

function payloadFor({ id, input }: OpenInterrupt, reply: MessageBuilder): unknown {
  const call = reply.call(id, 'approval');
  if (!call) return reply.call(id)?.output;
  const approved = call.approval?.approved;
  if (approved === undefined) return undefined;
  return canonicalJson(call.input) === canonicalJson(input) ? { approved } : { approved, editedArgs: call.input };
}

/**
 * An entry for each interrupt that the agent waits for. A new message cancels them all.
 * `lastRaised` covers those whose reply an edit or a regenerate has taken out of the history.
 */
export function resumeEntries(messages: UIMessage[], lastRaised: OpenInterrupt[] = []): ResumeEntry[] | undefined {
  const reply = messages.findLast(({ role }) => role === 'assistant');
  const { interrupts: inHistory = [] } = messageNotes(reply);
  const interrupts = new Map([...lastRaised, ...inHistory].map((interrupt) => [interrupt.id, interrupt]));
  if (interrupts.size === 0) return undefined;

  const answers = reply && reply === messages.at(-1) ? new MessageBuilder(reply) : undefined;
  return Array.from(interrupts.values(), (interrupt) => {
    const mayAnswer = answers && inHistory.includes(interrupt) && (interrupt.expiresAt ?? Infinity) > Date.now();
    const payload = mayAnswer ? payloadFor(interrupt, answers) : undefined;
    return { interruptId: interrupt.id, status: payload === undefined ? 'cancelled' : 'resolved', payload };
  });
}
