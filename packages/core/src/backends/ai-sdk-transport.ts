import { historyTransport } from './history-transport.js';
import type { UIMessage } from '../message/ui-message.js';
import type { UIMessageChunk } from '../protocol/ui-chunk.js';
import { readEvents } from '../protocol/read-events.js';
import { checkedFetch, handlerUrl, resolveBody, resolveHeaders, threadPath } from '../protocol/request.js';
import type { RequestOptions } from '../protocol/request-options.js';
import type { HandlerTransport, HistoryTransport, TransportRequest } from '../protocol/transport.js';

/** The options of `aiSdkTransport`. */
export interface AiSdkTransportOptions extends RequestOptions, Partial<HandlerTransport> {
  /** Default: `/api/chat`. */
  api?: string;
  credentials?: RequestCredentials;
  /** Set it if the backend serves `GET <api>/<id>/stream`. A running reply is then picked up on load and after a cut. */
  resume?: boolean;
}

/** The AI SDK's messages have no `info`, and a route may refuse it. Only a reply that is to be continued says why. */
function withoutInfo({ info, ...message }: UIMessage, position: number, messages: UIMessage[]): UIMessage {
  const isContinued = position === messages.length - 1 && (info?.end === 'length' || info?.end === 'max-steps');
  return isContinued ? { ...message, info: { end: info.end } } : message;
}

/** Talks to a route that takes the whole history, as one built with the AI SDK or with `streamText` does. */
export function aiSdkTransport(options: AiSdkTransportOptions = {}): HistoryTransport {
  async function* stream(path: string, request: TransportRequest, json?: object): AsyncGenerator<UIMessageChunk[]> {
    const { signal, credentials = options.credentials } = request;
    const headers = await resolveHeaders(options, request);
    const call = { headers, credentials, signal, json };
    const response = await checkedFetch(handlerUrl(options, path), call, options.fetch);
    for await (const { events } of readEvents<UIMessageChunk>(response, signal)) yield events;
  }

  return historyTransport({
    async *send(request) {
      const { id, trigger, messageId } = request;
      const messages = request.messages.map(withoutInfo);
      const pageTools = request.pageTools.length > 0 ? request.pageTools : undefined;
      yield* stream('', request, {
        ...(await resolveBody(options, request)),
        id,
        messages,
        trigger,
        messageId,
        pageTools,
      });
    },
    resume: options.resume ? (request) => stream(`${threadPath(request.id)}/stream`, request) : undefined,
  });
}
