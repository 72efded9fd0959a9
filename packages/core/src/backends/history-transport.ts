import { hasCode } from '../errors.js';
import { interrupted } from '../protocol/read-events.js';
import { resolveBody, resolveHeaders } from '../protocol/request.js';
import type { HistoryStreams, HistoryTransport, TransportRequest } from '../protocol/transport.js';
import { applyChunks } from '../message/message-builder.js';
import { finishedSteps, settleOpenCalls, withTextDone } from '../call/settle.js';
import { getToolCallInfo, type AnyToolUIPart, type ToolOutcome } from '../call/tool-part.js';
import { isSettled } from '../call/tool-states.js';
import { isClosingChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';
import type { Backend, Batch, Delivery } from '../client/backend.js';
import { changeLast, type Conversation } from '../client/conversation.js';
import { replayReader } from './replay-reader.js';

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

/** Gives whether the reply got to its end. Nothing at all means that no reply is running. */
type Reading = AsyncGenerator<Batch, boolean | undefined>;

async function* read(stream: AsyncIterable<UIMessageChunk[]>, toBatch: (chunks: UIMessageChunk[]) => Batch): Reading {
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

function historyBackend(conversation: Conversation, transport: HistoryStreams): Backend {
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

  async function* resume(signal: AbortSignal, continued: UIMessage | undefined): Reading {
    if (!transport.resume || !conversation.id || signal.aborted) return undefined;
    return yield* read(transport.resume(await request({ signal })), replayReader(continued));
  }

  /** Ends the open calls of a reply that no server will finish. */
  function endBrokenReply(): void {
    conversation.history = changeLast(conversation.history, (last) => {
      const endings = settleOpenCalls(last, (part) => outcomeOf(part, conversation.runningHere));
      return applyChunks(withTextDone(last), endings);
    });
  }

  /** A backend may run an approved call each time that it is sent, so one that got no response is never sent again. */
  function giveUpApprovals({ answers, outgoing }: Delivery): void {
    const isUnanswered = answers.some((answer) => conversation.answers.includes(answer));
    const isApproved = (part: AnyToolUIPart): boolean => part.state === 'approval-responded' && part.approval.approved;
    if (outgoing || !isUnanswered || !conversation.calls.some(isApproved)) return;
    conversation.accept(answers, undefined);
    endBrokenReply();
  }

  return {
    endBrokenReply,
    isReadyForAnswers: () => conversation.calls.every(isAnswered),
    interrupt: () => false,

    async *send(delivery) {
      try {
        const sent = await request(delivery);
        const isClosed = yield* read(transport.send(sent), (chunks) => ({ chunks }));
        if (!isClosed && !(yield* resume(delivery.signal, sent.messages.at(-1)))) throw interrupted();
      } catch (error) {
        // Short of a refusal, the request may have been carried out.
        if (hasCode(error, 'network', 'interrupted', 'server_error')) giveUpApprovals(delivery);
        throw error;
      }
    },

    async *catchUp(signal) {
      if ((yield* resume(signal, conversation.history.at(-1))) === false) throw interrupted();
    },

    async finishStop() {
      conversation.accept(conversation.answers, conversation.unsent);
      endBrokenReply();
    },

    prepareRetry() {
      const { history } = conversation;
      const last = history.at(-1);
      const parts = last?.role === 'assistant' ? finishedSteps(last) : [];
      if (!last || parts.length === 0) return undefined;
      conversation.history = history.with(-1, { ...last, parts });
      return 'send';
    },

    setMessages(messages) {
      // A message that is on its way joins the history when it is accepted.
      if (conversation.error) conversation.unsent = undefined;
      const sending = conversation.unsent?.intent;
      conversation.history =
        sending?.type === 'message' ? messages.filter(({ id }) => id !== sending.message.id) : messages;
      conversation.answers = [];
    },
  };
}

/**
 * Makes a transport for a backend that is sent the whole history. The transport brings that logic with it,
 * so an app that uses the handler does not load it.
 */
export function historyTransport(streams: HistoryStreams): HistoryTransport {
  return { ...streams, connect: (conversation) => historyBackend(conversation, streams) };
}
