import { takesAnswer } from '../../call/answers.js';
import { isFinalRefusal } from '../../errors.js';
import type { UIMessage } from '../../message/ui-message.js';
import type { RequestOptions } from '../../protocol/request-options.js';
import type { Action } from './events.js';
import {
  answersAt,
  answersToCarry,
  failureOf,
  isLive,
  messageOf,
  nextOutgoing,
  shownCall,
  shownFailure,
  storedCall,
} from './select.js';
import type { Intent, State } from './state.js';
import {
  freshReply,
  retryingReply,
  wantingLoad,
  withCallsMoved,
  withCallStage,
  withFailure,
  withoutAnswers,
  withoutFailures,
  withReply,
  withStage,
} from './update.js';

type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

/** The person has acted, so errors no longer hold anything back. */
const resumed = (state: State): State => ({ ...state, failures: [], rounds: 0, conflicts: 0 });

function withoutFailedCommand(state: State): State {
  const failed = failureOf(state, 'command')?.outgoing;
  return failed ? { ...state, outbox: state.outbox.filter((outgoing) => outgoing !== failed) } : state;
}

/** Drops the command that has failed, unless it is a message that the backend may yet take. */
function withoutDeadCommand(state: State): State {
  const { outgoing, error } = failureOf(state, 'command') ?? {};
  return !messageOf(outgoing) || isFinalRefusal(error) ? withoutFailedCommand(state) : state;
}

/** The person goes on without the answers that failed to arrive. */
const movedOn = (state: State): State => resumed(withoutAnswers(withoutDeadCommand(state), answersAt(state, 'unsent')));

const withTurnOptions = (state: State, options: RequestOptions): State => ({
  ...state,
  turnOptions: { ...state.turnOptions, ...options },
});

function withIntent(state: State, intent: Intent, options = state.turnOptions): State {
  return { ...state, outbox: [...state.outbox, { intent, options }] };
}

function sendAnswers(previous: State, { options }: ActionOf<'send-answers'>): State {
  const state = resumed(withTurnOptions(previous, options));
  const answers = answersAt(state, 'new', 'held');
  const last = state.thread.messages.at(-1);
  const isIdle = state.outbox.length === 0 && !state.request && !isLive(state);
  // A backend that is sent the whole history can be sent it as it stands.
  if (answers.length === 0 && !state.isRemote && last && isIdle) {
    return withIntent(state, { type: 'continue', messageId: last.id });
  }
  return withStage(state, answers, 'due');
}

function answer(previous: State, { answer: given, isPrompt }: ActionOf<'answer'>): State {
  const toolCallId = 'toolCallId' in given ? given.toolCallId : '';
  const isByTool = previous.reply.calls.get(toolCallId) === 'running';
  const part = shownCall(previous, given);
  // A reply that is being replayed may not have got to a running tool's call yet.
  if (!isByTool && (previous.stop || !takesAnswer(part, given))) return previous;

  let state = previous;
  if (isByTool) state = withCallStage(state, toolCallId, 'answered');
  else {
    const replaced = answersAt(state, 'unsent').filter(
      (unsent) => storedCall(state, unsent)?.toolCallId === part?.toolCallId,
    );
    state = { ...resumed(withoutAnswers(withoutDeadCommand(state), replaced)), rounds: isPrompt ? state.rounds : 0 };
  }
  if (part && 'approved' in given && given.approved) state = runTool(state, part.toolCallId);
  state = withStage(state, answersAt(state, 'held'), 'new');
  return { ...state, answers: [...state.answers, { answer: given, stage: 'new', isByTool }] };
}

function runTool(state: State, toolCallId: string): State {
  const stage = state.reply.calls.get(toolCallId) ?? 'passed';
  return stage === 'passed' || stage === 'unclaimed' ? withCallStage(state, toolCallId, 'wanted') : state;
}

/** Repeats all that has failed, in one press. */
function retry(previous: State): State {
  const commandFailure = failureOf(previous, 'command');
  const unsent = commandFailure && !commandFailure.isDismissed ? answersAt(previous, 'unsent') : [];
  const answers = [...unsent, ...(failureOf(previous, 'command', 'run') ? answersAt(previous, 'held') : [])];

  let state = withCallsMoved(withStage(resumed(previous), answers, 'due'), 'unclaimed', 'wanted');
  state = { ...state, changes: [...(failureOf(previous, 'change')?.changes ?? []), ...state.changes] };
  state = { ...state, actions: [...state.actions, ...(failureOf(previous, 'action')?.actions ?? [])] };
  if (failureOf(previous, 'stop')) return stop(state);
  if (failureOf(previous, 'read') || state.doubts.length > 0) {
    return wantingLoad({ ...state, advancedAt: undefined }, 'retry');
  }
  return failureOf(previous, 'run') && !commandFailure && answers.length === 0 ? retryingReply(state) : state;
}

