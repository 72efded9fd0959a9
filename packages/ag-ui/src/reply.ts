import { MessageBuilder, toolCallsOf, type UIMessage, type UIMessageChunk } from '#core';
import { messageNotes, type MessageNotes } from './notes.js';

export function notesChunk(agUi: MessageNotes): UIMessageChunk {
  return { type: 'message-metadata', messageMetadata: { agUi } };
}

/** The reply that one run adds a step to. */
export class Reply {
  readonly builder: MessageBuilder;
  #hasBegun = false;
  #unsent: UIMessageChunk[] = [];

  constructor(private readonly base: UIMessage) {
    this.builder = new MessageBuilder(base);
  }

  write(...chunks: UIMessageChunk[]): void {
    this.#begin();
    for (const chunk of chunks) {
      this.builder.apply(chunk);
      this.#unsent.push(chunk);
    }
  }

  /** Waits for the first content, so that a run that fails before any leaves the message and answers for a retry. */
  #begin(): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.write({ type: 'start', messageId: this.base.id });
    if (messageNotes(this.base).interrupts?.length) this.write(notesChunk({ interrupts: [] }));
    for (const { state, approval, toolCallId } of toolCallsOf(this.base)) {
      if (state === 'approval-responded' && !approval.approved) this.write({ type: 'tool-output-denied', toolCallId });
    }
    this.write({ type: 'start-step' });
  }

  /** The chunks written since the last time. */
  take(): UIMessageChunk[] {
    return this.#unsent.splice(0);
  }
}
