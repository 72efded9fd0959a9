// What follows from a state, whichever event led to it.
import { getToolCallInfo, type AnyToolUIPart } from '../../call/tool-part.js';
import { isSettled } from '../../call/tool-states.js';
import { ChatError } from '../../errors.js';
import type { ToolApprovalDecision } from '../../protocol/wire.js';
import { wantsStream } from './plan.js';
import { continuesStream } from './reduce-page.js';
import { finishCallback, withRunFailure } from './reply-end.js';
import { answersAt, failureOf, isBehind, isLive, shownCalls, storedCall, storedCalls } from './select.js';
import type { PendingAnswer, State } from './state.js';
import {
  resultsIn,
  wantingLoad,
  withCallbacks,
  withCallStage,
  withFailure,
  withoutAnswers,
  withoutFailures,
  withReply,
  withStage,
} from './update.js';

const MAX_ROUNDS = 20;

function endStream(previous: State): State {
  if (!previous.stream) return previous;
  if (continuesStream(previous, previous.thread)) {
    return wantsStream(previous) ? previous : { ...previous, stream: undefined };
  }
  const state = { ...previous, stream: undefined };
  // The rule that held answers back may be satisfied by the finished reply.
  const isClean = !state.stop && !state.thread.run?.error;
  return isClean ? withStage(state, answersAt(state, 'held'), 'new') : state;
}

function lookForNextRun(state: State): State {
  return state.mayRunAgain && !isLive(state) ? wantingLoad({ ...state, mayRunAgain: false }, 'needed') : state;
}

function isOverruled(part: AnyToolUIPart, decision: ToolApprovalDecision, { stage }: PendingAnswer): boolean {
  const { outcome, decision: recorded } = getToolCallInfo(part);
  // A request that was skipped or has expired was decided by nobody. An approval that was taken
  // can still be denied by the policy, and that is no other tab's doing.
  if ((outcome && !recorded) || (stage === 'accepted' && decision.approved)) return false;
  if (part.approval?.approved !== decision.approved) return true;
  const approvedInput = decision.input ?? recorded?.originalInput ?? part.input;
  return stage === 'late' && decision.approved && JSON.stringify(approvedInput) !== JSON.stringify(part.input);
}

/** Forgets each answer once the thread shows what became of its call. */
function dropAnswers(previous: State): State {
  if (previous.answers.length === 0) return previous;

  // A reply that is being replayed may not have got to a call yet.
  const isWhole = !isLive(previous) && !isBehind(previous) && !failureOf(previous, 'read');
  let state = previous;
  for (const pending of previous.answers) {
    const { answer, stage } = pending;
    const part = storedCall(previous, answer);
    const isDecision = 'approved' in answer;
    const isTaken = part && (isDecision ? part.state !== 'approval-requested' : isSettled(part));
    if (isTaken && isDecision && isOverruled(part, answer, pending)) {
      state = { ...state, overruled: [...state.overruled, answer.id] };
    }
    if (isTaken || (isWhole && (!part || stage === 'accepted' || stage === 'late'))) {
      state = withoutAnswers(state, [answer]);
    }
  }
  return state;
}

/** A reply that is being replayed may not have got to the call yet, and then it counts as open. */
function isOpen(state: State, toolCallId: string): boolean {
  const part = storedCall(state, { toolCallId });
  return part ? !isSettled(part) : isLive(state);
}

/** Lets go of the browser calls that have ended, which signals those that still run. */
function releaseCalls(previous: State): State {
  let state = previous;
  for (const [toolCallId, stage] of previous.reply.calls) {
    if (stage !== 'running' && stage !== 'answered') continue;
    // With no result left to deliver, renewing the claim would only hold up the thread.
    const isGivenUp =
      stage === 'answered' &&
      !previous.answers.some(({ answer }) => 'toolCallId' in answer && answer.toolCallId === toolCallId);
    if (isGivenUp || !isOpen(previous, toolCallId)) state = withCallStage(state, toolCallId, 'over');
  }
  return state;
}

function limitRounds(state: State): State {
  const due = answersAt(state, 'due');
  if (due.length === 0 || state.rounds < MAX_ROUNDS) return state;
  const error = new ChatError('too_many_rounds', `The reply paused after ${MAX_ROUNDS} browser calls. Retry to go on.`);
  return withFailure(withStage(state, due, 'held'), { kind: 'command', error });
}

function endStop(state: State): State {
  const { stop, thread } = state;
  if (stop?.stage !== 'sent' || isBehind(state)) return state;
  if (!thread.run?.isLive || thread.run.messageId !== stop.replyId) return { ...state, stop: undefined };
  // Another run has taken over the reply, and the stop named the one before it.
  return thread.run.id === stop.runId ? state : { ...state, stop: { stage: 'wanted' } };
}

/** Whether a call that this tab failed to claim is still open. Another tab may have run it since. */
function hasUnclaimedCall(state: State): boolean {
  return [...state.reply.calls].some(([toolCallId, stage]) => stage === 'unclaimed' && isOpen(state, toolCallId));
}

/** An error lasts for as long as its cause. */
function updateFailures(previous: State): State {
  let state = previous;
  const { outbox, thread, request } = state;
  const isSending = outbox.length > 0 || request !== undefined || answersAt(state, 'new', 'due').length > 0;
  if (outbox.length === 0 && answersAt(state, 'held', 'unsent').length === 0) state = withoutFailures(state, 'command');
  if (failureOf(state, 'stop') && !isLive(state) && storedCalls(state).every(isSettled)) {
    state = withoutFailures(state, 'stop');
  }
  if (failureOf(state, 'claim') && !hasUnclaimedCall(state)) state = withoutFailures(state, 'claim');
  if (!thread.run?.error) return withoutFailures(state, 'run');
  return isSending || isBehind(state) ? state : withRunFailure(state);
}

function reportResults(state: State): State {
  const { reported } = state.reply;
  const news = resultsIn({ parts: shownCalls(state) }).filter(({ toolCallId }) => !reported.has(toolCallId));
  if (news.length === 0) return state;
  const next = withReply(state, { reported: new Set([...reported, ...news.map(({ toolCallId }) => toolCallId)]) });
  return withCallbacks(
    next,
    news.map((part) => ({ type: 'result', part })),
  );
}

function reportFinish(state: State): State {
  const message = state.thread.messages.at(-1);
  const isGoingOn = state.stream !== undefined || (isLive(state) && !failureOf(state, 'read'));
  if (!state.reply.owesFinish || isGoingOn || !message) return state;
  return withCallbacks(withReply(state, { owesFinish: false }), [finishCallback(state, message)]);
}

const STEPS = [
  endStream,
  lookForNextRun,
  dropAnswers,
  releaseCalls,
  limitRounds,
  endStop,
  reportResults,
  reportFinish,
  updateFailures,
];

export const reconcile = (state: State): State => STEPS.reduce((current, step) => step(current), state);
