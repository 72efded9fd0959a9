import { ChatError } from '../../errors.js';
import type { UIMessage } from '../../message/ui-message.js';
import { answersAt, failureOf } from './select.js';
import type { Callback, State } from './state.js';
import { withFailure, withStage } from './update.js';

/** What `onFinish` hears of a reply. Of one that is no longer the newest, only its message still tells. */
export function finishCallback(state: State, message: UIMessage): Callback {
  const { thread, reply } = state;
  const run = thread.run?.messageId === message.id ? thread.run : undefined;
  const error = run?.error ?? (run?.isLive ? failureOf(state, 'read')?.error : undefined);
  const end = message.info?.end;
  return {
    type: 'finish',
    message,
    finishReason: (reply.id === message.id ? reply.finishReason : undefined) ?? run?.finishReason,
    isAbort: run?.isStopped ?? end === 'stopped',
    isDisconnect: error?.code === 'interrupted',
    isError: error !== undefined || end === 'failed',
  };
}

/** Makes the failure of the thread's run the chat's error. Answers then wait for Retry. */
export function withRunFailure(state: State): State {
  const failure = state.thread.run?.error;
  if (!failure || failureOf(state, 'run')) return state;
  const error = ChatError.isInstance(failure) ? failure : new ChatError(failure.code, failure.message);
  return withFailure(withStage(state, answersAt(state, 'new', 'due'), 'held'), { kind: 'run', error });
}
