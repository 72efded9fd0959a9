import type { Backend, BackendHost } from '../client/backend.js';
import type { RequestOptions } from './request-options.js';
import type { UIMessageChunk } from './ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';
import type { PageToolDefinition } from './wire.js';

/** Where the chat's server is, and how to reach it. */
export interface ConnectionOptions extends RequestOptions {
  /** The handler's URL. Default: `/api/chat`. */
  api?: string;
  credentials?: RequestCredentials;
  transport?: ChatTransport;
}

/** One request of a chat whose history lives in the browser. */
export interface TransportRequest {
  id: string;
  messages: UIMessage[];
  trigger: 'submit-message' | 'regenerate-message';
  messageId: string | undefined;
  pageTools: PageToolDefinition[];
  headers: Headers;
  body: object;
  credentials: RequestCredentials | undefined;
  signal: AbortSignal;
}

/** How to reach a backend that is given the whole history. Each method yields the chunks that arrived together. */
export interface HistoryStreams {
  send: (request: TransportRequest) => AsyncIterable<UIMessageChunk[]>;
  /** Replays the running reply from its start. It yields nothing when there is none. */
  resume?: (request: TransportRequest) => AsyncIterable<UIMessageChunk[]>;
}

/** What `historyTransport` makes. */
export interface HistoryTransport extends HistoryStreams {
  /** For the chat store. */
  connect: (host: BackendHost) => Backend;
}

/** Reaches `createChatHandler` through a `fetch` of your own. */
export interface HandlerTransport {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
}

/** How a chat reaches its backend. Without one, it calls the handler at `api`. */
export type ChatTransport = HistoryTransport | HandlerTransport;
