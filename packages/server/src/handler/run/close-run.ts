import { applyChunks, type MessageBuilder } from '../../../../core/src/message/message-builder.js';
import { settleOpenCalls, textEndings, withTextDone } from '../../../../core/src/message/settle.js';
import type { UIMessageChunk } from '../../../../core/src/message/ui-chunk.js';
import type { UIMessage } from '../../../../core/src/message/ui-message.js';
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
