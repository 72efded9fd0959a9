import type { ChatErrorCode, FinishReason, InfoChange, ReplyEnd, UIMessage, UIMessageChunk } from '#core';
import type { FileSource } from '../files/file-source.js';
import type { StepRecorder } from '../inspector/step-recorder.js';

export interface ReviewedCall {
  toolCallId: string;
  toolName: string;
  /** Where its tool is, if a sub-agent made the call. */
  agentPath?: string[];
  /** Validated and refined, as JSON. */
  input: unknown;
  /** Whether the tool's `needsApproval` or the policy asks the person about this call. */
  asks: boolean;
}

/** `ask` puts the call to the person, and `approve` lets it run as an automatic approval. */
export type Review = { type: 'ask' | 'approve'; reason: string } | undefined;

export type ResultChunk = Extract<UIMessageChunk, { type: 'tool-output-available' | 'tool-output-error' }>;

/** What a run gives the loop, so that it can write one reply of a stored thread. */
export interface LoopHost {
  user: string;
  session: unknown;
  threadId: string;
  messageId: string;
  files: FileSource;
  /** Set when the inspector is on. It makes one for each loop. */
  recorder?: (agentPath: string[] | undefined) => StepRecorder;
  /** The history, and the reply with all that has been written. */
  branch(): UIMessage[];
  /** Takes each chunk between `start` and the closing chunk, which the host writes itself. */
  write(chunk: UIMessageChunk): void;
  /** Changes the info of an earlier message. It is stored with the run's next save. */
  amend(messageId: string, change: InfoChange): void;
  /** Resolves once all that was written, and the claim, is durable. A server tool runs only after that. */
  claim(toolCallId: string): Promise<void>;
  /** A second opinion on each new call that is guarded, and that the policy has not denied. */
  review(call: ReviewedCall): Promise<Review>;
  /** Takes the result of a call that was already reported as "outcome unknown". The run may be over by then. */
  writeLateResult(chunk: ResultChunk): void;
}

/** What the loop is to do. */
export interface ReplyTask {
  /** The branch before the reply, back to the newest message that `isSummarized`. */
  history: UIMessage[];
  /** Messages before `history` that have, or lately had, open calls. */
  older?: UIMessage[];
  /** The reply so far. If it has `info.end`, the person has asked for it to be carried on. */
  reply: UIMessage;
  /** The ids of the reply's calls that have a decision, and that the loop has yet to run or to end as denied. Those of its sub-agents are among them. */
  decidedCalls: string[];
  /** Other calls of the reply wait for somebody, so the model cannot be called. */
  isWaiting: boolean;
  abortSignal: AbortSignal;
}

/** How the loop ended. It has written the reply's model and usage, as info chunks, by then. */
export interface ReplyResult {
  /** `undefined` if the model was not called. */
  finishReason: FinishReason | undefined;
  end: ReplyEnd | undefined;
  /** With `failed`: words that are safe to show. The cause has gone to `onError`. */
  error?: { code: ChatErrorCode; message: string };
}
