import { hasCode, type ChatError } from '../../errors.js';
import type { Arrival, ChatEvent, RequestEvent } from './events.js';
import { withPending } from './pending.js';

import { acted, acting, actionFailed, withActionsFound } from './reduce-page-calls.js';
import { withArrival, withPage } from './reduce-page.js';
import { reduceThreadEvent } from './reduce-thread.js';
import { answersAt, isLive, messageOf, nextOutgoing } from './select.js';
import type { Change, Delivery, State } from './state.js';
import {
  wantingLoad,
  withFailure,
  withoutAnswers,
  withoutFailures,
  withReply,
  withStage,
  withUndelivered,
} from './update.js';

type EventOf<Type extends RequestEvent['type']> = Extract<RequestEvent, { type: Type }>;

const MAX_CONFLICTS = 10;

const deliveryOf = ({ request }: State): Delivery | undefined =>
  request?.type === 'command' ? request.delivery : undefined;

function requested(previous: State, { request }: EventOf<'requested'>): State {
  const state = { ...previous, request };
  if (request.type !== 'command') return state;
  const { outgoing, answers } = request.delivery;
  const sending = withStage(state, answers, 'sending');
  // What is still held cannot go along, and the person has moved on from it.
  if (outgoing) {
    return { ...withoutAnswers(sending, sending.isSendingSingly ? [] : answersAt(sending, 'held')), rounds: 0 };
  }
  return answers.length > 0
    ? { ...sending, rounds: state.rounds + 1 }
    : { ...state, advancedAt: state.thread.revision };
}

function ruled(state: State, { answers, isDue, error }: EventOf<'ruled'>): State {
  const fresh = answersAt(state, 'new');
  const asked = fresh.filter((answer) => answers.includes(answer));
  if (error) return withFailure(withStage(state, asked, 'held'), { kind: 'command', error });
  // An answer that came in the meantime may change the verdict.
  if (!isDue && asked.length < fresh.length) return state;
  return withStage(state, asked, isDue ? 'due' : 'held');
}

/** Takes what a command carried out of what is pending. */
function delivered(previous: State, { outgoing, answers }: Delivery): State {
  let state = { ...withStage(previous, answers, 'accepted'), conflicts: 0 };
  state.isSendingSingly &&= answersAt(state, 'due', 'held').length > 0;
  if (answers.length > 0) state = withReply(state, { mayRunTools: !state.stop });
  if (!outgoing || !state.outbox.includes(outgoing)) return state;

  state = { ...withoutFailures(state, 'command'), outbox: state.outbox.filter((other) => other !== outgoing) };
  if (state.isRemote && messageOf(outgoing)) return { ...state, submitted: [...state.submitted, outgoing] };
  return { ...state, turnOptions: outgoing.options };
}

/** A command has arrived, but its response has not. Its message stays where it is shown until the thread is loaded. */
function deliveredUnseen(previous: State, delivery: Delivery): State {
  const { outgoing } = delivery;
  const { messages, queue } = previous.thread;
  const state = wantingLoad(delivered(previous, delivery), 'needed');
  const message = messageOf(outgoing);
  if (!outgoing || !message || !previous.outbox.includes(outgoing)) return state;
  const shown =
    nextOutgoing(previous) === outgoing
      ? { messages: withPending(messages, [], outgoing.intent) }
      : { queue: [...queue, message] };
  return { ...state, thread: { ...state.thread, ...shown } };
}

function accepted(previous: State, delivery: Delivery, arrival: Arrival): State {
  // A tab that has never loaded the thread has nothing for a partial page to build on.
  const isOfNoUse = arrival.page?.after !== undefined && previous.thread.revision === undefined;
  if (!arrival.page || isOfNoUse) return deliveredUnseen(previous, delivery);
  const state = withArrival(delivered(previous, delivery), arrival, true);
  const hasJoinedRun = delivery.answers.length > 0 && !arrival.hasStream && isLive(state);
  return hasJoinedRun ? { ...state, mayRunAgain: true } : state;
}

function undelivered(state: State, { outgoing, answers }: Delivery, error: ChatError): State {
  const isAdvance = !outgoing && answers.length === 0;
  // A message that was taken back on its way has not failed.
  if (outgoing && !state.outbox.includes(outgoing)) return withStage(state, answers, 'due');
  const held = withUndelivered(state, [...answers, ...answersAt(state, 'due')]);
  return withFailure(held, { kind: isAdvance ? 'read' : 'command', error, outgoing });
}

/** Finds the answer that the server will not take, so that it does not bring down the others. */
function withRefusedAnswer(previous: State, delivery: Delivery, error: ChatError): State {
  const { outgoing, answers } = delivery;
  const state = { ...previous, isSendingSingly: true };
  if (answers.length > 1) return withStage(state, answers, 'due');

  const refused = state.answers.find(({ answer }) => answer === answers[0]);
  if (!refused?.isByTool || !('output' in refused.answer)) {
    return undelivered(state, { outgoing, answers }, error);
  }
  // A person can answer again. A tool has run, so the model is told what became of its output.
  const errorText = `The tool ran, but its output was refused. ${error.message}`;
  const answer = { toolCallId: refused.answer.toolCallId, errorText };
  return {
    ...state,
    answers: state.answers.with(state.answers.indexOf(refused), { answer, stage: 'due', isByTool: true }),
  };
}