function regenerate(previous: State, { messageId, options }: ActionOf<'regenerate'>): State {
  const lastId = (messageOf(nextOutgoing(previous)) ?? previous.thread.messages.at(-1))?.id;
  const isErrorShown = !['notice', 'action'].includes(shownFailure(previous)?.kind ?? 'notice');
  const isUnfinished = failureOf(previous, 'run') ?? (failureOf(previous, 'command') && previous.outbox[0]);
  if ((messageId ?? lastId) === lastId && (isErrorShown || isUnfinished)) {
    // Asking for another reply is no consent to an action that failed.
    return retry(withTurnOptions(withoutFailures(previous, 'action'), options));
  }

  const state = movedOn(previous);
  if (lastId === undefined || state.outbox.some(({ intent }) => intent.type === 'regenerate')) return state;
  // Naming the message keeps the server from replacing a reply that another tab has just added.
  const intent = { type: 'regenerate', messageId: messageId ?? (state.isRemote ? lastId : undefined) } as const;
  const outgoing = { intent, options: { ...state.turnOptions, ...options } };
  return { ...state, outbox: state.outbox.toSpliced(nextOutgoing(state) ? 1 : 0, 0, outgoing) };
}

function continueReply(previous: State): State {
  const last = previous.thread.messages.at(-1);
  const state = movedOn(previous);
  const isCutShort = last?.info?.end === 'length' || last?.info?.end === 'max-steps';
  if (!isCutShort || isLive(state) || state.outbox.length > 0) return previous;
  return withIntent(state, { type: 'continue', messageId: last.id });
}

function stop(previous: State): State {
  if (previous.stop) return previous;
  const after = failureOf(previous, 'command') ? undefined : nextOutgoing(previous);
  const carried = answersToCarry(previous);
  const dropped = answersAt(previous, 'new', 'due', 'held', 'unsent').filter((given) => !carried.includes(given));
  // A live run takes answers only by a command, ahead of the stop. Otherwise they go with the stop itself.
  const stage = previous.isRemote && isLive(previous) ? 'due' : 'held';
  let state = withStage(withoutAnswers(withoutFailures(previous, 'stop', 'claim'), dropped), carried, stage);
  state = withCallsMoved(withCallsMoved(state, 'running', 'over'), 'wanted', 'passed');
  // The rule for sending answers no longer has a say.
  const request = state.request?.type === 'rule' ? undefined : state.request;
  return { ...withReply(state, { mayRunTools: false }), request, stop: { stage: 'wanted', after } };
}

function withdraw(state: State, messageId: string): State {
  const outbox = state.outbox.filter((outgoing) => messageOf(outgoing)?.id !== messageId);
  const withdrawn = state.isRemote ? [...state.withdrawn, messageId] : state.withdrawn;
  const wasFirst = outbox[0] !== state.outbox[0];
  return { ...(wasFirst ? withoutFailures(state, 'command') : state), outbox, withdrawn };
}

function setMessages(state: State, given: UIMessage[]): State {
  const hasFailed = failureOf(state, 'command')?.outgoing !== undefined;
  // A message that is on its way joins the history when it is accepted.
  const sendingId = hasFailed ? undefined : messageOf(nextOutgoing(state))?.id;
  const messages = sendingId === undefined ? given : given.filter(({ id }) => id !== sendingId);
  const last = messages.at(-1);
  const isSameReply = isLive(state) || last?.id === state.reply.id;
  return {
    ...state,
    thread: { ...state.thread, messages, run: isSameReply ? state.thread.run : undefined },
    reply: isSameReply ? state.reply : freshReply(last?.id, last),
    outbox: withoutFailedCommand(state).outbox,
    answers: [],
  };
}

function clearError(state: State): State {
  const { failures } = withoutFailures(state, 'change', 'action', 'notice');
  return { ...state, failures: failures.map((failure) => ({ ...failure, isDismissed: true })) };
}

export function reduceAction(state: State, action: Action): State {
  switch (action.type) {
    case 'send': {
      const { message, replaces, options } = action;
      return { ...withIntent(movedOn(state), { type: 'send', message, replaces }, options), isDeleted: false };
    }
    case 'send-answers':
      return sendAnswers(state, action);
    case 'answer':
      return answer(state, action);
    case 'regenerate':
      return regenerate(state, action);
    case 'retry':
      return retry(state);
    case 'continue':
      return continueReply(state);
    case 'stop':
      return stop(state);
    case 'withdraw':
      return withdraw(state, action.messageId);
    case 'change':
      if (!state.isRemote) return state;
      return { ...withoutFailures(state, 'change', 'notice'), changes: [...state.changes, action.change] };
    case 'run-tool':
      return runTool(withoutFailures(state, 'claim', 'notice'), action.toolCallId);
    case 'set-messages':
      return setMessages(state, action.messages);
    case 'clear-error':
      return clearError(state);
    case 'reject':
      return withFailure(state, { kind: 'notice', error: action.error });
  }
}
