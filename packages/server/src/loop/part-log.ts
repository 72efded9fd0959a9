import { isClosingPart, type StreamPart } from './parts.js';

interface Listener {
  write(part: StreamPart): void;
}

/** Both as one part, if `next` only continues `last`. */
function joined(last: StreamPart | undefined, next: StreamPart): StreamPart | undefined {
  if (next.type === 'text-delta' || next.type === 'reasoning-delta') {
    const continues =
      last?.type === next.type && last.id === next.id && !last.providerMetadata && !next.providerMetadata;
    return continues ? { type: next.type, id: next.id, text: last.text + next.text } : undefined;
  }
  if (next.type !== 'tool-input-delta' || last?.type !== next.type || last.id !== next.id) return undefined;
  return { type: next.type, id: next.id, delta: last.delta + next.delta };
}

/** Hands a loop's parts to any number of readers. One that comes late gets the earlier deltas joined. */
export class PartLog {
  readonly #parts: StreamPart[] = [];
  #listeners: Listener[] = [];
  #readers = 0;

  /** `onDeserted` runs when the last reader leaves. */
  constructor(private readonly onDeserted: () => void) {}

  push(part: StreamPart): void {
    const merged = this.#listeners.length > 0 ? joined(this.#parts.at(-1), part) : undefined;
    if (merged) this.#parts[this.#parts.length - 1] = merged;
    else this.#parts.push(part);
    for (const listener of this.#listeners) listener.write(part);
  }

  /** Counts a reader until the returned function is called. */
  hold(): () => void {
    let isHeld = true;
    this.#readers++;
    return () => {
      if (isHeld && --this.#readers === 0) this.onDeserted();
      isHeld = false;
    };
  }

  /** Replays the parts so far. The listener hears the loop to its end, even after its reader has left. */
  subscribe(listener: Listener): () => void {
    for (const part of this.#parts) listener.write(part);
    // `push` would reserve room for sixteen more, in each open stream.
    this.#listeners = this.#listeners.concat(listener);
    return this.hold();
  }

  /** Written by hand, because an async generator costs several promises for each value. */
  iterate<T>(select: (part: StreamPart) => T | undefined): AsyncIterableIterator<T> {
    const queue: StreamPart[] = [];
    const waiting: Array<() => void> = [];
    let position = 0;
    let isDone = false;
    const wake = (): void => {
      while (waiting.length > 0) waiting.shift()?.();
    };
    const leave = this.subscribe({
      write(part) {
        if (!isDone) queue.push(part);
        wake();
      },
    });

    return {
      async next() {
        while (!isDone) {
          const part = queue[position];
          if (!part) {
            queue.length = position = 0;
            await new Promise<void>((resolve) => waiting.push(resolve));
            continue;
          }
          position++;
          isDone = isClosingPart(part);
          const value = select(part);
          if (value !== undefined) return { done: false, value };
        }
        return { done: true, value: undefined };
      },
      async return() {
        isDone = true;
        leave();
        wake();
        return { done: true, value: undefined };
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
