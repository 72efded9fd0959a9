import { generateId, hasCode, isDataChunk, isToolchatData, type UIMessageChunk } from '#core';
import { fileSource } from '../files/stored-files.js';
import type { Runtime } from '../handler/runtime.js';
import type { LoopHost, ResultChunk } from '../loop/loop-host.js';
import { refusal } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Command } from '../thread/commands/command.js';
import { withLiveReply } from '../thread/draft.js';
import { pathTo } from '../thread/read-thread.js';
import type { Session, Thread } from '../thread/thread.js';
import { persist } from './persist.js';
import { ProgressThrottle } from './progress-throttle.js';
import { isResult } from './reply-writer.js';

const RENEWALS_PER_LEASE = 4;

export interface ActionContext {
  runtime: Runtime;
  /** The thread when the action began. */
  thread: Thread;
  session: Session;
  toolCallId: string;
  review: LoopHost['review'];
  /** Carries out one of the handler's own commands on the thread. */
  send(command: Command): Promise<Thread>;
  /** Stores the call for the first time, if it is new, with a claim for `worker` if there is one. */
  add?: (chunks: UIMessageChunk[], worker: string | undefined) => Promise<Thread>;
}

/**
 * The work on one call that a page has made. It is no run: it has a claim of its own, and changes the thread only by
 * commands, so it can go on beside a reply.
 */
export class Action {
  readonly #worker = generateId();
  readonly #throttle = new ProgressThrottle((chunk) => this.#collect(chunk));
  #chunks: UIMessageChunk[] = [];
  #line: Promise<unknown> = Promise.resolve();
  #add: ActionContext['add'];
  #renewal: ReturnType<typeof setInterval> | undefined;
  #isClaimed = false;
  #messageId: string;

  constructor(private readonly context: ActionContext) {
    const { thread, toolCallId, add } = context;
    this.#add = add;
    this.#messageId = thread.calls.get(toolCallId)?.messageId ?? thread.row.headId ?? '';
  }

  /** Has `work` take the call as far as it can go, and stores all that it writes. */
  async perform(work: (host: LoopHost) => Promise<void>): Promise<void> {
    try {
      await work(this.#host());
      this.#throttle.flush();
      // Once a tool has run, its result is worth waiting out an outage for.
      if (this.#isClaimed) await persist(() => this.#inLine(() => this.#storeEnding()), this.context.runtime.report);
      else if (this.#chunks.length > 0) await this.#store(undefined);
    } catch (error) {
      if (!hasCode(error, 'already_claimed')) throw error;
    } finally {
      clearInterval(this.#renewal);
    }
  }

  #host(): LoopHost {
    const { runtime, thread, session, review } = this.context;
    const key: ThreadKey = thread.row;
    return {
      ...detachedHost(runtime, key, session),
      messageId: this.#messageId,
      branch() {
        const { messages, row } = withLiveReply(thread);
        return pathTo((id) => messages.get(id), row.headId).map(({ message }) => message);
      },
      write: (chunk) => this.#throttle.push(chunk),
      claim: () => this.#claim(),
      review,
      writeLateResult: (chunk) => runtime.inBackground(persist(() => this.#storeLate([chunk]), runtime.report)),
    };
  }

  async #claim(): Promise<void> {
    await this.#store(this.#worker);
    this.#isClaimed = true;
    this.#renewal = setInterval(() => this.#storeSoon(), this.context.runtime.leaseMs / RENEWALS_PER_LEASE);
  }

  #collect(chunk: UIMessageChunk): number {
    // No stream carries an action, so there is nobody to give transient data to.
    if (isDataChunk(chunk) && chunk.transient && !isToolchatData(chunk)) return 0;
    this.#chunks.push(chunk);
    if (chunk.type === 'tool-output-available' && chunk.preliminary) this.#storeSoon();
    // Each preliminary result is a commit here, so the throttle is told to take its longest pause.
    return Infinity;
  }

  /** What fails here is stored with the ending. */
  #storeSoon(): void {
    void this.#inLine(() => this.#store(this.#worker)).catch(() => {});
  }

  #inLine<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#line.then(task, task);
    this.#line = result;
    return result;
  }

  async #store(worker: string | undefined): Promise<void> {
    const { toolCallId, send } = this.context;
    const chunks = [...this.#chunks];
    const add = this.#add;
    const thread = await (add
      ? add(chunks, worker)
      : send({ type: 'updateAction', toolCallId, chunks, worker: this.#worker }));
    this.#add = undefined;
    this.#chunks.splice(0, chunks.length);
    const call = thread.calls.get(toolCallId);
    this.#messageId = call?.messageId ?? this.#messageId;
    // A repeat of the command changes nothing, and so wins no claim.
    if (add && worker && call?.claim?.worker !== worker) {
      throw refusal('already_claimed', 'This call was made already.');
    }
  }

  async #storeEnding(): Promise<void> {
    if (this.#chunks.length === 0) return;
    try {
      await this.#store(this.#worker);
    } catch (error) {
      // The claim has lapsed, or the person has left the branch, so the call stands as "outcome unknown".
      if (hasCode(error, 'already_claimed')) await this.#storeLate(this.#chunks.filter(isResult));
      else if (!hasCode(error, 'not_found')) throw error;
    }
  }

  async #storeLate(results: ResultChunk[]): Promise<void> {
    await this.context.send({ type: 'lateResults', messageId: this.#messageId, results }).catch((error: unknown) => {
      if (!hasCode(error, 'not_found')) throw error;
    });
  }
}

/** A host that keeps nothing and claims nothing. */
export function detachedHost(runtime: Runtime, key: ThreadKey, session: Session): LoopHost {
  return {
    user: key.owner,
    session,
    threadId: key.id,
    messageId: '',
    files: fileSource(runtime, key),
    branch: () => [],
    write: () => {},
    amend: () => {},
    claim: async () => {},
    review: async () => undefined,
    writeLateResult: () => {},
  };
}
