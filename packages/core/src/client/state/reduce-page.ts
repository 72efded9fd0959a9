import { ChatError } from '../../errors.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { ThreadPage } from '../../protocol/wire.js';
import type { Arrival } from './events.js';
import { withOvertakenHeld } from './overtaken.js';
import { finishCallback, withRunFailure } from './reply-end.js';
import { messageOf } from './select.js';
import { EMPTY_THREAD, type Callback, type State, type Thread } from './state.js';
import {
  freshReply,
  resultsIn,
  wantingLoad,
  withCallbacks,
  withFailure,
  withoutFailures,
  withReply,
} from './update.js';

function keepIfEqual<T>(previous: T | undefined, next: T): T {
  return previous === next || JSON.stringify(previous) === JSON.stringify(next) ? (previous as T) : next;
}

/** The new copy of a message, in which whatever has not changed keeps its identity. */
function keepEqualParts(previous: UIMessage | undefined, next: UIMessage): UIMessage {
  if (!previous || previous === next) return next;
  const parts = next.parts.map((part, position) => keepIfEqual(previous.parts[position], part));
  const hasSameParts = parts.length === previous.parts.length && parts.every((part, at) => part === previous.parts[at]);
  const hasSameFields =
    JSON.stringify([previous.metadata, previous.info]) === JSON.stringify([next.metadata, next.info]);
  return hasSameParts && hasSameFields ? previous : { ...next, parts };
}

/** How many of the tab's messages come before a page. Nothing means that the page does not follow on from them. */
function countBefore(thread: Thread, { cursor }: ThreadPage): number | undefined {
  // A first paint proves nothing about the thread.
  if (thread.revision === undefined) return undefined;
  if (cursor === undefined || cursor === thread.cursor) return 0;
  return thread.messages.findLastIndex(({ id }) => id === cursor) + 1 || undefined;
}

/** Whether the tab has all that a page builds on. */
export function canUsePage(thread: Thread, page: ThreadPage): boolean {
  return page.after === undefined || (page.after <= (thread.revision ?? -1) && countBefore(thread, page) !== undefined);
}

/** Whether a page says that the run which is being read is still live. */
export const continuesStream = ({ stream }: State, { run }: Pick<Thread, 'run'>): boolean =>
  run?.isLive === true && run.id === stream?.runId;

function mergedThread(state: State, page: ThreadPage): Thread {
  const { thread } = state;
  const { revision, run, changed = [] } = page;
  const keptCount = countBefore(thread, page) ?? 0;
  const known = new Map(thread.messages.slice(keptCount).map((message) => [message.id, message]));
  // The stream is ahead of any stored copy of its reply.
  const streamedId = continuesStream(state, page) ? run?.messageId : undefined;
  const merge = (previous: UIMessage | undefined, next: UIMessage | undefined): UIMessage =>
    !next || (previous && next.id === streamedId) ? previous! : keepEqualParts(previous, next);

  const messages = [
    ...thread.messages.slice(0, keptCount).map((kept) =>
      merge(
        kept,
        changed.find(({ id }) => id === kept.id),
      ),
    ),
    ...page.messages.map((message) => merge(known.get(message.id), message)),
  ];
  const isSame = messages.length === thread.messages.length && messages.every((it, at) => it === thread.messages[at]);
  const shownBranches = Object.entries({ ...thread.branches, ...page.branches }).filter(([messageId]) =>
    messages.some(({ id }) => id === messageId),
  );
  return {
    revision,
    run,
    messages: isSame ? thread.messages : messages,
    cursor: keptCount > 0 ? thread.cursor : page.cursor,
    branches: keepIfEqual(thread.branches, Object.fromEntries(shownBranches)),
    queue: keepIfEqual(thread.queue, page.queue),
    allowances: keepIfEqual(thread.allowances, page.allowances),
    runningCalls: page.runningCalls,
  };
}

/** Whether a page shows what was there all along, as on a first load or after a switch of version. */
function isOldNews({ isLoading, thread }: State, page: ThreadPage): boolean {
  const otherVersions = Object.entries(thread.branches).flatMap(([shown, ids]) => ids.filter((id) => id !== shown));
  return isLoading || page.messages.some(({ id }) => otherVersions.includes(id));
}

/** Tells the app of the results that a page brings in messages before the newest. */
function withEarlierResults(state: State, before: State, page: ThreadPage): State {
  const lastId = state.thread.messages.at(-1)?.id;
  const earlier = [...(page.changed ?? []), ...page.messages].filter(({ id }) => id !== lastId);
  const callbacks = earlier.flatMap((message): Callback[] => {
    const results = resultsIn(message);
    if (results.length === 0) return [];
    const known = before.thread.messages.findLast(({ id }) => id === message.id);
    if (!known && !page.messages.includes(message)) return [];
    const { reported } = message.id === before.reply.id ? before.reply : freshReply(message.id, known);
    return results.flatMap((part) => (reported.has(part.toolCallId) ? [] : [{ type: 'result', part }]));
  });
  return withCallbacks(state, callbacks);
}

