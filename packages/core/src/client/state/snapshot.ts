import type { UIMessage } from '../../message/ui-message.js';
import type { ChatState, ChatStatus } from '../types.js';
import { withFailed, withFeedback, withPending } from './pending.js';
import { dueRequest } from './plan.js';
import {
  answersAt,
  failureOf,
  hasToolWork,
  isBehind,
  isLive,
  isOutboxHeld,
  messageOf,
  nextOutgoing,
  runningHere,
  shownAnswers,
  shownFailure,
} from './select.js';
import type { State } from './state.js';

const isSameList = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
const keepIfSame = <T>(previous: T[] | undefined, next: T[]): T[] =>
  previous && isSameList(previous, next) ? previous : next;

function statusOf(state: State, previous: ChatStatus = 'ready'): ChatStatus {
  if (shownFailure(state)) return 'error';
  if (runningHere(state).length > 0) return 'streaming';
  if (isLive(state) && !failureOf(state, 'read')) return state.stream?.isAwaitingContent ? 'submitted' : 'streaming';

  const request = (state.request ?? dueRequest(state))?.type;
  const isSending = request === 'command' || (state.outbox.length > 0 && !isOutboxHeld(state));
  if (isSending || state.wantedLoad === 'retry' || state.currentLoad === 'retry') return 'submitted';
  // Whether the turn goes on is about to be known, and the status must not flicker meanwhile.
  const isUndecided = request === 'rule' || state.stop || isBehind(state) || hasToolWork(state);
  if (!isUndecided) return 'ready';
  return previous === 'error' ? 'submitted' : previous;
}

/** The messages that wait for their turn: those on the server, and then those that are still here. */
export function queueOf(state: State): UIMessage[] {
  const next = nextOutgoing(state);
  const stored = state.thread.queue.filter(({ id }) => !state.withdrawn.includes(id));
  return [...stored, ...state.outbox.flatMap((outgoing) => (outgoing === next ? [] : (messageOf(outgoing) ?? [])))];
}

/** Returns a function that gives what the app sees of a state. Whatever has not changed keeps its identity. */
export function snapshotMaker(): (state: State, previous?: ChatState) => ChatState {
  let sources: unknown[] = [];
  let messages: UIMessage[] = [];

  return (state, previous) => {
    const { thread } = state;
    const next = nextOutgoing(state);
    const layOver = next && failureOf(state, 'command') ? withFailed : withPending;
    const answers = shownAnswers(state);
    const nextSources = [thread.messages, next?.intent, layOver, ...answers, ...state.changes];
    if (!isSameList(sources, nextSources)) {
      messages = state.changes.reduce(withFeedback, layOver(thread.messages, answers, next?.intent));
    }
    sources = nextSources;

    return {
      id: state.id,
      messages,
      status: statusOf(state, previous?.status),
      error: shownFailure(state)?.error,
      queue: keepIfSame(previous?.queue, queueOf(state)),
      unsentId: messageOf(next)?.id,
      unsentAnswers: keepIfSame(previous?.unsentAnswers, answersAt(state, 'unsent')),
      overruled: state.overruled,
      isDeleted: state.isDeleted,
      olderError: state.olderError,
      isLoading: state.isLoading,
      hasOlder: thread.cursor !== undefined,
      branches: thread.branches,
      allowances: thread.allowances,
      runningCalls: keepIfSame(previous?.runningCalls, [...new Set([...runningHere(state), ...thread.runningCalls])]),
    };
  };
}
