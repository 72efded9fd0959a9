import { MAX_DELTA_LENGTH, type UIMessageChunk } from '#core';

/** Short of 50 ms, to leave room for a late timer. */
const HOLD_MS = 44;

type Delta = Extract<UIMessageChunk, { type: `${string}-delta` }>;

const isDelta = (chunk: UIMessageChunk): chunk is Delta =>
  chunk.type === 'text-delta' || chunk.type === 'tool-input-delta' || chunk.type === 'reasoning-delta';

/** Adds `next` to `held` if both belong to one part, and says whether it did. */
function append(held: Delta, next: Delta): boolean {
  if (held.type === 'tool-input-delta') {
    if (next.type !== held.type || next.toolCallId !== held.toolCallId) return false;
    if (held.inputTextDelta.length >= MAX_DELTA_LENGTH) return false;
    held.inputTextDelta += next.inputTextDelta;
    return true;
  }
  if (next.type !== held.type || next.id !== held.id || held.delta.length >= MAX_DELTA_LENGTH) return false;
  held.delta += next.delta;
  if (next.providerMetadata) held.providerMetadata = next.providerMetadata;
  return true;
}

/** Joins a part's deltas, since each event costs both ends far more than its text. A delta after a pause is never held. */
export class ChunkMerger {
  #held: Delta | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  #isPartStart = true;

  constructor(private readonly onChunk: (chunk: UIMessageChunk) => void) {}

  push(chunk: UIMessageChunk): void {
    if (!isDelta(chunk)) {
      this.#release();
      this.#isPartStart = true;
      return this.onChunk(chunk);
    }
    if (this.#held && append(this.#held, chunk)) return;
    this.#release();
    if (this.#timer && !this.#isPartStart) {
      this.#held = { ...chunk };
      return;
    }
    // Some providers open a part with an empty delta, which is not the first token.
    this.#isPartStart &&= (chunk.type === 'tool-input-delta' ? chunk.inputTextDelta : chunk.delta) === '';
    this.#timer ??= this.#startTimer();
    this.onChunk(chunk);
  }

  /** Passes on whatever is held, and stops the timer. */
  flush(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#release();
  }

  #startTimer(): ReturnType<typeof setInterval> {
    return setInterval(() => (this.#held ? this.#release() : this.flush()), HOLD_MS);
  }

  #release(): void {
    const chunk = this.#held;
    this.#held = undefined;
    if (chunk) this.onChunk(chunk);
  }
}
