// What a state calls for. The effects do these things, and report back with events.
import type { Answer } from '../../protocol/wire.js';
import {
  answersAt,
  answersToCarry,
  failureOf,
  hasToolWork,
  isBehind,
  isLive,
  isOutboxHeld,
  messageOf,
} from './select.js';
import type { Change, Delivery, State } from './state.js';

export type DueRequest =
  | { type: 'command'; delivery: Delivery }
  | { type: 'rule'; answers: Answer[] }
  | { type: 'change'; change: Change }
  /** `delivery` is the command that waits for it. */
  | { type: 'recall'; delivery?: Delivery };

const command = (delivery: Delivery): DueRequest => ({ type: 'command', delivery });

function dueAnswers(state: State): DueRequest | undefined {
  const waiting = state.answers.filter(({ stage }) => stage === 'new' || stage === 'due');
  // The results of tools that run side by side leave together.
  const mayWait = !state.isRemote || (state.outbox.length === 0 && waiting.every(({ isByTool }) => isByTool));
  if (waiting.length === 0 || (mayWait && hasToolWork(state))) return undefined;
  const fresh = answersAt(state, 'new');
  if (fresh.length > 0) return { type: 'rule', answers: fresh };
  return command({ answers: answersAt(state, 'due').slice(0, state.isSendingSingly ? 1 : undefined) });
}

function dueOutgoing(state: State): DueRequest | undefined {
  const [outgoing] = state.outbox;
  if (!outgoing || isOutboxHeld(state)) return undefined;
  // A server queues a message that comes too early. Anything else waits here for the reply to end.
  const canQueue = state.isRemote && messageOf(outgoing) !== undefined;
  if (!canQueue && (isLive(state) || hasToolWork(state))) return undefined;
  return command({
    outgoing,
    answers: outgoing.intent.type === 'continue' && state.isRemote ? [] : answersToCarry(state),
  });
}

/** The server moves its queue by itself, but not while a tab may yet claim a call, nor if it needs a request to do so. */
function dueAdvance(state: State): DueRequest | undefined {
  const { thread } = state;
  if (thread.queue.length === 0 || state.advancedAt === thread.revision || thread.run?.error) return undefined;
  const isBusy = isLive(state) || hasToolWork(state) || thread.runningCalls.length > 0;
  const isHeld = answersAt(state, 'held').length > 0 || failureOf(state, 'command', 'claim', 'read');
  return isBusy || isHeld ? undefined : command({ answers: [] });
}

function dueCommand(state: State): DueRequest | undefined {
  const { stop, isRemote } = state;
  if (state.isLoading || isBehind(state)) return undefined;
  if (!isRemote && (isLive(state) || state.currentLoad || stop)) return undefined;
  if (stop && stop.stage !== 'wanted') return undefined;
  if (stop) return stop.after && stop.after === state.outbox[0] ? dueOutgoing(state) : dueAnswers(state);
  return dueAnswers(state) ?? dueOutgoing(state) ?? dueAdvance(state);
}

const isLoadWanted = ({ wantedLoad, announcedRevision, thread }: State): boolean =>
  wantedLoad !== undefined || announcedRevision > (thread.revision ?? 0);

export function dueRequest(state: State): DueRequest | undefined {
  if (state.request) return undefined;
  const withdrawn = state.thread.queue.find(({ id }) => state.withdrawn.includes(id));
  const change = state.changes[0] ?? (withdrawn && { withdraw: withdrawn.id });
  if (change) return { type: 'change', change };

  const due = dueCommand(state);
  const delivery = due?.type === 'command' ? due.delivery : undefined;
  // A command in doubt is found or fenced first, so that it cannot arrive after a later one.
  return state.doubts.length > 0 && (delivery || isLoadWanted(state)) ? { type: 'recall', delivery } : due;
}

export function isLoadDue(state: State): boolean {
  // A command's response brings a page of its own. So does a switch, and only that page reaches back to the fork.
  const { request } = state;
  const bringsPage =
    request?.type === 'command' || (request?.type === 'change' && state.changes.some((change) => 'branch' in change));
  if (!isLoadWanted(state) || state.currentLoad || bringsPage) return false;
  return state.doubts.length === 0 && (state.isRemote || !isLive(state));
}

export function isStopDue(state: State): boolean {
  if (state.stop?.stage !== 'wanted') return false;
  if (!state.isRemote) return true;
  const next = (state.request ?? dueRequest(state))?.type;
  return next !== 'command' && next !== 'recall' && !state.isLoading && !isBehind(state);
}

/** A chat that is left lets go of a run that the server keeps, unless something of its own waits for that run's end. */
export const wantsStream = ({ isLeft, isRemote, outbox, stop }: State): boolean =>
  !isLeft || !isRemote || stop !== undefined || outbox.some((outgoing) => !messageOf(outgoing));

export function isFollowDue(state: State): boolean {
  if (!isLive(state) || state.stream || !wantsStream(state) || failureOf(state, 'read')) return false;
  return state.request?.type !== 'command' && !isBehind(state);
}

/** Whether the chat has done all that it can. */
export function isAtRest(state: State): boolean {
  if (state.request || state.stop || state.currentLoad || isLoadDue(state) || dueRequest(state)) return false;
  if (state.actions.length > 0) return false;
  return !hasToolWork(state) && (!isLive(state) || failureOf(state, 'read', 'stop') !== undefined);
}