function notAccepted(state: State, delivery: Delivery, { error, doubtedId }: EventOf<'not-accepted'>): State {
  const { outgoing, answers } = delivery;
  if (doubtedId !== undefined) {
    return undelivered({ ...state, doubts: [...state.doubts, { ...delivery, commandId: doubtedId }] }, delivery, error);
  }
  if (!state.isRemote) return undelivered(state, delivery, error);

  if (hasCode(error, 'already_answered')) {
    const outbox = state.outbox.filter((other) => other !== outgoing);
    return wantingLoad({ ...withStage(state, answers, 'late'), outbox }, 'needed');
  }
  if (hasCode(error, 'busy') && state.conflicts < MAX_CONFLICTS) {
    return wantingLoad({ ...withStage(state, answers, 'due'), conflicts: state.conflicts + 1 }, 'needed');
  }
  const isAnswerAtFault = hasCode(error, 'invalid_answer') || (!outgoing && hasCode(error, 'too_large', 'bad_request'));
  if (isAnswerAtFault && answers.length > 0) return withRefusedAnswer(state, delivery, error);
  const failed = undelivered(state, delivery, error);
  // It may be the thread that is gone, or only the message that the command names.
  return hasCode(error, 'not_found') ? wantingLoad(failed, 'needed') : failed;
}

function recalled(state: State, { asked, arrived }: EventOf<'recalled'>): State {
  const found = state.doubts.filter(({ commandId }) => arrived.includes(commandId));
  const doubts = state.doubts.filter(({ commandId }) => !asked.includes(commandId));
  return found.reduce(deliveredUnseen, withActionsFound({ ...state, doubts }, arrived));
}

/** Whatever waited for the recall fails with it. */
function recallFailed(previous: State, { error, delivery }: EventOf<'recall-failed'>): State {
  const state = { ...previous, wantedLoad: undefined, announcedRevision: 0 };
  if (delivery) return undelivered(state, delivery, error);
  return (previous.wantedLoad ?? 'quiet') === 'quiet' ? state : withFailure(state, { kind: 'read', error });
}

function changed(previous: State, { change, ...arrival }: EventOf<'changed'>): State {
  const state = { ...previous, changes: previous.changes.filter((other) => other !== change) };
  const queue = state.thread.queue.filter(({ id }) => !('withdraw' in change) || id !== change.withdraw);
  const applied = { ...state, thread: { ...state.thread, queue } };
  return arrival.page ? withArrival(applied, arrival, true) : wantingLoad(applied, 'needed');
}

function changeFailed(state: State, change: Change, error: ChatError): State {
  const changes = [change, ...state.changes.filter((other) => other !== change)];
  const withdrawn = state.withdrawn.filter((id) => !('withdraw' in change) || id !== change.withdraw);
  return withFailure({ ...state, changes: [], withdrawn }, { kind: 'change', error, changes });
}

function stopped(previous: State, { page }: EventOf<'stopped'>): State {
  const { stop } = previous;
  let state: State = {
    ...withStage(previous, answersAt(previous, 'held'), 'accepted'),
    stop: stop && { ...stop, stage: 'sent' },
  };
  if (!page) return state.stream ? state : wantingLoad(state, 'needed');

  // The tab has ended the reply itself, along with any request for it.
  const delivery = deliveryOf(state) ?? { outgoing: stop?.after, answers: [] };
  state = { ...delivered(state, delivery), request: deliveryOf(state) ? undefined : state.request };
  return withPage(state, page);
}

export function reduceRequestEvent(state: State, event: ChatEvent): State {
  const delivery = deliveryOf(state);
  const done = { ...state, request: undefined };
  switch (event.type) {
    case 'requested':
      return requested(state, event);
    case 'ruled':
      return state.request?.type === 'rule' ? ruled(done, event) : state;
    case 'accepted':
      return delivery ? accepted(done, delivery, event) : state;
    case 'not-accepted':
      return delivery ? notAccepted(done, delivery, event) : state;
    case 'recalled':
      return recalled(done, event);
    case 'recall-failed':
      return recallFailed(done, event);
    case 'changed':
      return changed(done, event);
    case 'change-failed':
      return changeFailed(done, event.change, event.error);
    case 'acting':
      return acting(state, event);
    case 'acted':
      return acted(state, event);
    case 'action-failed':
      return actionFailed(state, event);
    case 'stopping': {
      const { run } = state.thread;
      return { ...state, stop: { ...state.stop, stage: 'sending', runId: run?.id, replyId: run?.messageId } };
    }
    case 'stopped':
      return stopped(state, event);
    case 'stop-failed':
      return state.stop ? withFailure({ ...state, stop: undefined }, { kind: 'stop', error: event.error }) : state;
    default:
      return reduceThreadEvent(state, event);
  }
}
