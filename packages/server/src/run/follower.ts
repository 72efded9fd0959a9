import {
  infoChunk,
  isClosingChunk,
  isToolchatData,
  isToolUIPart,
  partChunks,
  startChunk,
  type ThreadPage,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { olderClientFilter } from '../ai-sdk/older-clients.js';
import type { EventSink } from '../http/event-stream.js';
import { INTERRUPTED } from '../thread/commands/recover.js';
import { forBrowser } from '../thread/page.js';

/** The position of a reader who has nothing, not even the parts that the reply had before this run. */
export const WHOLE_MESSAGE = -1;

export const pageChunk = (data: ThreadPage): UIMessageChunk => ({ type: 'data-toolchat-page', transient: true, data });

/** One reader of a run. Events are numbered from 1, with gaps, and the first is always `start`. */
export class Follower {
  #hasSeenEnd = false;
  /** Present for any client but our own. */
  readonly #filter: ReturnType<typeof olderClientFilter> | undefined;

  constructor(
    private readonly sink: EventSink,
    private readonly runId: string,
    /** The number of the last event that the reader has. */
    public position: number,
    isOwnClient: boolean,
  ) {
    this.#filter = isOwnClient ? undefined : olderClientFilter();
  }

  /** Gives the reader the run's first event, and the reply as the run found it. */
  sendBase(base: UIMessage): void {
    const shown = forBrowser(base);
    // A reader that is cut off in here has nothing to resume from, and must start over.
    this.#send(JSON.stringify(startChunk(shown)), `${this.runId}:${WHOLE_MESSAGE}`);
    if (shown.info) this.sendUnnumbered(infoChunk(shown.info));
    for (const chunk of partChunks(shown.parts)) this.sendUnnumbered(chunk);
    this.position = 1;
  }

  /** Gives a finished reply to a reader who has its first `from` parts. Of those it gets only the calls' results. */
  sendFinished(stored: UIMessage, from: number, closing: UIMessageChunk): void {
    const reply = forBrowser(stored);
    const known = [...partChunks(reply.parts.slice(0, from).filter(isToolUIPart))];
    const results = known.filter(({ type }) => type.startsWith('tool-output-'));
    const rest = partChunks(reply.parts.slice(from));
    for (const chunk of [startChunk(reply), ...results, ...rest, closing]) this.sendUnnumbered(chunk);
  }

  sendNumbered(json: string, number: number): void {
    this.position = number;
    this.#send(json, `${this.runId}:${number}`);
  }

  sendUnnumbered(chunk: UIMessageChunk): void {
    this.#send(JSON.stringify(chunk));
  }

  close(): void {
    // Our own client reconnects after a cut. The AI SDK's would take it for a finished answer.
    if (this.#filter && !this.#hasSeenEnd) this.sendUnnumbered({ type: 'error', errorText: INTERRUPTED });
    this.sink.close();
  }

  #send(json: string, id?: string): void {
    if (!this.#filter) return this.sink.send(json, id);
    const chunk = JSON.parse(json) as UIMessageChunk;
    if (isToolchatData(chunk)) return;
    this.#hasSeenEnd ||= isClosingChunk(chunk);
    for (const readable of this.#filter(chunk, id === undefined)) {
      if (readable === chunk) this.sink.send(json, id);
      else this.sink.send(JSON.stringify(readable));
    }
  }
}
