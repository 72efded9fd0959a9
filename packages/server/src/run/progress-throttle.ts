import type { UIMessageChunk } from '#core';

const SHORTEST_PAUSE_MS = 44;
const LONGEST_PAUSE_MS = 1000;
/** Each preliminary result is sent whole, so larger ones are sent less often. */
const CHARACTERS_PER_MS = 500;

interface Pause {
  timer: ReturnType<typeof setTimeout>;
  latest?: UIMessageChunk;
}

/** Drops the preliminary results that a newer one replaces before it is their turn. Any other chunk passes at once. */
export class ProgressThrottle {
  #pauses: Map<string, Pause> | undefined;

  /** `onChunk` gives the length of the chunk's JSON. */
  constructor(private readonly onChunk: (chunk: UIMessageChunk) => number) {}

  push(chunk: UIMessageChunk): void {
    if (chunk.type === 'tool-output-available' && chunk.preliminary) return this.#offer(chunk.toolCallId, chunk);
    if (chunk.type === 'tool-output-available') this.#endPause(chunk.toolCallId);
    // A call that fails keeps the last thing that it gave.
    else if (chunk.type === 'tool-output-error') this.#release(chunk.toolCallId);
    this.onChunk(chunk);
  }

  flush(): void {
    for (const toolCallId of this.#pauses?.keys() ?? []) this.#release(toolCallId);
  }

  #offer(toolCallId: string, chunk: UIMessageChunk): void {
    const pause = this.#pauses?.get(toolCallId);
    if (pause) return void (pause.latest = chunk);
    const delay = Math.min(Math.max(this.onChunk(chunk) / CHARACTERS_PER_MS, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
    const timer = setTimeout(() => {
      const latest = this.#endPause(toolCallId);
      if (latest) this.#offer(toolCallId, latest);
    }, delay);
    (this.#pauses ??= new Map()).set(toolCallId, { timer });
  }

  #release(toolCallId: string): void {
    const latest = this.#endPause(toolCallId);
    if (latest) this.onChunk(latest);
  }

  #endPause(toolCallId: string): UIMessageChunk | undefined {
    const pause = this.#pauses?.get(toolCallId);
    clearTimeout(pause?.timer);
    this.#pauses?.delete(toolCallId);
    return pause?.latest;
  }
}
