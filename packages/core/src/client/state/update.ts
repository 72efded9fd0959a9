// Small changes that several parts of the reducer make.
import { toolCallsOf } from '../../call/tool-part.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { Answer } from '../../protocol/wire.js';
import { failureOf } from './select.js';
import type { AnswerStage, Callback, CallStage, Failure, FailureKind, ReplyState, State, Urgency } from './state.js';

export function withCallbacks(state: State, callbacks: Callback[]): State {
  return callbacks.length === 0 ? state : { ...state, callbacks: [...state.callbacks, ...callbacks] };
}

export function withoutFailures(state: State, ...kinds: FailureKind[]): State {
  if (!failureOf(state, ...kinds)) return state;
  return { ...state, failures: state.failures.filter(({ kind }) => !kinds.includes(kind)) };
}

export function withFailure(state: State, failure: Failure): State {
  const failures = [...withoutFailures(state, failure.kind).failures, failure];
  return withCallbacks({ ...state, failures }, [{ type: 'error', error: failure.error }]);
}

const URGENCIES: Array<Urgency | undefined> = [undefined, 'quiet', 'needed', 'retry'];

export function wantingLoad(state: State, urgency: Urgency): State {
  return URGENCIES.indexOf(urgency) > URGENCIES.indexOf(state.wantedLoad) ? { ...state, wantedLoad: urgency } : state;
}

export function withStage(state: State, moved: Answer[], stage: AnswerStage): State {
  if (moved.length === 0) return state;
  const answers = state.answers.map((pending) => (moved.includes(pending.answer) ? { ...pending, stage } : pending));
  return { ...state, answers };
}

export function withoutAnswers(state: State, dropped: Answer[]): State {
  if (dropped.length === 0) return state;
  return { ...state, answers: state.answers.filter(({ answer }) => !dropped.includes(answer)) };
}

/** What the person chose waits for them to send it again. A browser tool has run, so its result stays shown. */
export function withUndelivered(state: State, failed: Answer[]): State {
  // A message that waits behind an approval has gone on without it, so a Retry of the message must not send it.
  const passed = state.outbox.length > 0 ? failed.filter((answer) => 'approved' in answer && answer.approved) : [];
  const answers = withoutAnswers(state, passed).answers.map((pending) =>
    failed.includes(pending.answer) ? ({ ...pending, stage: pending.isByTool ? 'held' : 'unsent' } as const) : pending,
  );
  return { ...state, answers };
}

export const withReply = (state: State, fields: Partial<ReplyState>): State => ({
  ...state,
  reply: { ...state.reply, ...fields },
});

export const withCallStage = (state: State, toolCallId: string, stage: CallStage): State =>
  withReply(state, { calls: new Map(state.reply.calls).set(toolCallId, stage) });

/** Moves every call that is at one stage to another. */
export function withCallsMoved(state: State, from: CallStage, to: CallStage): State {
  const calls = new Map(Array.from(state.reply.calls, ([id, stage]) => [id, stage === from ? to : stage]));
  return withReply(state, { calls });
}

type Result = Extract<Callback, { type: 'result' }>['part'];

export function resultsIn(message: Pick<UIMessage, 'parts'> | undefined): Result[] {
  return toolCallsOf(message).filter((part): part is Result => part.state === 'output-available' && !part.preliminary);
}

/** The state of a reply that this tab has had no part in. The results that `known` holds are not news. */
export function freshReply(id: string | undefined, known: UIMessage | undefined): ReplyState {
  return { id, calls: new Map(), reported: new Set(resultsIn(known).map(({ toolCallId }) => toolCallId)) };
}

/** Puts a retry of the failed reply ahead of whatever waits behind it. */
export function retryingReply(state: State): State {
  const intent = { type: 'regenerate', messageId: state.thread.run?.messageId, isRetry: true } as const;
  return { ...state, outbox: [{ intent, options: state.turnOptions }, ...state.outbox] };
}
