import { ChatError } from '../errors.js';
import type { ThreadPage } from '../protocol/wire.js';
import type { Conversation } from './conversation.js';

const keepIfEqual = <T>(previous: T | undefined, next: T): T =>
  JSON.stringify(previous) === JSON.stringify(next) ? (previous as T) : next;

/** Puts the newest page of the stored thread in place of our copy. No page means that there is no such thread. */
export function showPage(conversation: Conversation, page: ThreadPage | undefined): void {
  conversation.endReply();
  const { history, thread, unsent, isLoading } = conversation;
  const { messages = [], cursor, branches = {}, allowances = [], runningCalls = [], error } = page ?? {};

  // Older pages stay if the new one follows on from them. A first paint proves nothing about the thread.
  const olderCount = isLoading ? 0 : history.findLastIndex(({ id }) => id === cursor) + 1;
  const older = history.slice(0, olderCount);
  const known = new Map(history.slice(olderCount).map((message) => [message.id, message]));

  if (page || !isLoading)
    conversation.history = [...older, ...messages.map((message) => keepIfEqual(known.get(message.id), message))];
  conversation.thread = {
    cursor: olderCount > 0 ? thread.cursor : cursor,
    branches: keepIfEqual(thread.branches, olderCount > 0 ? { ...thread.branches, ...branches } : branches),
    allowances: keepIfEqual(thread.allowances, allowances),
  };
  conversation.runningElsewhere = runningCalls;
  conversation.isLoading = false;
  if (page?.isRunning) conversation.status = 'streaming';
  conversation.dropOvertakenAnswers();

  // The request got through, although its response did not.
  const intent = unsent?.intent;
  if (intent?.type === 'message' && messages.some(({ id }) => id === intent.message.id))
    conversation.unsent = undefined;
  const isGoingOn = conversation.queue.length > 0 && !conversation.error;
  const hasAnswers = conversation.answers.length > 0 || conversation.unsentAnswers.length > 0;
  if (conversation.unsent || hasAnswers || isGoingOn) return;

  // With nothing of ours left to deliver, the only error is the thread's own.
  if (error === undefined) conversation.error = undefined;
  else if (conversation.error?.message !== error) conversation.error = new ChatError('run_failed', error);
}

export function showOlderPage(conversation: Conversation, { messages, cursor, branches }: ThreadPage): void {
  const { history, thread } = conversation;
  conversation.history = [...messages, ...history];
  conversation.thread = { ...thread, cursor, branches: { ...branches, ...thread.branches } };
}
