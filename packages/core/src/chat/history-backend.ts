import { hasCode } from '../errors.js';
import { interrupted } from '../http/read-events.js';
import { resolveBody, resolveHeaders } from '../http/request.js';
import type { HistoryTransport, TransportRequest } from '../http/transport.js';
import { getToolCallInfo, type AnyToolUIPart, type ToolOutcome } from '../message/tool-part.js';
import { isSettled } from '../message/tool-states.js';
import { isClosingChunk, type UIMessageChunk } from '../message/ui-chunk.js';
import type { Backend, Batch, Delivery } from './backend.js';
import type { Conversation } from './conversation.js';

function isAnswered(part: AnyToolUIPart): boolean {
  if (part.state === 'approval-responded')
    return !part.approval.approved || getToolCallInfo(part).answeredBy !== 'browser';
  return isSettled(part) || (part.providerExecuted === true && part.state !== 'approval-requested');
}

/** Nothing tells us whether the server began a call, so any that was free to begin may have. */
function outcomeOf(part: AnyToolUIPart, runningHere: string[]): ToolOutcome {
  const { answeredBy, awaitsApproval } = getToolCallInfo(part);
  if (answeredBy === 'browser') return runningHere.includes(part.toolCallId) ? 'unknown' : 'stopped';
  const isFree = part.approval ? part.approval.approved : part.state !== 'input-streaming' && !awaitsApproval;
  return isFree ? 'unknown' : 'stopped';
}

/** A backend that is sent the whole history each time. */
export function historyBackend(conversation: Conversation, transport: HistoryTransport): Backend {
  async function request({
    outgoing,
    pageTools = [],
    options = {},
    signal,
  }: Partial<Delivery> & { signal: AbortSignal }): Promise<TransportRequest> {
    const { messages } = conversation;
    const intent = outgoing?.intent;
    const isRegenerate = intent?.type === 'regenerate';
    return {
      id: conversation.ensureId(),
      messages,
      trigger: isRegenerate ? 'regenerate-message' : 'submit-message',
      messageId: intent ? (isRegenerate ? intent.messageId : intent.replaces) : messages.at(-1)?.id,
      pageTools,
      headers: await resolveHeaders(conversation.options, options),
      body: await resolveBody(conversation.options, options),
      credentials: conversation.options.credentials,
      signal,
    };
  }

  /** Says whether the reply got to its end. Nothing at all means that no reply is running. */
  async function* read(
    stream: AsyncIterable<UIMessageChunk[]>,
    isReplay: boolean,
  ): AsyncGenerator<Batch, boolean | undefined> {
    let isClosed: boolean | undefined;
    try {
      for await (const chunks of stream) {
        yield { chunks, isReplay: isReplay && isClosed === undefined };
        isClosed ||= chunks.some(isClosingChunk);
      }
    } catch (error) {
      if (isClosed === undefined || !hasCode(error, 'interrupted')) throw error;
    }
    return isClosed;
  }

  async function* resume(signal: AbortSignal): AsyncGenerator<Batch, boolean | undefined> {
    if (!transport.resume || !conversation.id || signal.aborted) return undefined;
    return yield* read(transport.resume(await request({ signal })), true);
  }

  return {
    isReadyForAnswers: () => conversation.calls.every(isAnswered),
    interrupt: () => false,

    async *send(delivery) {
      const isClosed = yield* read(transport.send(await request(delivery)), false);
      if (!isClosed && !(yield* resume(delivery.signal))) throw interrupted();
    },

    async *catchUp(signal) {
      if ((yield* resume(signal)) === false) throw interrupted();
    },

    async finishStop() {
      conversation.accept(conversation.answers, conversation.unsent);
      endBrokenReply(conversation);
    },
  };
}

/** Ends the open calls of a reply that no server will finish. */
export function endBrokenReply(conversation: Conversation): void {
  conversation.settle((part) => outcomeOf(part, conversation.runningHere));
}
