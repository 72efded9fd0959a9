import { generateId, MessageBuilder, startChunk, type UIMessage, type UIMessageChunk } from '#core';
import type { LoopSettings } from '../loop/settings.js';
import type { TurnHost } from '../loop/turn-host.js';
import { ChunkMerger } from './chunk-merger.js';
import type { ThreadKey } from '../store/chat-store.js';
import { resolveFiles } from '../files/resolve-files.js';
import type { Runtime } from '../handler/options.js';
import {
  readThread,
  saveChange,
  type Change,
  type Claim,
  type RunState,
  type Thread,
  type TreeMessage,
} from '../thread/thread.js';
import { closeRun, type ClosingChunk } from './close-run.js';
import { saveLateResults, type ResultChunk } from './late-result.js';
import { Lease } from './lease.js';
import { LiveLog } from './live-log.js';
import { reviewCall } from './review.js';
import { baseBatch, eventBatches } from './stored-log.js';

const TEXT_SAVE_MS = 1000;
const RELAYED_SAVE_MS = 100;
const FAILED = 'Something went wrong while writing the reply. Try again.';
const NOT_SAVED = 'The reply could not be saved, so it was stopped. Try again in a moment.';

/** What a run is to do. */
export interface RunPlan {
  /** The branch up to the reply. */
  history: UIMessage[];
  otherBranches: () => UIMessage[];
  /** The reply as the run finds it. */
  base: TreeMessage;
  /** The run's first events: the person's answers, or the steps that a retry keeps. */
  opening: UIMessageChunk[];
  /** Saved together with the start of the run. */
  change: Change;
}

const isResult = (chunk: UIMessageChunk): chunk is ResultChunk =>
  chunk.type === 'tool-output-error' || (chunk.type === 'tool-output-available' && !chunk.preliminary);

/** Whether somebody may act on a chunk, so that it has to be stored before it is seen. */
const mustBeStored = (chunk: UIMessageChunk): boolean =>
  isResult(chunk) || chunk.type === 'tool-input-available' || chunk.type === 'tool-approval-request';

/** One pass of the tool loop over a stored thread. It belongs to no connection. */
export class Run {
  readonly id = generateId();
  readonly key: ThreadKey;
  readonly log: LiveLog;
  #builder: MessageBuilder;
  #lease!: Lease;
  #stopper = new AbortController();
  #merger = new ChunkMerger((chunk) => this.#record(chunk));
  #newClaims: Record<string, Claim> = {};
  #nextSave: Promise<boolean> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** An event waits to be stored before it is seen. */
  #isSaveDue = false;
  #isClosing = false;

  constructor(
    private readonly runtime: Runtime,
    { owner, id }: ThreadKey,
    private readonly plan: RunPlan,
  ) {
    this.key = { owner, id };
    this.log = new LiveLog(plan.base.message);
    this.#builder = new MessageBuilder(plan.base.message);
  }

  /** Takes the thread and starts the loop. False means that someone else changed the thread first. */
  async begin(thread: Thread, fingerprint: string, settings: LoopSettings): Promise<boolean> {
    const unregister = this.runtime.runs.add(this);
    const { store } = this.runtime;
    let saved: Thread | undefined;
    try {
      saved = await saveChange(store, thread, this.#firstChange(fingerprint));
    } catch (error) {
      // The save may have been committed, with only its answer lost.
      const current = await readThread(store, this.key).catch(() => undefined);
      if (current?.state.run?.id !== this.id) throw error;
      saved = current;
    } finally {
      if (!saved) unregister();
    }
    if (!saved) return false;

    this.log.markSaved(this.log.events.length);
    this.#lease = new Lease(this.runtime, saved, this.id, {
      onRun: (run) => this.#heed(run),
      onOutage: () => this.#abandon({ type: 'error', errorText: NOT_SAVED }),
    });
    this.runtime.inBackground(this.#execute(settings).finally(unregister));
    return true;
  }

