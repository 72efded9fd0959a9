import type { UIMessageChunk } from '#core';

export interface ReviewedCall {
  toolCallId: string;
  toolName: string;
  /** Validated and refined, as JSON. */
  input: unknown;
  /** Whether the tool's `needsApproval` or the policy asks the person about this call. */
  asks: boolean;
}

/** `ask` puts the call to the person, and `approve` lets it run as an automatic approval. */
export type Review = { type: 'ask' | 'approve'; reason: string } | undefined;

/** What the handler gives the loop for one run of a stored thread. */
export interface TurnHost {
  user: string;
  threadId: string;
  /** Takes each chunk between `start` and the closing chunk, which the host writes itself. */
  write(chunk: UIMessageChunk): void;
  /** Resolves once all that was written, and the claim, is durable. A server tool runs only after that. */
  claim(toolCallId: string): Promise<void>;
  /** A second opinion on each new call that has an approval rule and that the policy has not denied. */
  review(call: ReviewedCall): Promise<Review>;
  /** Takes the result of a call that was already reported as "outcome unknown". The run may be over by then. */
  writeLateResult(chunk: UIMessageChunk & { type: 'tool-output-available' | 'tool-output-error' }): void;
}
