import { rulesFor } from '../prompt/provider-rules.js';
import { withReplayInfo } from '../prompt/replay-info.js';
import type { LanguageModel, ModelPart, ModelPartOf, PartReader } from './language-model.js';

const OPENING = '<think>';
const CLOSING = '</think>';
const REASONING_ID = 'think-tag';

/** How many characters at the end of `text` may be the start of the closing tag. */
function openEnd(text: string): number {
  const start = text.lastIndexOf('<');
  return start >= 0 && CLOSING.startsWith(text.slice(start)) ? text.length - start : 0;
}

/**
 * Passes a response on, with a `<think>` block at the very start of its text as reasoning. Local servers leave it there.
 * Text is held back only while it may still be a tag, and `finish` lets the rest go.
 */
export class ThinkTagReader implements PartReader {
  #state: 'before' | 'inside' | 'after' | 'done' = 'before';
  #start: ModelPartOf<'text-start'> | undefined;
  #held = '';
  #textId = '';
  readonly #isUnsigned: boolean;

  constructor(
    private readonly into: PartReader,
    model: LanguageModel,
  ) {
    this.#isUnsigned = rulesFor(model).reasoning === 'plain';
  }

  read(part: ModelPart): void {
    // Metadata makes the loop record whose reasoning it is, so that no other model is sent it.
    if (this.#isUnsigned && part.type === 'reasoning-start') part = { providerMetadata: {}, ...part };
    if (this.#state === 'done') return this.into.read(part);

    if (part.type === 'text-start' && this.#state === 'before' && !this.#start) this.#start = part;
    else if (part.type === 'text-delta' && !part.providerMetadata) this.#readText(part);
    else {
      const isAside = part.type === 'raw' || part.type === 'ping' || part.type === 'response-metadata';
      const hasTextBegun = this.#start || this.#held || this.#state !== 'before' || part.type === 'text-delta';
      if (hasTextBegun && !isAside) this.finish();
      this.into.read(part);
    }
  }

  #readText({ id, delta }: ModelPartOf<'text-delta'>): void {
    this.#textId = id;
    this.#held += delta;
    if (this.#state === 'before') {
      const text = this.#held.trimStart();
      if (!text.startsWith(OPENING)) return OPENING.startsWith(text) ? undefined : this.finish();
      this.#held = text.slice(OPENING.length);
      this.#state = 'inside';
      const providerMetadata = withReplayInfo(undefined, { isInThinkTags: true });
      this.into.read({ type: 'reasoning-start', id: REASONING_ID, providerMetadata });
    }
    if (this.#state === 'inside') {
      const closedAt = this.#held.indexOf(CLOSING);
      if (closedAt < 0) return this.#passReasoning(this.#held.length - openEnd(this.#held));
      this.#endReasoning(closedAt);
      this.#held = this.#held.slice(CLOSING.length);
    }
    this.#held = this.#held.trimStart();
    if (this.#held) this.finish();
  }

  #passReasoning(length: number): void {
    this.into.read({ type: 'reasoning-delta', id: REASONING_ID, delta: this.#held.slice(0, length) });
    this.#held = this.#held.slice(length);
  }

  #endReasoning(length: number): void {
    this.#passReasoning(length);
    this.into.read({ type: 'reasoning-end', id: REASONING_ID });
    this.#state = 'after';
  }

  finish(): void {
    if (this.#state === 'done') return;
    if (this.#state === 'inside') this.#endReasoning(this.#held.length);
    if (this.#start && (this.#held || this.#state === 'before')) this.into.read(this.#start);
    if (this.#held) this.into.read({ type: 'text-delta', id: this.#textId, delta: this.#held });
    this.#state = 'done';
  }
}
