import {
  applyChunks,
  settleOpenCalls,
  textEndings,
  withTextDone,
  type MessageBuilder,
  type UIMessage,
  type UIMessageChunk,
} from '#core';
import { endOpenCalls, openCallState } from '../thread/open-calls.js';
import type { ThreadState } from '../thread/thread.js';

export const INTERRUPTED = 'The reply was interrupted before it finished. Try again.';

export type ClosingChunk = Extract<UIMessageChunk, { type: 'finish' | 'abort' | 'error' }>;

interface ClosedRun {
  /** The run's last events. */
  chunks: UIMessageChunk[];
  message: UIMessage;
  state: Partial<ThreadState>;
}

/** Ends a reply. After a finish, questions and approvals stay open; after anything else, no call does. */
export function closeRun(builder: MessageBuilder, claims: ThreadState['claims'], closing: ClosingChunk): ClosedRun {
  const reply = builder.snapshot();
  const calls =
    closing.type === 'finish'
      ? settleOpenCalls(reply, (part) => (part.state === 'input-streaming' ? 'stopped' : undefined))
      : endOpenCalls(reply, claims, 'stopped');
  // The builder is left as it is, because a save that meets a conflict closes the run again.
  const message = applyChunks(withTextDone(reply), calls);
  return { chunks: [...textEndings(builder), ...calls, closing], message, state: openCallState(message, claims) };
}
