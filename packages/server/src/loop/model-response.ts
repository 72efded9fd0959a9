import type { ModelPart, ModelReply, PartReader } from '../model/language-model.js';
import type { Loop } from './loop.js';

/** A response whose output has begun. */
export interface ModelResponse {
  /** Gives every part, from the first, until the response ends or the loop stops. */
  readInto(reader: PartReader): Promise<void>;
}

export function wholeResponse({
  content,
  warnings,
  response,
  finishReason,
  usage,
  providerMetadata,
}: ModelReply): ModelResponse {
  return {
    async readInto(into) {
      into.read({ type: 'stream-start', warnings });
      into.read({ ...response, type: 'response-metadata' });
      for (const part of content) {
        if (part.type !== 'text' && part.type !== 'reasoning') {
          into.read(part);
          continue;
        }
        into.read({ type: `${part.type}-delta`, id: '', delta: part.text });
        into.read({ ...part, type: `${part.type}-end`, id: '' });
      }
      into.read({ type: 'finish', finishReason, usage, providerMetadata });
    },
  };
}

const PREAMBLE = new Set(['stream-start', 'response-metadata', 'raw', 'ping', 'custom', 'text-start']);

/** A model's stream. The loop fails if it is silent for longer than `timeout.chunkMs`. */
export class StreamedResponse implements ModelResponse {
  #reader: ReadableStreamDefaultReader<ModelPart> | undefined;
  readonly #firstParts: ModelPart[] = [];
  #heardAt = Date.now();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(private readonly loop: Loop) {}

  /** Rejects with an error that comes before any output, even within the stream, so that the call can be tried again. */
  async open(request: () => PromiseLike<{ stream: ReadableStream<ModelPart> }>): Promise<void> {
    this.#watchSilence();
    try {
      const reader = (this.#reader = (await this.loop.unlessHalted(request())).stream.getReader());
      this.#heardAt = Date.now();
      this.#unsubscribe = this.loop.whenHalted(() => this.#cancel());
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        this.#heardAt = Date.now();
        if (next.value.type === 'error') throw next.value.error;
        this.#firstParts.push(next.value);
        if (!PREAMBLE.has(next.value.type)) break;
      }
    } catch (error) {
      this.#cancel();
      this.#release();
      throw error;
    }
  }

  async readInto(into: PartReader): Promise<void> {
    const reader = this.#reader;
    if (!reader) return;
    try {
      for (const part of this.#firstParts.splice(0)) into.read(part);
      for (let next = await reader.read(); !next.done && !this.loop.halt; next = await reader.read()) {
        this.#heardAt = Date.now();
        into.read(next.value);
      }
    } catch (error) {
      this.#cancel();
      throw error;
    } finally {
      this.#release();
    }
  }

  /** Looks again when the limit could next be reached, which saves setting a timer for each delta. */
  #watchSilence(): void {
    const { chunkMs } = this.loop.timeouts;
    if (chunkMs === undefined) return;
    const remaining = this.#heardAt + chunkMs - Date.now();
    if (remaining > 0) this.#timer = setTimeout(() => this.#watchSilence(), remaining);
    else this.loop.timeOut('chunkMs');
  }

  #cancel(): void {
    this.#reader?.cancel(this.loop.halt?.error).catch(() => {});
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#unsubscribe?.();
  }
}
