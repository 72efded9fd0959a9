import type { UIMessage, UIMessageChunk } from '#core';
import { fileSource } from '../files/stored-files.js';
import { failureOf } from '../handler/resolve-settings.js';
import type { Runtime } from '../handler/runtime.js';
import { recorderOf } from '../inspector/step-recorder.js';
import type { LoopHost, ReplyResult, ResultChunk } from '../loop/loop-host.js';
import type { ReplySettings } from '../loop/reply-settings.js';
import { refusalStatus } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Draft } from '../thread/draft.js';
import { readHistory } from '../thread/read-thread.js';
import { turnOfMessage, type RunState, type Thread, type TreeMessage, type Turn } from '../thread/thread.js';
import { closeRun, outageChunks } from './close-run.js';
import { runEarlierCalls, runReply, type Work } from './run-work.js';
import { Lease } from './lease.js';
import { isResult, ReplyWriter } from './reply-writer.js';
import { reviewCall } from './review.js';
import type { RunLog } from './run-log.js';

const TEXT_SAVE_MS = 1000;
const RELAYED_SAVE_MS = 100;

/** What a run leaves to commands. */
export interface RunEvents {
  settingsOf: Work['settingsOf'];
  onSave(before: Thread, after: Thread): void;
  /** Stores results that the run itself no longer can. */
  saveLate(messageId: string, results: ResultChunk[]): void;
}

/** Leased work on a thread: it writes one reply. It belongs to no connection. */
export class Run {
  readonly id: string;
  readonly key: ThreadKey;
  readonly log: RunLog;

  readonly #start: RunState;
  readonly #reply: TreeMessage;
  readonly #writer: ReplyWriter;
  readonly #stopper = new AbortController();
  #lease!: Lease;
  #firstRevision = 0;
  #nextSave: Promise<boolean> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #handOverTimer: ReturnType<typeof setTimeout> | undefined;
  #phase: 'working' | 'handing-over' | 'handed-over' = 'working';
  #isOver = false;

