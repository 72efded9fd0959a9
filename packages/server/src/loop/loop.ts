import { RunError, type AnyToolUIPart, type ReplyOrigin } from '#core';
import type { SignedApprovals } from '../approval/signed-approvals.js';
import type { StepRecorder } from '../inspector/step-recorder.js';
import type { FailureCode } from '../model/failure.js';
import type { ModelUsage } from '../model/language-model.js';
import { reportError } from '../report-error.js';
import type { StreamPart } from './parts.js';
import { timeoutsOf, type ErrorEvent, type LoopSettings, type Timeouts } from './settings.js';
import type { LoopHost, ReplyTask } from './loop-host.js';

type TimerName = 'totalMs' | 'stepMs' | 'chunkMs';

/** What differs between `generateText`, `streamText` and the handler. */
export interface LoopEnvironment {
  /** Takes each part as it happens. Without it, the model is not asked to stream. */
  emit?: (part: StreamPart) => void;
  abortSignal?: AbortSignal;
  /** Set when the store keeps the messages. */
  host?: LoopHost;
  /** With a host: what it asks of the loop. */
  task?: ReplyTask;
  /** Set in a sub-agent's loop: the loop that called it, and the tool name of each sub-agent down to this one. */
  agent?: { caller: Loop; path: string[] };
  /** The calls of the UI message that this loop continues, by id. */
  continuedCalls?: ReadonlyMap<string, AnyToolUIPart>;
}

/** The state that the parts of one loop share, and its one way of stopping early. */
export class Loop {
  readonly timeouts: Timeouts;
  /** Set when the inspector is on. */
  readonly recorder: StepRecorder | undefined;
  /** Set when the app keeps the messages. */
  approvals: SignedApprovals | undefined;
  /** Why the loop stopped early. */
  halt: { outcome: 'aborted' | 'failed'; error: unknown } | undefined;

  /** What kind of failure stopped it. */
  failureCode: FailureCode = 'run_failed';
  /** One entry for each model call, those for summaries and of sub-agents included. */
  readonly usage: Array<ModelUsage | undefined> = [];
  /** Hears that a sub-agent has added to `usage`. */
  onAgentUsage: (() => void) | undefined;

  readonly #controller = new AbortController();
  // Not listeners on the signal, because Node warns of a leak at eleven of those.
  readonly #onHalt = new Set<() => void>();
  readonly #timers: Partial<Record<TimerName, ReturnType<typeof setTimeout>>> = {};
  #blockCount = 0;
  #isClosed = false;

  constructor(
    readonly settings: LoopSettings,
    readonly environment: LoopEnvironment,
  ) {
    this.timeouts = timeoutsOf(settings);
    this.recorder = environment.host?.recorder?.(environment.agent?.path);
    if (environment.abortSignal?.aborted) this.#abort();
    else environment.abortSignal?.addEventListener('abort', this.#abort);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Empty when the app keeps the messages. */
  get origin(): ReplyOrigin {
    const { host } = this.environment;
    return (
      host ? { user: host.user, session: host.session, threadId: host.threadId, messageId: host.messageId } : {}
    ) as ReplyOrigin;
  }

  get isStreaming(): boolean {
    return this.environment.agent?.caller.isStreaming ?? this.environment.emit !== undefined;
  }

  addUsage(usage: ModelUsage | undefined): void {
    this.usage.push(usage);
    const caller = this.environment.agent?.caller;
    caller?.addUsage(usage);
    caller?.onAgentUsage?.();
  }

  /** Names a text or reasoning part within this loop. It is short, because every delta carries it. */
  nextBlockId(): string {
    return String(this.#blockCount++);
  }

  emit(part: StreamPart): void {
    if (this.#isClosed) return;
    this.recorder?.part(part);
    this.environment.emit?.(part);
  }

  report(event: ErrorEvent): void {
    if (!event.warning) this.recorder?.error(event.error, event.toolCallId);
    const place = event.toolName ? `the tool "${event.toolName}"` : 'a reply';
    reportError(this.settings.onError, { ...event, ...this.origin }, place);
  }

  /** Stops the model and the tools. The first cause wins. */
  stop(outcome: 'aborted' | 'failed', error: unknown): void {
    if (this.halt || this.#isClosed) return;
    this.halt = { outcome, error };
    this.#controller.abort(error);
    for (const listener of this.#onHalt) listener();
  }

  /** Stops because of the model. */
  fail(error: unknown, code: FailureCode): void {
    if (!this.halt) this.failureCode = code;
    this.stop('failed', error);
  }

  /** Returns a function that unsubscribes. */
  whenHalted(listener: () => void): () => void {
    if (this.halt) listener();
    else this.#onHalt.add(listener);
    return () => this.#onHalt.delete(listener);
  }

  /** Waits for code that may ignore the signal, and rejects as soon as the loop stops. */
  unlessHalted<T>(work: T | PromiseLike<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const unsubscribe = this.whenHalted(() => reject(this.halt?.error));
      void Promise.resolve(work).then(resolve, reject).then(unsubscribe);
    });
  }

  timeOut(limit: keyof Timeouts): void {
    const error = new RunError('timeout', `The reply passed timeout.${limit}, of ${this.timeouts[limit]} ms.`);
    this.fail(error, 'model_timeout');
  }

  setTimer(limit: TimerName): void {
    const milliseconds = this.timeouts[limit];
    if (milliseconds !== undefined) this.#timers[limit] = setTimeout(() => this.timeOut(limit), milliseconds);
  }

  clearTimer(limit: TimerName): void {
    clearTimeout(this.#timers[limit]);
  }

  /** Nothing is emitted after this, whatever a tool that is still running does. */
  close(): void {
    this.#isClosed = true;
    this.recorder?.endStep();
    Object.values(this.#timers).forEach(clearTimeout);
    this.environment.abortSignal?.removeEventListener('abort', this.#abort);
  }

  readonly #abort = (): void => this.stop('aborted', this.environment.abortSignal?.reason);
}
