import {
  isCallInfoChunk,
  MessageBuilder,
  startChunk,
  withInfo,
  type InfoChange,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import type { ResultChunk } from '../loop/loop-host.js';
import type { Draft } from '../thread/draft.js';
import type { Delivery, RunState } from '../thread/thread.js';
import { ChunkMerger } from './chunk-merger.js';
import { ProgressThrottle } from './progress-throttle.js';
import { RunLog } from './run-log.js';

export const isResult = (chunk: UIMessageChunk): chunk is ResultChunk =>
  chunk.type === 'tool-output-error' || (chunk.type === 'tool-output-available' && !chunk.preliminary);

/** The call that a chunk frees this process of: it has its result, or the app will give it one. */
function finishedCall(chunk: UIMessageChunk): string | undefined {
  if (isCallInfoChunk(chunk)) return chunk.data.info.deferredUntil === undefined ? undefined : chunk.data.toolCallId;
  return isResult(chunk) ? chunk.toolCallId : undefined;
}

/** Whether somebody may act on a chunk, so that it has to be stored before it is seen. */
const mustBeStored = (chunk: UIMessageChunk): boolean =>
  finishedCall(chunk) !== undefined || chunk.type === 'tool-input-available' || chunk.type === 'tool-approval-request';

/** A change to a message before the reply. */
type Amendment = { messageId: string } & ({ chunk: UIMessageChunk } | { info: InfoChange });

/** All that a run has written and not yet stored: its reply, its claims, and its changes to earlier messages. */
export class ReplyWriter {
  readonly log: RunLog;
  readonly builder: MessageBuilder;
  /** The server calls that this process has claimed, or is claiming, and that have not ended. */
  readonly running = new Set<string>();
  /** Something waits to be stored before it is seen. */
  isSaveDue = false;
  /** An answer has come since the loop last began. */
  hasAnswer = false;

  readonly #throttle = new ProgressThrottle((chunk) => this.#record(chunk, mustBeStored(chunk)));
  readonly #merger = new ChunkMerger((chunk) => this.#throttle.push(chunk));
  /** The calls whose records may be out of date. */
  #touched: string[] = [];
  #amendments: Amendment[] = [];
  /** How many amendments came before those. */
  #amended = 0;
  #taken: string[] = [];
  #isSealed = false;

  constructor(
    readonly base: UIMessage,
    private readonly onSaveDue: () => void,
    private readonly onCallEnd: () => void,
  ) {
    this.log = new RunLog(base);
    this.builder = new MessageBuilder(base);
    this.log.add(startChunk(base), false);
  }

  write(chunk: UIMessageChunk): void {
    if (!this.#isSealed) this.#merger.push(chunk);
  }

  amend(amendment: Amendment): void {
    if (this.#isSealed) return;
    this.#amendments.push(amendment);
    if ('chunk' in amendment) this.#noteEnd(amendment.chunk);
    if (!('chunk' in amendment) || mustBeStored(amendment.chunk)) this.#askForSave();
  }

  get hasAmendments(): boolean {
    return this.#amendments.length > 0;
  }

  /** The chunks for earlier messages that are not known to be stored. */
  unsavedElsewhere(): Array<{ messageId: string; chunks: UIMessageChunk[] }> {
    return this.#amendments.flatMap((each) =>
      'chunk' in each ? [{ messageId: each.messageId, chunks: [each.chunk] }] : [],
    );
  }

  flush(): void {
    this.#merger.flush();
    this.#throttle.flush();
  }

  /** Whatever the loop writes from now on is dropped, so that the next run finds the reply as a crash would leave it. */
  seal(): void {
    this.flush();
    this.#isSealed = true;
  }

  /** Applies what commands have stored for this run. It is durable already, so it shows at once. */
  take(deliveries: Delivery[]): void {
    for (const { id, chunks, isAnswer } of deliveries) {
      if (this.#taken.includes(id)) continue;
      this.#taken.push(id);
      this.flush();
      for (const chunk of chunks) this.#record(chunk, false);
      this.hasAnswer ||= isAnswer === true;
    }
  }

  /** Puts in a draft all but the reply's own events. `run` is the draft's own. Gives a function to call once it is stored. */
  fill(draft: Draft, run: RunState): () => void {
    const [touched, amendments] = [this.#touched.length, this.#amendments.length];
    for (const toolCallId of this.#touched) {
      const part = this.builder.call(toolCallId);
      if (part) draft.record(part, this.base.id);
    }
    // A save whose answer was lost may have stored some, and people may have acted on those since.
    for (const amendment of this.#amendments.slice((run.amended ?? 0) - this.#amended)) {
      const earlier = draft.find(amendment.messageId)?.message;
      if ('chunk' in amendment) draft.apply(amendment.messageId, [amendment.chunk]);
      else if (earlier) draft.replace(withInfo(earlier, amendment.info));
    }
    if (amendments > 0) run.amended = this.#amended + amendments;
    for (const toolCallId of this.running) if (!draft.call(toolCallId)?.claim) draft.setClaim(toolCallId, {});
    const { deliveries } = draft.state;
    if (deliveries.length > 0) draft.state.deliveries = deliveries.filter(({ id }) => !this.#taken.includes(id));

    return () => {
      this.#touched.splice(0, touched);
      this.#amendments.splice(0, amendments);
      this.#amended += amendments;
    };
  }

  #record(chunk: UIMessageChunk, isUrgent: boolean): number {
    const length = this.log.add(chunk, isUrgent);
    this.builder.apply(chunk);
    if ('delta' in chunk || chunk.type === 'tool-input-delta') return length;

    const toolCallId = this.builder.callOf(chunk)?.toolCallId;
    if (toolCallId !== undefined && chunk.type !== 'tool-input-start') this.#touched.push(toolCallId);
    if (isUrgent) this.#askForSave();
    this.#noteEnd(chunk);
    return length;
  }

  #noteEnd(chunk: UIMessageChunk): void {
    if (this.running.delete(finishedCall(chunk) ?? '')) this.onCallEnd();
  }

  #askForSave(): void {
    if (this.isSaveDue) return;
    this.isSaveDue = true;
    this.onSaveDue();
  }
}
