import { ChatError, hasCode } from '../errors.js';
import { interrupted, readEvents } from '../protocol/read-events.js';
import { callHandler, inTime, readJson, resolveBody, threadPath } from '../protocol/request.js';
import type { RequestOptions } from '../protocol/transport.js';
import type { ClaimBody, OutputAnswer, StopBody, ThreadPage, TurnBody } from '../protocol/wire.js';
import { isSettled } from '../call/tool-states.js';
import { isClosingChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { Backend, Batch, ChunkStream, Delivery } from '../client/backend.js';
import type { Conversation } from '../client/conversation.js';
import { sleep } from '../client/publisher.js';
import { showOlderPage, showPage } from '../client/show-page.js';

/** Two missed heartbeats, and some slack. */
const SILENCE_MS = 24_000;
const RECONNECT_DELAYS_MS = [0, 250, 500, 1000, 2000, 4000, 8000];

/** A revision that no thread has, for a copy that is known to be behind. */
const BEHIND = '-';

/** The client of `createChatHandler`, which owns the thread. */
export class HandlerBackend implements Backend {
  /** The options of the current turn, which go with each of its requests. */
  #turn: RequestOptions = {};
  /** Null while the thread does not exist. */
  #revision: string | null;
  #runId: string | undefined;
  #stoppedRunId: string | undefined;
  #isFollowing = false;

  constructor(private readonly conversation: Conversation) {
    this.#revision = conversation.id === undefined ? null : BEHIND;
  }

  async *send({ outgoing, answers, pageTools, options, signal }: Delivery): ChunkStream {
    const { conversation } = this;
    this.#turn = options;
    const turn: TurnBody = {
      id: conversation.ensureId(),
      revision: this.#revision,
      intent: outgoing?.intent,
      answers,
      pageTools,
    };
    const json = { ...(await resolveBody(conversation.options, options)), ...turn };
    // These change more than the stream tells: the branches, the allowances, or the calls left behind.
    const { intent } = turn;
    const changesMore = intent
      ? intent.type === 'regenerate' || intent.replaces !== undefined || !conversation.storedCalls.every(isSettled)
      : answers.some((answer) => 'allowSimilar' in answer);

    const response = await inTime(callHandler(conversation.options, '', { json, signal }, options)).catch(
      (error: unknown) => {
        if (hasCode(error, 'already_answered')) this.#revision = BEHIND;
        throw error;
      },
    );
    this.#runId = undefined;
    const isCurrent = yield* this.#follow(response, signal);
    if (isCurrent && !changesMore) return;
    this.#revision = BEHIND;
    try {
      yield* this.catchUp(signal);
    } catch (error) {
      // A reply that has arrived whole is not spoilt by a failure to learn the rest.
      if (!isCurrent) throw error;
    }
  }

  async *catchUp(signal: AbortSignal): ChunkStream {
    while (!signal.aborted && (await this.#load(signal))) {
      if (yield* this.#follow(undefined, signal)) return;
    }
  }

  interrupt(): boolean {
    // Before the first event the run has no name. The turn asks again when it has.
    if (!this.#isFollowing || this.#stoppedRunId === this.#runId) return true;
    this.#stoppedRunId = this.#runId;
    this.#stop([]).catch(() => (this.#stoppedRunId = undefined));
    return true;
  }

  async finishStop(signal: AbortSignal): Promise<void> {
    const { conversation } = this;
    const { answers } = conversation;
    if (answers.length === 0 && conversation.calls.every(isSettled)) return;
    await this.#stop(
      answers.filter((answer) => 'toolCallId' in answer),
      signal,
    );
    conversation.drop(answers);
    await this.#load(signal);
  }

  prepareRetry(): 'sync' | undefined {
    return this.conversation.error?.code === 'run_failed' ? undefined : 'sync';
  }

  setMessages(): void {
    throw new ChatError(
      'misuse',
      'The server owns this thread. Edit with sendMessage({ messageId }), or delete it with useThreads.',
    );
  }

  /** Resolves to how long the claim lasts. */
  async claim(toolCallId: string, json: ClaimBody): Promise<number> {
    const path = `/calls${threadPath(toolCallId)}/claim`;
    const response = await this.#call(path, { json, keepalive: json.state === 'lost' });
    return (await readJson<{ leaseMs: number }>(response)).leaseMs;
  }

  async patch(json: object): Promise<void> {
    await this.#call('', { method: 'PATCH', json });
  }

  async loadOlder(cursor: string): Promise<void> {
    const page = await readJson<ThreadPage>(await this.#call(`?cursor=${cursor}`));
    if (this.conversation.thread.cursor === cursor) showOlderPage(this.conversation, page);
  }

  #call(path: string, init: RequestInit & { json?: unknown } = {}, headers?: HeadersInit): Promise<Response> {
    const { conversation } = this;
    return inTime(
      callHandler(conversation.options, threadPath(conversation.ensureId()) + path, init, this.#turn, { headers }),
    );
  }

  async #stop(answers: OutputAnswer[], signal?: AbortSignal): Promise<void> {
    await this.#call('/stop', { json: { runId: this.#runId, answers } satisfies StopBody, signal });
  }

  /** Shows the stored thread, and says whether a run is live in it. */
  async #load(signal?: AbortSignal): Promise<boolean> {
    const { conversation } = this;
    if (conversation.id === undefined) return false;
    const response = await this.#call(`?revision=${this.#revision}`, { signal }).catch((error: unknown) => {
      // Any other 404 is a proxy's or a router's, and says nothing about the thread.
      if (!hasCode(error, 'not_found')) throw error;
      return undefined;
    });
    if (response?.status === 204) {
      conversation.runningElsewhere = [];
      return false;
    }

    const page = response && (await readJson<ThreadPage>(response));
    showPage(conversation, page);
    this.#runId = page?.runId;
    this.#revision = page?.isRunning ? BEHIND : (page?.revision ?? null);
    return page?.isRunning === true;
  }

  /** Streams one run, through cuts. False means that the thread has to be loaded to learn the rest. */
  async *#follow(first: Response | undefined, signal: AbortSignal): AsyncGenerator<Batch, boolean> {
    let lastEventId: string | undefined;
    let failures = 0;
    this.#revision = BEHIND;
    this.#isFollowing = !first;
    try {
      for (let response = first; !signal.aborted; response = undefined) {
        let cause: unknown;
        try {
          response ??= await this.#call('/stream', { signal }, lastEventId ? { 'last-event-id': lastEventId } : {});
          if (response.status === 204) return false;
          for await (const batch of readEvents<UIMessageChunk>(response, signal, SILENCE_MS)) {
            const runId = batch.lastEventId?.split(':')[0];
            if (runId !== (this.#runId ??= runId)) return false;
            if (batch.lastEventId !== lastEventId) failures = 0;
            lastEventId = batch.lastEventId;
            this.#isFollowing = true;
            yield { chunks: batch.events, isReplay: response !== first && batch.events[0]?.type === 'start' };

            if (!batch.events.some(isClosingChunk)) continue;
            this.#revision = runId ?? BEHIND;
            return true;
          }
        } catch (error) {
          if (hasCode(error, 'not_found')) return false;
          if (!hasCode(error, 'network', 'interrupted', 'server_error', 'rate_limited')) throw error;
          cause = error;
        }
        const delay = RECONNECT_DELAYS_MS[failures++];
        // With no event at all, there is no telling which run, if any, the request began.
        if (delay === undefined || !this.#isFollowing) throw interrupted(cause);
        await sleep(delay);
      }
      return false;
    } finally {
      this.#isFollowing = false;
    }
  }
}