  #firstChange(fingerprint: string): Change {
    const { base, opening, change } = this.plan;
    for (const chunk of [startChunk(base.message), ...opening]) {
      this.#builder.apply(chunk);
      this.log.add(chunk, true);
    }
    const { events } = this.log;
    const run = {
      id: this.id,
      messageId: base.message.id,
      fingerprint,
      saved: events.length,
      leaseUntil: this.#leaseEnd(),
    };
    return {
      ...change,
      fields: { ...change.fields, updatedAt: Date.now() },
      state: { ...change.state, head: base.message.id, revision: this.id, run },
      clearEvents: true,
      events: [baseBatch(base), ...eventBatches(0, events)],
    };
  }

  async #execute(settings: LoopSettings): Promise<void> {
    const unsubscribe = this.runtime.store.subscribe(this.key, (version) => {
      void this.#lease.notice(version)?.then((isHeld) => isHeld || this.#abandon());
    });
    this.#scheduleSave();

    const end = await resolveFiles(this.runtime, this.key, [...this.plan.history, this.#builder.snapshot()]).then(
      (history) => runTurn({ ...settings, history, abortSignal: this.#stopper.signal }, this.#host(settings)),
      (error: unknown): TurnResult => {
        this.runtime.report(error);
        return { error, aborted: false, finishReason: undefined, maxStepsReached: false };
      },
    );
    this.#merger.flush();
    this.#isClosing = true;
    clearTimeout(this.#timer);
    unsubscribe();

    if (end.aborted) await this.#close({ type: 'abort' });
    else if ('error' in end) await this.#close({ type: 'error', errorText: FAILED });
    else await this.#close({ type: 'finish', finishReason: end.finishReason });
  }

  #host({ tools }: LoopSettings): TurnHost {
    return {
      user: this.key.owner,
      threadId: this.key.id,
      write: (chunk) => this.#merger.push(chunk),
      claim: async (toolCallId) => {
        this.#merger.flush();
        this.#newClaims[toolCallId] = {};
        await this.#save();
        if (!this.#stopper.signal.aborted) return;
        delete this.#newClaims[toolCallId];
        this.#stopper.signal.throwIfAborted();
      },
      review: (call) =>
        reviewCall(call, {
          tools,
          allowances: this.#lease.thread.state.allowances,
          branch: [...this.plan.history, this.#builder.snapshot()],
          otherBranches: this.plan.otherBranches(),
        }),
      writeLateResult: (chunk) => this.runtime.inBackground(this.#saveLate([chunk])),
    };
  }

  #record(chunk: UIMessageChunk): void {
    if (this.#isClosing) return;
    const isUrgent = mustBeStored(chunk);
    this.log.add(chunk, isUrgent);
    this.#builder.apply(chunk);
    if (!isUrgent || this.#isSaveDue) return;
    // Not at once: the results, claims and closing that follow in the same moment then share one commit.
    this.#isSaveDue = true;
    this.#scheduleSave();
  }

  #heed(run: RunState): void {
    this.log.markSaved(Math.min(run.saved, this.log.events.length));
    if (run.isStopRequested) this.#stopper.abort();
    this.#scheduleSave();
  }

  #scheduleSave(): void {
    clearTimeout(this.#timer);
    if (this.#isClosing) return;
    const delay = this.#lease.thread.state.run?.isRelayed ? RELAYED_SAVE_MS : TEXT_SAVE_MS;
    // Counted from the last renewal, so that other people's changes cannot keep putting it off.
    const renewedAt = (this.#lease.thread.state.run?.leaseUntil ?? 0) - this.runtime.leaseMs;
    const due = renewedAt + Math.min(delay, this.runtime.leaseMs / 4);
    this.#timer = setTimeout(() => void this.#save(), this.#isSaveDue ? 0 : Math.max(0, due - Date.now()));
  }

  /** Stores the events and claims so far, and renews the lease. Callers that come before it begins share one save. */
  #save(): Promise<boolean> {
    this.#nextSave ??= this.#lease
      .save((run) => {
        this.#nextSave = undefined;
        this.#isSaveDue = false;
        // This save does what the timer was set for, and sets it again when it is done.
        clearTimeout(this.#timer);
        const { events } = this.log;
        const claims = { ...this.#lease.thread.state.claims, ...this.#newClaims };
        return {
          state: { claims, run: { ...run, saved: events.length, leaseUntil: this.#leaseEnd() } },
          events: eventBatches(run.saved, events.slice(run.saved)),
        };
      })
      .then((isHeld) => {
        if (!isHeld) this.#abandon();
        return isHeld;
      });
    return this.#nextSave;
  }

  async #close(ending: ClosingChunk): Promise<void> {
    let lastChunks: UIMessageChunk[] = [];
    const isHeld = await this.#lease.save((run) => {
      if (run.leaseUntil === undefined) return undefined;
      let closing: ClosingChunk = run.isStopRequested ? { type: 'abort' } : ending;
      if (closing.type === 'abort' && !run.isStopRequested && this.#stopper.signal.aborted)
        closing = { type: 'error', errorText: NOT_SAVED };

      // A server call's claim counts only if this process went on to run it.
      const tabClaims = Object.entries(this.#lease.thread.state.claims).filter(([, claim]) => claim.tab !== undefined);
      const { chunks, message, state } = closeRun(
        this.#builder,
        { ...Object.fromEntries(tabClaims), ...this.#newClaims },
        closing,
      );
      lastChunks = chunks;
      const events = [...this.log.events.slice(run.saved), ...chunks.map((chunk) => JSON.stringify(chunk))];
      const error = closing.type === 'error' ? closing.errorText : undefined;
      return {
        state: { ...state, run: { ...run, saved: run.saved + events.length, leaseUntil: undefined, error } },
        messages: [{ message, parentId: this.plan.base.parentId }],
        events: eventBatches(run.saved, events),
      };
    });

    if (isHeld) for (const chunk of lastChunks) this.log.add(chunk, false);
    this.log.end();
    if (isHeld) return;
    const unsaved = this.log.events.slice(this.log.saved).map((json) => JSON.parse(json) as UIMessageChunk);
    this.runtime.inBackground(this.#saveLate(unsaved.filter(isResult)));
  }

  /** Stops work that can no longer be stored. */
  #abandon(...lastWords: UIMessageChunk[]): void {
    this.#stopper.abort();
    this.log.end(...lastWords);
  }

  #saveLate(results: ResultChunk[]): Promise<void> {
    return saveLateResults(this.runtime, this.key, this.plan.base.message.id, results);
  }

  #leaseEnd(): number {
    return Date.now() + this.runtime.leaseMs;
  }
}
