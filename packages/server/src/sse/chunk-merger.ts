import { MAX_DELTA_LENGTH, type UIMessageChunk } from '../../../core/src/message/ui-chunk.js';

/** Short of 50 ms, to leave room for a late timer. */
const HOLD_MS = 44;

type Delta = Extract<UIMessageChunk, { type: `${string}-delta` }>;

export interface ChunkMerger {
  push(chunk: UIMessageChunk): void;
  /** Passes on whatever is held, and stops the timer. */
  flush(): void;
}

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
export function createChunkMerger(onChunk: (chunk: UIMessageChunk) => void): ChunkMerger {
  let held: Delta | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isPartStart = true;

  function release(): void {
    const chunk = held;
    held = undefined;
    if (chunk) onChunk(chunk);
  }

  function tick(): void {
    timer = held && setTimeout(tick, HOLD_MS);
    release();
  }

  return {
    push(chunk) {
      if (!isDelta(chunk)) {
        release();
        isPartStart = true;
        return onChunk(chunk);
      }
      if (held && append(held, chunk)) return;
      release();
      if (timer && !isPartStart) {
        held = { ...chunk };
        return;
      }
      // Some providers open a part with an empty delta, which is not the first token.
      isPartStart &&= (chunk.type === 'tool-input-delta' ? chunk.inputTextDelta : chunk.delta) === '';
      timer ??= setTimeout(tick, HOLD_MS);
      onChunk(chunk);
    },
    flush() {
      clearTimeout(timer);
      timer = undefined;
      release();
    },
  };
}