/** Moves on to the thread's newest reply, which ends the one before it. */
function withNewestReply(state: State, before: State, isOld: boolean): State {
  const { reply, thread, isRemote } = state;
  const last = thread.messages.at(-1);
  if (last?.id === reply.id && !before.isLoading) return state;

  const isEnded = ({ id }: UIMessage): boolean => id === reply.id;
  const ended = reply.owesFinish && (thread.messages.findLast(isEnded) ?? before.thread.messages.findLast(isEnded));
  // Only on a server can a call outlive its reply.
  const calls = [...reply.calls].filter(([, stage]) => isRemote && stage !== 'over' && stage !== 'passed');
  return {
    ...withCallbacks(state, ended ? [finishCallback(state, ended)] : []),
    reply: { ...freshReply(last?.id, isOld ? last : undefined), calls: new Map(calls) },
    answers: isRemote ? state.answers : [],
  };
}

/** Finds this tab's messages in the server's thread. A reply to one of them is this tab's, whoever began its run. */
function withOwnMessages(previous: State): State {
  const { messages, queue } = previous.thread;
  const positionOf = (messageId: string | undefined): number => messages.findLastIndex(({ id }) => id === messageId);
  const isStored = (messageId: string | undefined): boolean =>
    positionOf(messageId) !== -1 || queue.some(({ id }) => id === messageId);

  const arrived = previous.outbox.filter((outgoing) => isStored(messageOf(outgoing)?.id));
  const outbox = previous.outbox.filter((outgoing) => !arrived.includes(outgoing));
  let state: State = { ...previous, outbox, submitted: [] };
  if (outbox[0] !== previous.outbox[0]) state = withoutFailures(state, 'command');

  for (const outgoing of [...previous.submitted, ...arrived]) {
    const messageId = messageOf(outgoing)?.id;
    const position = positionOf(messageId);
    const reply = position === -1 ? undefined : messages[position + 1];
    if (!reply) {
      if (isStored(messageId)) state = { ...state, submitted: [...state.submitted, outgoing] };
    } else if (reply.id !== state.reply.id) state = withCallbacks(state, [finishCallback(state, reply)]);
    else state = { ...withReply(state, { owesFinish: true, mayRunTools: true }), turnOptions: outgoing.options };
  }

  const withdrawn = state.withdrawn.filter((messageId) => positionOf(messageId) === -1);
  if (withdrawn.length === state.withdrawn.length) return state;
  const error = new ChatError('already_answered', 'That message had already been sent, so it could not be taken back.');
  return withFailure({ ...state, withdrawn }, { kind: 'notice', error });
}

/** Of a page that cannot be used, only the end of the live run can be believed. */
function withUnusablePage(state: State, page: ThreadPage): State {
  const { run } = state.thread;
  if (!run?.isLive) return wantingLoad(state, 'needed');
  const known = page.run?.id === run.id ? page.run : { ...run, isLive: false };
  return wantingLoad({ ...state, thread: { ...state.thread, run: known } }, 'needed');
}

export function withPage(before: State, page: ThreadPage): State {
  if (page.revision < (before.thread.revision ?? 0)) return before;
  if (!canUsePage(before.thread, page)) return withUnusablePage(before, page);

  let state: State = { ...before, thread: mergedThread(before, page), isLoading: false, isDeleted: false };
  const isOld = isOldNews(before, page);
  if (state.isRemote && !isOld) state = withEarlierResults(state, before, page);
  state = withNewestReply(withoutFailures(state, 'read'), before, isOld);
  if (page.run?.id !== before.thread.run?.id) state = withoutFailures(state, 'run');
  // The tab's own queue waits behind a failed reply, as the server's does.
  if (!state.isRemote) return withRunFailure(state);
  state = withOwnMessages(state);
  return isOld ? state : withOvertakenHeld(state, before, page);
}

export function withStream(state: State, runId: string, isAwaitingContent: boolean): State {
  if (state.thread.run?.id !== runId || !state.thread.run.isLive) return state;
  const reply = { owesFinish: true, mayRunTools: !state.stop, finishReason: undefined };
  return { ...withReply(state, reply), stream: { runId, isAwaitingContent } };
}

export function withArrival(previous: State, { page, hasStream }: Arrival, isOwnRun: boolean): State {
  if (!page) return previous;
  const state = withPage(previous, page);
  return hasStream && page.run ? withStream(state, page.run.id, isOwnRun) : state;
}

/** The thread is gone, and with it all that waited for it. A message that was on its way is kept, as not sent. */
export function withoutThread(previous: State): State {
  const outbox = previous.outbox.filter(messageOf).slice(0, 1);
  const state: State = {
    ...previous,
    thread: EMPTY_THREAD,
    reply: freshReply(undefined, undefined),
    isDeleted: true,
    outbox,
    answers: [],
    changes: [],
    submitted: [],
    failures: [],
    advancedAt: undefined,
  };
  const error = new ChatError('not_found', 'This chat has been deleted, so the message was not sent.');
  return outbox.length > 0 ? withFailure(state, { kind: 'command', error, outgoing: outbox[0] }) : state;
}
