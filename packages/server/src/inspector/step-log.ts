import type { InspectedStep } from '#core';
import type { ThreadKey } from '../store/chat-store.js';

const MAX_STEPS = 500;
const MAX_LENGTH = 20_000_000;

export interface ReplyKey extends ThreadKey {
  messageId: string;
}

/** The newest steps of one process, in memory. Past either limit, the oldest go. */
export class StepLog {
  readonly #entries = new Map<InspectedStep, { reply: ReplyKey; length: number }>();
  #length = 0;
  #count = 0;

  add(reply: ReplyKey, fields: Pick<InspectedStep, 'model' | 'agentPath' | 'request'>): InspectedStep {
    const step = { id: ++this.#count, ...fields, reasoning: '', text: '', calls: [], errors: [] };
    this.#entries.set(step, { reply, length: 0 });
    this.charge(step, JSON.stringify(step).length);
    return step;
  }

  /** Counts characters that a step has gained. */
  charge(step: InspectedStep, length: number): void {
    const entry = this.#entries.get(step);
    if (!entry) return;
    entry.length += length;
    this.#length += length;
    for (const oldest of this.#entries.keys()) {
      if (this.#entries.size <= MAX_STEPS && this.#length <= MAX_LENGTH) break;
      this.#remove(oldest);
    }
  }

  stepsOf({ owner, id, messageId }: ReplyKey): InspectedStep[] {
    return [...this.#entries].flatMap(([step, { reply }]) =>
      reply.owner === owner && reply.id === id && reply.messageId === messageId ? [step] : [],
    );
  }

  /** Drops the steps of one thread, or without an id those of all the owner's. */
  forget(owner: string, id?: string): void {
    for (const [step, { reply }] of this.#entries) {
      if (reply.owner === owner && (id === undefined || reply.id === id)) this.#remove(step);
    }
  }

  #remove(step: InspectedStep): void {
    this.#length -= this.#entries.get(step)?.length ?? 0;
    this.#entries.delete(step);
  }
}
