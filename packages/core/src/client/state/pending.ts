// How what is pending looks once it is laid over the thread.
import { applyAnswers } from '../../call/answers.js';
import { withCallsSkipped } from '../../call/settle.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { Answer } from '../../protocol/wire.js';
import type { Change, Intent } from './state.js';

export function changeLastReply(messages: UIMessage[], change: (reply: UIMessage) => UIMessage): UIMessage[] {
  const last = messages.at(-1);
  const changed = last?.role === 'assistant' ? change(last) : last;
  return changed && changed !== last ? messages.with(-1, changed) : messages;
}

/** An open call is nearly always in the last message, so the search begins there and ends as soon as it can. */
function withAnswers(history: UIMessage[], answers: Answer[]): UIMessage[] {
  let messages = history;
  let left = answers;
  for (let position = history.length - 1; position >= 0 && left.length > 0; position--) {
    const { message, taken } = applyAnswers(history[position]!, left);
    if (taken.length > 0) messages = messages.with(position, message);
    left = left.filter((answer) => !taken.includes(answer));
  }
  return messages;
}

/** The messages as they will be once the backend has taken these answers and this intent. */
export function withPending(history: UIMessage[], answers: Answer[], intent: Intent | undefined): UIMessage[] {
  const messages = withAnswers(history, answers);
  if (!intent || intent.type === 'continue' || (intent.type === 'regenerate' && intent.isRetry)) return messages;

  const target = intent.type === 'send' ? intent.replaces : (intent.messageId ?? messages.at(-1)?.id);
  const position = target === undefined ? -1 : messages.findLastIndex(({ id }) => id === target);
  const isTargetKept = intent.type === 'regenerate' && messages[position]?.role !== 'assistant';
  const kept =
    position === -1 ? changeLastReply(messages, withCallsSkipped) : messages.slice(0, position + Number(isTargetKept));
  return intent.type === 'send' ? [...kept, intent.message] : kept;
}

/** The same for an intent that has failed. It has skipped no call, and a regenerate gives the old reply back. */
export function withFailed(history: UIMessage[], answers: Answer[], intent: Intent | undefined): UIMessage[] {
  if (intent?.type !== 'send') return withAnswers(history, answers);
  return intent.replaces ? withPending(history, answers, intent) : [...withAnswers(history, answers), intent.message];
}

/** The messages as they will be once the backend has taken this change, if it is feedback. */
export function withFeedback(messages: UIMessage[], change: Change): UIMessage[] {
  if (!('rate' in change)) return messages;
  const feedback = change.feedback ?? undefined;
  return messages.map((message) =>
    message.id === change.rate ? { ...message, info: { ...message.info, feedback } } : message,
  );
}
