import { whoActs } from '../call/call-rules.js';
import { finishedSteps } from '../call/settle.js';
import { getToolCallInfo, toolCallsOf, type AnyToolUIPart } from '../call/tool-part.js';
import { isSettled } from '../call/tool-states.js';
import type { Backend, BackendHost, BackendResponse, Command, RunStream } from '../client/backend.js';
import { changeLastReply, withPending } from '../client/state/pending.js';
import { answersAt, isLive, shownAnswers, shownCalls } from '../client/state/select.js';
import { EMPTY_THREAD, type Delivery } from '../client/state/state.js';
import { asChatError, ChatError, hasCode } from '../errors.js';
import { generateId } from '../id.js';
import { withInfo } from '../message/message-info.js';
import type { UIMessage } from '../message/ui-message.js';
import { interrupted } from '../protocol/read-events.js';
import { resolveBody, resolveHeaders } from '../protocol/request.js';
import type { HistoryStreams, HistoryTransport, TransportRequest } from '../protocol/transport.js';
import { isClosingChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { RunSummary, ThreadPage } from '../protocol/wire.js';
import { brokenReply, finishedReply } from './end-reply.js';
import { replayReader, type ReplayBatch } from './replay-reader.js';

/** A backend that does not say who answers is taken to run the calls that it asked approval for. */
function isAnswered(part: AnyToolUIPart): boolean {
  const actor = whoActs(part);
  if (actor === 'browser') return part.approval !== undefined && !getToolCallInfo(part).answeredBy;
  return actor !== 'person' && actor !== 'model';
}

const isApproved = (part: AnyToolUIPart): boolean => part.state === 'approval-responded' && part.approval.approved;

/** Gives whether the reply got to its end. Nothing at all means that no reply is running. */
type Reading = AsyncGenerator<ReplayBatch, boolean | undefined>;

async function* read(
  stream: AsyncIterable<UIMessageChunk[]>,
  toBatch: (chunks: UIMessageChunk[]) => ReplayBatch,
): Reading {
  let isClosed: boolean | undefined;
  try {
    for await (const chunks of stream) {
      yield toBatch(chunks);
      isClosed ||= chunks.some(isClosingChunk);
    }
  } catch (error) {
    if (isClosed === undefined || !hasCode(error, 'interrupted')) throw error;
  }
  return isClosed;
}

/** The history that a command posts. A retry keeps the finished steps of the last reply, or else drops it. */
function historyFor(stored: UIMessage[], { outgoing, answers }: Delivery): UIMessage[] {
  const intent = outgoing?.intent;
  const messages = withPending(stored, answers, intent);
  const last = messages.at(-1);
  if (intent?.type !== 'regenerate' || !intent.isRetry || last?.role !== 'assistant') return messages;
  const parts = finishedSteps(last);
  return parts.length > 0 ? messages.with(-1, { ...last, parts }) : messages.slice(0, -1);
}

/** Plays the server's part for a backend that keeps nothing: it makes the pages that the handler would send. */
function historyBackend({ getState, getOptions }: BackendHost, transport: HistoryStreams): Backend {
  function pageOf(messages: UIMessage[], run: RunSummary | undefined): ThreadPage {
    return { ...EMPTY_THREAD, revision: (getState().thread.revision ?? 0) + 1, messages, run };
  }

  function brokenPage(messages: UIMessage[], error?: ChatError): ThreadPage {
    const { thread, reply } = getState();
    const ended = changeLastReply(messages, (last) => brokenReply(last, error ? 'failed' : 'stopped', reply.calls));
    const id = thread.run?.isLive ? thread.run.id : generateId();
    return pageOf(ended, { id, messageId: ended.at(-1)?.id ?? '', isLive: false, isStopped: !error, error });
  }

  /** The thread with the answers that were given while its reply streamed, for a reply that cannot take them later. */
  function answeredMessages(): UIMessage[] {
    const state = getState();
    const answers = shownAnswers(state).filter((answer) => {
      if (!('approved' in answer && answer.approved)) return true;
      const part = shownCalls(state).find(({ approval }) => approval?.id === answer.id);
      return part && getToolCallInfo(part).answeredBy === 'browser';
    });
    return withPending(state.thread.messages, answers, undefined);
  }

  async function request(messages: UIMessage[], signal: AbortSignal, command?: Command): Promise<TransportRequest> {
    const { id = '', turnOptions } = getState();
    const { outgoing, pageTools = [], options = turnOptions } = command ?? {};
    const intent = outgoing?.intent;
    const last = messages.at(-1);
    const isRegenerate = intent?.type === 'regenerate' && !(intent.isRetry && last?.role === 'assistant');
    const regeneratedId = intent?.type === 'regenerate' && !intent.isRetry ? intent.messageId : undefined;
    return {
      id,
      messages,
      trigger: isRegenerate ? 'regenerate-message' : 'submit-message',
      messageId: isRegenerate ? regeneratedId : intent?.type === 'send' ? intent.replaces : last?.id,
      pageTools,
      headers: await resolveHeaders(getOptions(), options),
      body: await resolveBody(getOptions(), options),
      credentials: getOptions().credentials,
      signal,
    };
  }

  async function* resume(messages: UIMessage[], signal: AbortSignal): Reading {
    if (!transport.resume || signal.aborted) return undefined;
    return yield* read(transport.resume(await request(messages, signal)), replayReader(messages.at(-1)));
  }

  /** The batches of a run, and then the page that ends it, however it ends. */
  async function* runStream(reply: UIMessage, first: ReplayBatch, rest: Reading): RunStream {
    let closing: UIMessageChunk | undefined;
    try {
      for (let batch: ReplayBatch | undefined = first; batch;) {
        const { chunks, isReplay } = batch;
        const from = isReplay ? { id: reply.id, role: reply.role, info: reply.info, parts: [] } : undefined;
        const errorAt = chunks.findIndex(({ type }) => type === 'error');
        const taken = errorAt === -1 ? chunks : chunks.slice(0, errorAt + 1);
        yield { chunks: taken, from: from ?? (batch === first ? reply : undefined) };
        closing = taken.findLast(isClosingChunk) ?? closing;
        if (closing?.type === 'error') throw new ChatError('run_failed', closing.errorText);
        const next = await rest.next();
        batch = next.done ? undefined : next.value;
      }
      if (!closing) throw interrupted();
    } catch (error) {
      return yield { page: brokenPage(answeredMessages(), asChatError(error)) };
    } finally {
      void rest.return(undefined).catch(() => {});
    }
    if (closing.type !== 'finish') return yield { page: brokenPage(answeredMessages()) };

    const { finishReason } = closing;
    const { messages, run } = getState().thread;
    const ended = changeLastReply(messages, (last) => finishedReply(last, finishReason));
    yield { page: pageOf(ended, run && { ...run, isLive: false, finishReason }) };
  }

  /** Begins a run once its first chunks have come. Until then, the backend has accepted nothing. */
  function beginRun(
    messages: UIMessage[],
    first: ReplayBatch,
    rest: Reading,
    isContinuation: boolean,
  ): BackendResponse {
    const [start] = first.chunks;
    const last = messages.at(-1);
    const startId = start?.type === 'start' ? start.messageId : undefined;
    const continued = last?.role === 'assistant' && (isContinuation || last.id === startId) ? last : undefined;
    const reply: UIMessage = continued
      ? withInfo(continued, { end: null })
      : { id: startId || generateId(), role: 'assistant', info: { createdAt: Date.now() }, parts: [] };
    const run = { id: generateId(), messageId: reply.id, isLive: true };
    const page = pageOf(continued ? messages.with(-1, reply) : [...messages, reply], run);
    return { page, stream: runStream(reply, first, rest) };
  }

  async function send(command: Command, signal: AbortSignal): Promise<BackendResponse> {
    const history = (): UIMessage[] => historyFor(getState().thread.messages, command);
    const sent = await request(history(), signal, command);
    const wasOffline = globalThis.navigator?.onLine === false;

    async function* response(): Reading {
      const isClosed = yield* read(transport.send(sent), (chunks) => ({ chunks }));
      return isClosed || (yield* resume(sent.messages, signal));
    }

    try {
      const batches = response();
      const first = await batches.next();
      if (first.done) throw interrupted();
      return beginRun(history(), first.value, batches, true);
    } catch (error) {
      // A backend may run an approved call each time that it is sent, so one that may have arrived is never sent again.
      const mayHaveArrived = !wasOffline && hasCode(error, 'network', 'interrupted', 'server_error');
      if (!mayHaveArrived || !toolCallsOf(sent.messages.at(-1)).some(isApproved)) throw error;
      return { page: brokenPage(history(), asChatError(error)) };
    }
  }

  return {
    isReadyForAnswers: () => shownCalls(getState()).every(isAnswered),
    send,

    async load(signal) {
      const batches = resume(getState().thread.messages, signal);
      const first = await batches.next();
      return first.done ? {} : beginRun(getState().thread.messages, first.value, batches, false);
    },

    stop() {
      const state = getState();
      const { request: current, stop, thread } = state;
      const sent = current?.type === 'command' ? current.delivery : { outgoing: stop?.after, answers: [] };
      const answers = [...sent.answers, ...answersAt(state, 'held')];
      const messages = historyFor(thread.messages, { outgoing: sent.outgoing, answers });
      const isIdle = !isLive(state) && !sent.outgoing && answers.length === 0 && shownCalls(state).every(isSettled);
      return isIdle ? pageOf(messages, thread.run) : brokenPage(messages);
    },
  };
}

/**
 * Makes a transport for a backend that is sent the whole history. The transport brings that logic with it,
 * so an app that uses the handler does not load it.
 */
export function historyTransport(streams: HistoryStreams): HistoryTransport {
  return { ...streams, connect: (host) => historyBackend(host, streams) };
}