  /** `draft` is the change that begins the run. */
  constructor(
    private readonly runtime: Runtime,
    draft: Draft,
    private readonly events: RunEvents,
  ) {
    this.#start = draft.state.run as RunState;
    this.#reply = draft.find(this.#start.messageId) as TreeMessage;
    this.id = this.#start.id;
    this.key = { owner: draft.row.owner, id: draft.row.id };
    this.#writer = new ReplyWriter(
      this.#reply.message,
      () => this.#scheduleSave(),
      () => this.#handOverIfIdle(),
    );
    this.log = this.#writer.log;
  }

  /** Does the work, on the thread as its first change left it. Gives the thread as the run leaves it, unless that is lost. */
  async execute(thread: Thread, settings: Promise<ReplySettings>): Promise<Thread | undefined> {
    this.#firstRevision = thread.row.revision;
    this.#lease = new Lease(this.runtime, thread, this.id, {
      onRun: (run) => this.#heed(run),
      onSave: this.events.onSave,
      onOutage: () => this.#abandon(...outageChunks(this.#lease.thread)),
    });
    const unsubscribe = this.runtime.store.subscribe(this.key.owner, (notice) => {
      if (notice && notice.id !== this.key.id) return;
      void this.#lease.notice(notice?.version)?.then((isHeld) => isHeld || this.#abandon());
    });
    this.#heed(this.#start);

    try {
      const isHeld = await this.#work(thread, settings);
      if (!isHeld) this.#rescueResults();
      return isHeld ? this.#lease.thread : undefined;
    } finally {
      this.#isOver = true;
      clearTimeout(this.#timer);
      clearTimeout(this.#handOverTimer);
      unsubscribe();
      this.log.end();
    }
  }

  handOver(timeoutMs: number): void {
    if (this.#phase !== 'working') return;
    this.#phase = 'handing-over';
    this.#handOverTimer = setTimeout(() => this.#letGo(), timeoutMs);
    this.#handOverIfIdle();
  }

  /** Runs the loop, again for as long as answers arrive while it runs, and then ends the run. False means the thread is lost. */
  async #work(thread: Thread, settings: Promise<ReplySettings>): Promise<boolean> {
    let work: Work | undefined;
    let result: ReplyResult | undefined;
    try {
      work = this.#describe(await settings, await readHistory(this.runtime.store, thread, this.#reply.parentId));
      result = await runEarlierCalls(work);
      result ??= await runReply(work, this.#start.carriesOn);
    } catch (error) {
      const { owner: user, id: threadId } = this.key;
      const origin = { user, session: thread.turn?.session, threadId, messageId: this.#start.messageId };
      if (refusalStatus(error) === undefined) this.runtime.report(error, origin);
      result = { finishReason: undefined, end: 'failed', error: failureOf(error) };
    }

    for (;;) {
      this.#writer.flush();
      if (this.#phase === 'handed-over') return this.#lease.save((draft, run) => this.#plan(draft, run));
      const ending = await this.#close(result);
      if (ending !== 'answered' || !work) return ending === 'closed';
      result = await runReply(work, undefined);
    }
  }

  #describe(settings: ReplySettings, history: UIMessage[]): Work {
    return {
      settings,
      settingsOf: this.events.settingsOf,
      history,
      writer: this.#writer,
      abortSignal: this.#stopper.signal,
      thread: () => this.#lease.thread,
      host: (before, earlier) => this.#host(earlier?.settings ?? settings, before, earlier?.id, history),
      save: () => this.#save(),
    };
  }

  #host({ tools }: ReplySettings, history: UIMessage[], earlierId: string | undefined, whole: UIMessage[]): LoopHost {
    const { store } = this.runtime;
    const writer = this.#writer;
    const messageId = earlierId ?? writer.base.id;
    return {
      user: this.key.owner,
      session: turnOfMessage(this.#lease.thread.turn as Turn, messageId).session,
      threadId: this.key.id,
      messageId,
      files: fileSource(this.runtime, this.key),
      recorder: recorderOf(this.runtime.stepLog, this.key, messageId),
      branch: () => {
        writer.flush();
        const earlier = this.#lease.thread.messages.get(earlierId ?? '')?.message;
        return [...history, earlier ?? writer.builder.snapshot()];
      },
      write: earlierId ? (chunk) => writer.amend({ messageId, chunk }) : (chunk) => writer.write(chunk),
      amend: (id, info) => writer.amend({ messageId: id, info }),
      claim: (toolCallId) => this.#claim(toolCallId),
      review: (call) => {
        const { thread } = this.#lease;
        const stored = whole.map((message) => thread.messages.get(message.id)?.message ?? message);
        return reviewCall(call, { store, tools, thread, branch: [...stored, writer.builder.snapshot()] });
      },
      writeLateResult: (chunk) => this.events.saveLate(messageId, [chunk]),
    };
  }

  async #claim(toolCallId: string): Promise<void> {
    const { signal } = this.#stopper;
    const writer = this.#writer;
    writer.flush();
    // A process that is shutting down begins nothing. The call waits for the next one.
    if (this.#phase === 'handing-over' && !signal.aborted) {
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    }
    signal.throwIfAborted();
    writer.running.add(toolCallId);
    await this.#save();
    if (signal.aborted) writer.running.delete(toolCallId);
    signal.throwIfAborted();
  }

  #handOverIfIdle(): void {
    if (this.#phase === 'handing-over' && this.#writer.running.size === 0) this.#letGo();
  }

  #letGo(): void {
    this.#phase = 'handed-over';
    this.#writer.seal();
    this.#stopper.abort();
  }

  #heed(run: RunState): void {
    if (run.leaseUntil === undefined) return;
    this.log.markSaved(run.saved);
    this.#writer.take(this.#lease.thread.state.deliveries);
    if (run.isStopRequested) this.#stopper.abort();
    this.#scheduleSave();
  }

  #scheduleSave(): void {
    clearTimeout(this.#timer);
    const run = this.#lease.thread.state.run;
    if (this.#isOver || this.#phase === 'handed-over' || run?.leaseUntil === undefined) return;
    const { leaseMs } = this.runtime;
    // Counted from the last renewal, so that other people's changes cannot keep putting it off.
    const due = run.leaseUntil - leaseMs + Math.min(run.isRelayed ? RELAYED_SAVE_MS : TEXT_SAVE_MS, leaseMs / 4);
    // Never at once: the results, claims and closing that follow in the same moment then share one commit.
    this.#timer = setTimeout(() => void this.#save(), this.#writer.isSaveDue ? 0 : Math.max(0, due - Date.now()));
  }

  /** Callers that come before a save begins share it. */
  #save(): Promise<boolean> {
    this.#nextSave ??= this.#lease
      .save((draft, run) => {
        this.#nextSave = undefined;
        return this.#plan(draft, run);
      })
      .then((isHeld) => {
        if (!isHeld) this.#abandon();
        return isHeld;
      });
    return this.#nextSave;
  }

  /** Stores what has been written so far, and renews the lease or gives it up. */
  #plan(draft: Draft, run: RunState): (() => void) | void {
    if (run.leaseUntil === undefined || run.isHandedOver) return;
    // This save does what the timer was set for, and sets it again when it is done.
    clearTimeout(this.#timer);
    const writer = this.#writer;
    const isHandedOver = this.#phase === 'handed-over' || undefined;
    const { through, ...rows } = this.log.changeAfter(run.saved);
    writer.isSaveDue = false;
    draft.isQuiet = !writer.hasAmendments && !isHandedOver;
    draft.state.run = {
      ...run,
      saved: through,
      leaseUntil: isHandedOver ? 0 : draft.now + this.runtime.leaseMs,
      isHandedOver,
    };
    Object.assign(draft.extras, rows);
    const onSaved = writer.fill(draft, draft.state.run);
    return () => {
      onSaved();
      this.log.markSaved(through, rows.dropEvents);
    };
  }

  async #close(result: ReplyResult): Promise<'closed' | 'answered' | 'lost'> {
    const writer = this.#writer;
    // Followers learn of changes to earlier messages by a revision of their own.
    if (writer.hasAmendments) await this.#save();
    let last: { chunks: UIMessageChunk[]; through: number } | undefined;
    const isHeld = await this.#lease.save((draft, run) => {
      if (run.leaseUntil === undefined) return;
      last = undefined;
      if (writer.hasAnswer && !result.end && !this.#stopper.signal.aborted) return;
      clearTimeout(this.#timer);
      last = closeRun(draft, run, {
        writer,
        result,
        firstRevision: this.#firstRevision,
        leaseMs: this.runtime.leaseMs,
      });
    });
    if (!isHeld) return 'lost';
    if (!last) return 'answered';
    this.log.markSaved(last.through);
    for (const chunk of last.chunks) this.log.add(chunk, false);
    return 'closed';
  }

  /** Stops work that can no longer be stored. */
  #abandon(...lastWords: UIMessageChunk[]): void {
    this.#stopper.abort();
    this.log.end(...lastWords);
  }

  #rescueResults(): void {
    const unsaved = [
      { messageId: this.#writer.base.id, chunks: this.log.unsavedChunks() },
      ...this.#writer.unsavedElsewhere(),
    ];
    for (const { messageId, chunks } of unsaved) {
      if (chunks.some(isResult)) this.events.saveLate(messageId, chunks.filter(isResult));
    }
  }
}
