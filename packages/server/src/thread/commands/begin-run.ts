import { finishedSteps, generateId, isPageCall, isSameJson, withInfo, type ReplyEnd, type UIMessage } from '#core';
import { storedFileIds } from '../../files/read-part.js';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { endCalls, endingOf, outlivesTurn } from '../open-calls.js';
import { turnOfMessage, type Queued, type RunState, type TreeMessage, type Turn } from '../thread.js';
import { titleFrom } from '../title.js';
import { freshSession, type Actor, type Circumstances, type PageInput } from './command.js';

const FORMER_HEADS = 50;

/** The turn that is under way, with what is fresher in this command. Its body stays as it began. */
export function currentTurn(draft: Draft, { actor }: Circumstances, { body = {}, pageTools }: PageInput = {}): Turn {
  // Format 1 stored no turn.
  const turn = draft.turn ?? { session: { id: draft.row.owner }, body };
  return withFreshSession({ ...turn, pageTools: pageTools ?? turn.pageTools }, actor);
}

/** A request of the owner's own says who they are now, for every call that is open too. */
export function withFreshSession(turn: Turn, actor: Actor): Turn {
  const session = freshSession(actor);
  return session ? { ...turn, session, earlierSessions: undefined } : turn;
}

/** The turn that follows the draft's, with what the open calls of earlier messages still need of their own turns. */
function withEarlierTurns(draft: Draft, next: Turn): Turn {
  const earlierIds = draft.openMessageIds().filter((id) => id !== draft.row.headId);
  function differing<Field extends 'body' | 'session'>(field: Field): Record<string, Turn[Field]> {
    const values = earlierIds.map((id) => [id, turnOfMessage(draft.turn ?? next, id)[field]] as const);
    return Object.fromEntries(values.filter(([, value]) => !isSameJson(value, next[field])));
  }
  const bodies = differing('body');
  return {
    ...next,
    earlierBodies: Object.keys(bodies).length > 0 ? bodies : undefined,
    earlierSessions: next.earlierSessions && differing('session'),
  };
}

/** Begins a run that writes the head. Its lease starts when the draft is saved. */
export function beginRun(
  draft: Draft,
  turn: Turn,
  fields: Partial<Pick<RunState, 'recoveries' | 'carriesOn' | 'formerIds'>> = {},
): void {
  const { message } = draft.find(draft.row.headId) as TreeMessage;
  const { state } = draft;
  if (state.freeEventsAt !== undefined) draft.extras.dropEvents = 'all';
  const id = generateId();
  const reply = { messageId: message.id, from: message.parts.length };
  state.run = { id, commandId: id, ...reply, recoveries: 0, saved: 0, leaseUntil: draft.now, ...fields };
  state.advanceAt = state.freeEventsAt = undefined;
  // A new reply begins by reading the news.
  if (message.parts.length === 0) state.hasNews = undefined;
  draft.turn = withEarlierTurns(draft, turn);
  draft.row.updatedAt = draft.now;
}

/** Has the assistant say what has become of a call in an earlier message. */
export function addNews({ state }: Draft, messageId: string): void {
  const untold = state.hasNews ? (state.newsIn ?? []) : [];
  state.newsIn = [...new Set([...untold, messageId])];
  state.hasNews = true;
}

export function newReply(draft: Draft, parts: UIMessage['parts'] = []): UIMessage {
  return { id: generateId(), role: 'assistant', info: { createdAt: draft.now }, parts };
}

/** Says whether a message stays on the branch when that is cut after `last`. Where that is not known, it does not. */
function staysUpTo(draft: Draft, last: string | null): (messageId: string) => boolean {
  const branch = draft.pathTo(draft.row.headId);
  const cut = last === draft.row.headId ? branch.length : branch.findIndex(({ parentId }) => parentId === last);
  return (messageId) =>
    last !== null && cut !== -1 && !branch.slice(cut).some(({ message }) => message.id === messageId);
}

/**
 * The person goes on from the message `to`, without the calls that wait for them and those on the branch that they leave.
 * Their place on that branch is kept.
 */
export function moveOn(draft: Draft, to: string | null, stays = staysUpTo(draft, to)): void {
  const { headId } = draft.row;
  endCalls(draft, (part, messageId) =>
    outlivesTurn(draft, part) && stays(messageId) ? undefined : endingOf(draft, part, 'skipped'),
  );
  if (headId === null || to === headId) return;
  draft.state.newsIn = draft.state.newsIn?.filter(stays);
  const others = draft.state.formerHeads.filter((id) => id !== headId);
  draft.state.formerHeads = [headId, ...others].slice(0, FORMER_HEADS);
  draft.state.mayRepeat = true;
}

/** The user message that an edit replaces. An edit of one that never arrived is a new message. */
export function editedMessage(draft: Draft, replaces: string | undefined): TreeMessage | undefined {
  const found = draft.find(replaces);
  if (!found || found.message.role === 'user') return found;
  throw refusal('not_found', `There is no user message "${replaces}" to edit.`);
}

/** Keeps a message's files from the sweep. */
export function keepFiles(draft: Draft, message: UIMessage): void {
  const ids = storedFileIds(message);
  if (ids.length > 0) draft.extras.sentFiles = ids;
}

export function addMessage(draft: Draft, message: UIMessage, parentId: string | null, sibling?: TreeMessage): void {
  draft.row.title ||= titleFrom(message);
  draft.add(message, parentId, sibling);
}

/** Puts the person's message in the thread, and begins its reply. */
export function beginTurn(draft: Draft, { message, replaces, turn }: Queued): void {
  const edited = editedMessage(draft, replaces);
  const parentId = edited ? edited.parentId : draft.row.headId;
  moveOn(draft, parentId);
  addMessage(draft, message, parentId, edited);
  draft.add(newReply(draft), message.id);
  beginRun(draft, turn);
}

/**
 * What is kept of a reply that broke off. If its run was begun by Continue, that includes all that the reply had by
 * then. And if the run had got no further, `carriesOn` has the next one go past the same ending.
 */
export function finishedPart(reply: UIMessage, run: RunState | undefined): { kept: UIMessage; carriesOn?: ReplyEnd } {
  const continuedFrom = run?.messageId === reply.id && run.carriesOn ? run.from : 0;
  const count = Math.max(finishedSteps(reply).length, continuedFrom);
  const parts = [...reply.parts.slice(0, count), ...reply.parts.slice(count).filter(isPageCall)];
  const isNoFurther = continuedFrom > 0 && count === continuedFrom;
  return { kept: withInfo({ ...reply, parts }, { end: null }), carriesOn: isNoFurther ? run?.carriesOn : undefined };
}
