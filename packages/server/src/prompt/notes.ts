import type { ModelMessage, UIMessage } from '#core';
import type { PairedHistory } from './pair-calls.js';

const CARRY_ON = '[Your reply was cut off. Go on from exactly where it ends, with no preamble, and repeat none of it.]';
const FINISH_FAILED = "[Your reply to the person's last message failed before it was finished. Finish it now.]";

/** Something that toolchat tells the model. It has the person's role, the only one that every provider takes anywhere. */
export function noteMessage(text: string): ModelMessage {
  return { role: 'user', content: [{ type: 'text', text }] };
}

/** Several providers refuse a prompt that ends with the model's own words, unless they have a call of theirs to finish. */
export function carryOnNote({ messages, owed, decided }: PairedHistory): string | undefined {
  return messages.at(-1)?.role === 'assistant' && owed.length + decided.length === 0 ? CARRY_ON : undefined;
}

/** For a new reply that follows a failed one with no word from the person, as on Retry after the app has posted. */
export function retryNote(history: UIMessage[]): string | undefined {
  const last = history.findLast(({ role, info }) => role === 'user' || info?.model || info?.end);
  return last?.info?.end === 'failed' ? FINISH_FAILED : undefined;
}
