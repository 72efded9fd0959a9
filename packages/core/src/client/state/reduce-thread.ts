import type { Action, ThreadEvent } from './events.js';
import { isAtRest } from './plan.js';
import { reduceAction } from './reduce-actions.js';
import { withArrival, withoutThread, withPage, withStream } from './reduce-page.js';

import { answersAt, failureOf } from './select.js';
import type { State } from './state.js';
import {
  retryingReply,
  wantingLoad,
  withCallsMoved,
  withCallStage,
  withFailure,
  withoutFailures,
  withStage,
  withUndelivered,
} from './update.js';

type EventOf<Type extends ThreadEvent['type']> = Extract<ThreadEvent, { type: Type }>;

const loadEnded = (state: State): State => ({ ...state, currentLoad: undefined, isLoading: false });

function loaded(previous: State, event: EventOf<'loaded'>): State {
  const { thread } = previous;
  const { page, askedAt } = event;
  // A thread that was deleted and begun again counts its revisions afresh.
  const isAnotherThread = page && askedAt === thread.revision && page.revision < (askedAt ?? 0);
  const known = isAnotherThread ? { ...previous, thread: { ...thread, revision: undefined } } : previous;
  const state = loadEnded(withArrival(withoutFailures(known, 'read'), event, false));

  const isPending = state.outbox.length > 0 || answersAt(state, 'new', 'due').length > 0;
  const isRetry = previous.currentLoad === 'retry' && state.thread.run?.error && !isPending;
  return isRetry ? retryingReply(withoutFailures(state, 'run')) : state;
}

function missing(previous: State, { askedAt, wasDeletedHere }: EventOf<'missing'>): State {
  const state = loadEnded(withoutFailures(previous, 'read'));
  // A command has made the thread, or is making it, since the question was asked.
  if (askedAt !== state.thread.revision || (askedAt === undefined && state.outbox.length > 0)) return state;
  return askedAt !== undefined || wasDeletedHere ? withoutThread(state) : state;
}

function written(state: State, { runId, message, hasContent, finishReason }: EventOf<'written'>): State {
  const { thread, stream, reply } = state;
  const { messages, run } = thread;
  if (!run || stream?.runId !== runId) return state;
  const position = messages.findLastIndex(({ id }) => id === run.messageId);
  return {
    ...state,
    // A stream may name its reply late.
    thread: {
      ...thread,
      messages: position === -1 ? [...messages, message] : messages.with(position, message),
      run: { ...run, messageId: message.id },
    },
    reply: { ...reply, id: message.id, finishReason },
    stream: { runId, isAwaitingContent: stream.isAwaitingContent && !hasContent },
  };
}

function olderLoaded(state: State, { cursor, page }: EventOf<'older-loaded'>): State {
  const { thread } = state;
  if (thread.cursor !== cursor) return state;
  const messages = [...page.messages, ...thread.messages];
  const branches = { ...page.branches, ...thread.branches };
  return { ...state, thread: { ...thread, messages, branches, cursor: page.cursor } };
}

function callMoved(previous: State, { toolCallId, stage, error }: EventOf<'call'>): State {
  // A call that was stopped or has ended stays so, whatever its code does afterwards.
  if (previous.reply.calls.get(toolCallId) === 'over') return previous;
  const state = withCallStage(previous, toolCallId, stage);
  if (!error) return state;
  return stage === 'unclaimed' ? withFailure(state, { kind: 'claim', error }) : wantingLoad(state, 'needed');
}

/** A browser tool's result needs nobody's consent, so it is sent again as soon as that may work. */
function resendingResults(state: State): State {
  if (failureOf(state, 'command')?.error.code === 'too_many_rounds') return state;
  const results = state.answers.filter(({ stage, isByTool }) => stage === 'held' && isByTool);
  // Its claim holds up the server's queue, so there it goes whatever the app's rule says.
  return withStage(
    state,
    results.map(({ answer }) => answer),
    state.thread.queue.length > 0 ? 'due' : 'new',
  );
}

/** Whatever waited for the rest of the code fails as it would for want of the network, and is kept for Retry. */
function engineFailed(previous: State, { error }: EventOf<'engine-failed'>): State {
  const { outbox, stop } = previous;
  const answers = answersAt(previous, 'new', 'due');
  const changes = [...previous.changes, ...previous.withdrawn.map((withdraw) => ({ withdraw }))];
  let state = withCallsMoved(withUndelivered(previous, answers), 'wanted', 'passed');
  state = { ...state, stop: undefined, wantedLoad: undefined, changes: [], withdrawn: [] };

  if (outbox.length + answers.length > 0) state = withFailure(state, { kind: 'command', error, outgoing: outbox[0] });
  if (changes.length > 0) state = withFailure(state, { kind: 'change', error, changes });
  if (stop) state = withFailure(state, { kind: 'stop', error });
  // A live run cannot be followed, nor a queue moved.
  return isAtRest(state) && state.failures.length > 0 ? state : withFailure(state, { kind: 'read', error });
}

export function reduceThreadEvent(state: State, event: ThreadEvent | Action): State {
  switch (event.type) {
    case 'outdated':
      if (event.revision === undefined) return wantingLoad(state, 'quiet');
      return { ...state, announcedRevision: Math.max(state.announcedRevision, event.revision) };
    case 'online':
      return wantingLoad(resendingResults(state), 'quiet');
    case 'claim-renewed':
      return resendingResults(state);
    case 'loading':
      return { ...state, currentLoad: state.wantedLoad ?? 'quiet', wantedLoad: undefined, announcedRevision: 0 };
    case 'loaded':
      return loaded(state, event);
    case 'missing':
      return missing(state, event);
    case 'load-failed':
      if (state.currentLoad === 'quiet' && !state.isLoading) return loadEnded(state);
      return withFailure(loadEnded(state), { kind: 'read', error: event.error });
    case 'older-loaded':
      return olderLoaded(state, event);
    case 'older-error':
      return { ...state, olderError: event.error };
    case 'following':
      return withStream(state, event.runId, false);
    case 'written':
      return written(state, event);
    case 'page':
      return withPage(state, event.page);
    case 'stream-ended': {
      if (state.stream?.runId !== event.runId) return state;
      const ended = { ...state, stream: undefined };
      return event.error ? withFailure(ended, { kind: 'read', error: event.error }) : wantingLoad(ended, 'needed');
    }
    case 'call':
      return callMoved(state, event);
    case 'engine-failed':
      return engineFailed(state, event);
    case 'called-back':
      return { ...state, callbacks: [] };
    case 'set':
      return { ...state, ...event.fields };
    default:
      return reduceAction(state, event);
  }
}
