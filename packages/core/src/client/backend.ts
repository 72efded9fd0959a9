import type { UIMessage } from '../message/ui-message.js';
import type { RequestOptions } from '../protocol/request-options.js';
import type { UIMessageChunk } from '../protocol/ui-chunk.js';
import type { ClaimBody, PageToolDefinition, RunSummary, ThreadPage } from '../protocol/wire.js';
import type { Change, Delivery, State } from './state/state.js';

/** The chunks that arrived together. With `from`, the reply begins again as that message. */
export interface Batch {
  chunks: UIMessageChunk[];
  from?: UIMessage;
}

/** A run's chunks, and last a page in which it has ended. It throws if it is cut for good. */
export type RunStream = AsyncIterable<Batch | { page: ThreadPage }>;

/** What a backend answers: the thread if it has changed, and the stream of its run if that comes with it. */
export interface BackendResponse {
  page?: ThreadPage;
  stream?: RunStream;
  /** There is no such thread. */
  isMissing?: boolean;
}

export interface Command extends Delivery {
  id: string;
  pageTools: PageToolDefinition[];
  options: RequestOptions;
}

/** What a backend may read of its chat. */
export interface BackendHost<Options = RequestOptions & { credentials?: RequestCredentials }> {
  getState: () => State;
  getOptions: () => Options;
}

/** What only a server that keeps the thread can do. */
export interface RemoteThread {
  follow(run: RunSummary, signal: AbortSignal): RunStream;
  /** Gives those of the commands that have arrived. The others no longer can. */
  recall(commandIds: string[]): Promise<string[]>;
  /** Resolves to how long the claim lasts. */
  claim(toolCallId: string, body: ClaimBody): Promise<number>;
  change(change: Change, signal: AbortSignal): Promise<BackendResponse>;
}

/** Speaks one protocol for a chat. Whoever holds the history, it answers in pages and chunks, and changes no state. */
export interface Backend {
  /** Whether the answers given so far should be sent now, if the app has no rule of its own. */
  isReadyForAnswers(): boolean;
  send(command: Command, signal: AbortSignal): Promise<BackendResponse>;
  load: (signal: AbortSignal) => Promise<BackendResponse>;
  /** Ends the reply and its open calls. It gives the thread as that leaves it, if no server will. */
  stop(): Promise<ThreadPage | undefined> | ThreadPage;
  remote?: RemoteThread;
}
