import { compact, DEFAULT_API, type ReplyOrigin } from '#core';
import { Readers } from '../http/readers.js';
import { StepLog } from '../inspector/step-log.js';
import { reportError } from '../report-error.js';
import { RunRegistry } from '../run/run-registry.js';
import type { ChatStore } from '../store/chat-store.js';
import type { HookCall, Session, Thread } from '../thread/thread.js';
import { CallCounter } from './call-counter.js';
import { DEFAULT_LIMITS, type ChatHandlerOptions, type HandlerLimits } from './options.js';

const DEFAULT_LEASE_MS = 10_000;

/** What one handler's routes, commands and runs share. */
export interface Runtime {
  options: ChatHandlerOptions;
  store: ChatStore;
  limits: HandlerLimits;
  basePath: string;
  leaseMs: number;
  runs: RunRegistry;
  pageCalls: CallCounter;
  readers: Readers;
  /** Set when the app has turned the inspector on. */
  stepLog: StepLog | undefined;
  /** The work that goes on after its response. */
  background: Set<Promise<unknown>>;
  /** The hooks of deleted threads that have failed, for the sweep to try again. */
  lastHooks: Map<HookCall, Pick<Thread, 'row' | 'turn'>>;
  /** Set by `close`. No run begins here after that. */
  isClosed: boolean;
  report: (error: unknown, origin?: Partial<ReplyOrigin<Session>>) => void;
  inBackground: (work: Promise<unknown>) => void;
}

export function createRuntime(options: ChatHandlerOptions): Runtime {
  const { store, user, onError, waitUntil, leaseMs = DEFAULT_LEASE_MS } = options;
  const limits = { ...DEFAULT_LIMITS, ...compact(options.limits ?? {}) };
  const background = new Set<Promise<unknown>>();
  const report: Runtime['report'] = (error, origin) => reportError(onError, { error, ...origin }, 'the chat handler');

  function inBackground(work: Promise<unknown>): void {
    const reported: Promise<unknown> = work.catch(report).then(() => background.delete(reported));
    background.add(reported);
    try {
      waitUntil?.(reported);
    } catch (error) {
      report(error);
    }
  }

  return {
    options,
    store,
    limits,
    basePath: (options.basePath ?? DEFAULT_API).replace(/\/$/, ''),
    leaseMs,
    runs: new RunRegistry(limits.runsPerUser, typeof user === 'function' ? Infinity : user.maxRuns),
    pageCalls: new CallCounter(),
    readers: new Readers(),
    // Not any truthy value, because the text 'false' from an environment variable is one.
    stepLog: options.inspector === true ? new StepLog() : undefined,
    background,
    lastHooks: new Map(),
    isClosed: false,
    report,
    inBackground,
  };
}
