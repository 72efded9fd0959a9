import type { ModelMessage } from '#core';
import type { PairedHistory } from './pair-calls.js';

const CARRY_ON = '[Your reply was cut off. Go on from exactly where it ends, with no preamble, and repeat none of it.]';

/** Something that toolchat tells the model. It has the person's role, the only one that every provider takes anywhere. */
export function noteMessage(text: string): ModelMessage {
  return { role: 'user', content: [{ type: 'text', text }] };
}

/** Several providers refuse a prompt that ends with the model's own words, unless they have a call of theirs to finish. */
export function carryOnNote({ messages, owed, decided }: PairedHistory): string | undefined {
  return messages.at(-1)?.role === 'assistant' && owed.length + decided.length === 0 ? CARRY_ON : undefined;
}
