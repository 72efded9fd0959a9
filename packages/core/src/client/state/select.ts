// Questions about the state, which the reducer, the effects and the snapshot share.
import { applyAnswers } from '../../call/answers.js';
import { getToolCallInfo, toolCallsOf, type AnyToolUIPart } from '../../call/tool-part.js';
import { awaitsOutput } from '../../call/tool-states.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { Answer } from '../../protocol/wire.js';
import type { AnswerStage, Failure, FailureKind, Outgoing, State } from './state.js';

export const isLive = ({ thread }: State): boolean => thread.run?.isLive === true;

export const messageOf = (outgoing: Outgoing | undefined): UIMessage | undefined =>
  outgoing?.intent.type === 'send' ? outgoing.intent.message : undefined;

export function failureOf({ failures }: State, ...kinds: FailureKind[]): Failure | undefined {
  return failures.find(({ kind }) => kinds.includes(kind));
}

export const shownFailure = ({ failures }: State): Failure | undefined =>
  failures.findLast(({ isDismissed }) => !isDismissed);

/** After these the outbox waits for the person, even once the error is dismissed, or a failing request would loop. */
export const isOutboxHeld = (state: State): boolean => failureOf(state, 'command', 'run', 'claim') !== undefined;

/** Whether what the tab has is known to be behind, so that no command should be built on it. */
export const isBehind = ({ wantedLoad = 'quiet', currentLoad = 'quiet' }: State): boolean =>
  wantedLoad !== 'quiet' || currentLoad !== 'quiet';

export function answersAt({ answers }: State, ...stages: AnswerStage[]): Answer[] {
  return answers.filter(({ stage }) => stages.includes(stage)).map(({ answer }) => answer);
}

/** The answers whose calls show as answered. */
export const shownAnswers = (state: State): Answer[] =>
  answersAt(state, 'new', 'due', 'held', 'sending', 'accepted', 'late');

/** The calls of the newest reply, as the backend has them. */
export const storedCalls = ({ thread }: State): AnyToolUIPart[] => toolCallsOf(thread.messages.at(-1));

/** The same calls, with the answers given so far. */
export function shownCalls(state: State): AnyToolUIPart[] {
  const last = state.thread.messages.at(-1);
  return toolCallsOf(last && applyAnswers(last, shownAnswers(state)).message);
}

export function callFor(calls: AnyToolUIPart[], answer: Answer): AnyToolUIPart | undefined {
  return calls.findLast((part) =>
    'toolCallId' in answer ? part.toolCallId === answer.toolCallId : part.approval?.id === answer.id,
  );
}

/**
 * The undelivered answers that go along when the person moves on. An approval does not, since its call would run
 * after they had gone on without it, unless that call has begun in this tab already.
 */
export function answersToCarry(state: State): Answer[] {
  return answersAt(state, 'new', 'due', 'held').filter((answer) => {
    if (!('approved' in answer && answer.approved)) return true;
    const stage = state.reply.calls.get(callFor(storedCalls(state), answer)?.toolCallId ?? '');
    return stage === 'running' || stage === 'answered' || stage === 'over';
  });
}

export const runningHere = ({ reply }: State): string[] =>
  [...reply.calls].filter(([, stage]) => stage === 'running').map(([toolCallId]) => toolCallId);

/** The browser calls that this tab should start now. */
export function startableCalls(state: State): AnyToolUIPart[] {
  const { reply, thread, stop, isRemote, isLeft } = state;
  if (stop || (isLeft && isRemote)) return [];
  const startsByItself = reply.mayRunTools && !thread.run?.error && !thread.run?.isStopped;
  // Where a server keeps the thread, an approval counts only once it is there.
  return (isRemote ? storedCalls(state) : shownCalls(state)).filter((part) => {
    const stage = reply.calls.get(part.toolCallId);
    const { answeredBy, stale } = getToolCallInfo(part);
    if (stale || !awaitsOutput(part)) return false;
    if (stage) return stage === 'wanted';
    // A backend that does not say who answers may yet do so itself, until its stream ends.
    return startsByItself && (answeredBy === 'browser' || !isLive(state));
  });
}

export const hasToolWork = (state: State): boolean => runningHere(state).length > 0 || startableCalls(state).length > 0;

/** The first of the outbox, if nothing comes before it. It shows in the thread, and the rest show in the queue. */
export function nextOutgoing(state: State): Outgoing | undefined {
  const { outbox, thread, request } = state;
  const [first] = outbox;
  if (!first || isLive(state) || thread.queue.length > 0 || thread.runningCalls.length > 0) return undefined;
  if (request?.type === 'command' && request.delivery.outgoing !== first) return undefined;
  const isBehindAnswers = answersAt(state, 'new', 'due').length > 0;
  return isBehindAnswers || hasToolWork(state) || failureOf(state, 'run', 'claim') ? undefined : first;
}
