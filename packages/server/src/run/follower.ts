import { isClosingChunk, partChunks, startChunk, type UIMessage, type UIMessageChunk } from '#core';
import type { EventSink } from '../http/event-stream.js';
import { olderClientFilter } from '../ai-sdk/older-clients.js';
import { INTERRUPTED } from './close-run.js';

/** The position of a reader who has nothing, not even the parts that the reply had before this run. */
export const WHOLE_MESSAGE = -1;

/** One reader of a run. Events are numbered from 1, and the first is always `start`. */
export class Follower {
  #hasSeenEnd = false;
  #filter = olderClientFilter();

  constructor(
    private readonly sink: EventSink,
    private readonly runId: string,
    /** The number of the last event that the reader has. */
    public position: number,
    private readonly isOwnClient: boolean,
  ) {}

  /** Gives the reader the run's first event, and the reply as the run found it. */
  sendBase(base: UIMessage): void {
    // A reader that is cut off in here has nothing to resume from, and must start over.
    this.#send(JSON.stringify(startChunk(base)), `${this.runId}:${WHOLE_MESSAGE}`);
    for (const chunk of partChunks(base.parts)) this.sendUnnumbered(chunk);
    this.position = 1;
  }

  sendNext(json: string): void {
    this.#send(json, `${this.runId}:${++this.position}`);
  }

  sendUnnumbered(chunk: UIMessageChunk): void {
    this.#send(JSON.stringify(chunk));
  }

  close(): void {
    // Our own client reconnects after a cut. The AI SDK's would take it for a finished answer.
    if (!this.isOwnClient && !this.#hasSeenEnd) this.sendUnnumbered({ type: 'error', errorText: INTERRUPTED });
    this.sink.close();
  }

  #send(json: string, id?: string): void {
    if (this.isOwnClient) return this.sink.send(json, id);
    const chunk = JSON.parse(json) as UIMessageChunk;
    this.#hasSeenEnd ||= isClosingChunk(chunk);
    for (const readable of this.#filter(chunk, id === undefined)) {
      if (readable === chunk) this.sink.send(json, id);
      else this.sink.send(JSON.stringify(readable));
    }
  }
}
