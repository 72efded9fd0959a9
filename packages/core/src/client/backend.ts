import type { RequestOptions } from '../protocol/transport.js';
import type { Answer, PageToolDefinition } from '../protocol/wire.js';
import type { UIMessageChunk } from '../protocol/ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';
import type { Outgoing } from './conversation.js';

/** The chunks that arrived together. */
export interface Batch {
  chunks: UIMessageChunk[];
  /** The reply begins again with these, and replaces what we have of it. */
  isReplay?: boolean;
}

/** It throws if it is cut for good. */
export type ChunkStream = AsyncIterable<Batch>;

/** What one request carries. */
export interface Delivery {
  outgoing: Outgoing | undefined;
  answers: Answer[];
  pageTools: PageToolDefinition[];
  options: RequestOptions;
  signal: AbortSignal;
}

/** What the turn needs from the other side, whoever holds the history. */
export interface Backend {
  /** Whether the answers given so far should be sent now. The handler takes each as it comes. */
  isReadyForAnswers?(): boolean;
  send(delivery: Delivery): ChunkStream;
  /** Brings the conversation up to date, and follows a reply that is running. */
  catchUp(signal: AbortSignal): ChunkStream;
  /** Asks for the running reply to stop. False means that it cannot be asked, so the connection must be dropped. */
  interrupt(): boolean;
  /** Ends the calls that a stop has left open. */
  finishStop(signal: AbortSignal): Promise<void>;
  /** Ends the calls of a reply that broke off, where no server will. */
  endBrokenReply?(): void;
  /** Says how to take up a failed reply where it broke off. Nothing means that only a regenerate will do. */
  prepareRetry(): 'sync' | 'send' | undefined;
  setMessages(messages: UIMessage[]): void;
}
