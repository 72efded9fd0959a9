import { isSameJson, withInfo } from '#core';
import { refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { endIdleAgents } from '../open-calls.js';
import { isRunning, liveRun, standingError, type Queued } from '../thread.js';
import { recordAnswers } from './answers.js';
import {
  addMessage,
  addNews,
  beginRun,
  beginTurn,
  currentTurn,
  editedMessage,
  keepFiles,
  newReply,
  withFreshSession,
} from './begin-run.js';
import { freshSession, type Circumstances, type Command, type PageInput } from './command.js';

const MAX_QUEUED = 20;
/** How long a tab gets to take on a browser call, before a queued message skips it. */
const CLAIM_WAIT_MS = 2000;
/** How long work that is over a limit of runs waits before it looks for room again. */
export const ROOM_WAIT_MS = 2000;

const isPost = ({ message }: Queued): boolean => message.role === 'assistant';

/** Whether a reply or a browser tool is running. */
export const isBusy = (draft: Draft): boolean =>
  liveRun(draft) !== undefined || draft.openCalls().some(({ claim }) => isRunning(claim));

const hasFailed = (draft: Draft): boolean => standingError(draft) !== undefined;

/** Whether the thread has this message already. Another message with its id is refused. */
function isRepeat(draft: Draft, { message }: Pick<Queued, 'message'>): boolean {
  const queued = draft.queue.find((entry) => entry.message.id === message.id);
  const known = (queued ?? draft.find(message.id))?.message;
  if (!known) return false;
  if (known.role === message.role && isSameJson(known.parts, message.parts)) return true;
  throw refusal('bad_request', `The id "${message.id}" belongs to another message. To edit it, send it as messageId.`);
}

function enqueue(draft: Draft, entry: Queued): void {
  if (draft.queue.filter((other) => isPost(other) === isPost(entry)).length >= MAX_QUEUED) {
    throw refusal('rate_limited', `${MAX_QUEUED} messages are waiting already. Let the reply finish first.`);
  }
  keepFiles(draft, entry.message);
  draft.queue = [...draft.queue, { ...entry, message: withInfo(entry.message, { createdAt: draft.now }) }];
}

function addPosts(draft: Draft): void {
  const posts = draft.queue.filter(isPost);
  if (posts.length === 0) return;
  const failedRun = hasFailed(draft) && draft.state.run;
  draft.queue = draft.queue.filter((entry) => !isPost(entry));
  for (const { message } of posts) addMessage(draft, message, draft.row.headId);
  if (failedRun) draft.state.run = { ...failedRun, lastPostId: posts.at(-1)?.message.id };
}

/** Begins a reply that says what has become of earlier calls, or else the one to the next queued message. */
function beginNext(draft: Draft, circumstances: Circumstances, page: PageInput, mayDequeue: boolean): void {
  const [next, ...rest] = draft.queue;
  if (next && mayDequeue && !draft.state.hasNews) {
    draft.queue = rest;
    beginTurn(draft, { ...next, turn: withFreshSession(next.turn, circumstances.actor) });
  } else if (draft.state.hasNews) {
    draft.add(newReply(draft), draft.row.headId);
    beginRun(draft, currentTurn(draft, circumstances, page));
  }
}

/** Adds the posts that wait, and begins the next run if there is one to begin. The queue waits after a failure. */
export function advance(draft: Draft, page: PageInput, circumstances: Circumstances): void {
  draft.state.advanceAt = undefined;
  if (isBusy(draft)) return;
  const mayDequeue = circumstances.mayAdvance && !hasFailed(draft);
  addPosts(draft);
  const lacksRoom = mayDequeue && circumstances.isFull === true && draft.queue.length > 0;
  if (lacksRoom) draft.state.advanceAt = draft.now + ROOM_WAIT_MS;
  beginNext(draft, circumstances, page, mayDequeue && !lacksRoom);
}

/** Has `advance` called, if anything waits, once a run has ended or a call has. */
export function scheduleAdvance(draft: Draft): void {
  if (liveRun(draft)) return;
  // An approval by others that came as the reply was stopped has yet to be acted on.
  for (const { actor, messageId } of hasFailed(draft) ? [] : draft.openCalls()) {
    if (actor === 'server') addNews(draft, messageId);
  }
  if (!hasFailed(draft)) endIdleAgents(draft);
  if (!draft.state.hasNews && !draft.queue.some((entry) => isPost(entry) || !hasFailed(draft))) return;
  const mayBeClaimed = draft.openCalls().some(({ actor, claim }) => actor === 'browser' && !claim);
  draft.state.advanceAt = draft.now + (mayBeClaimed ? CLAIM_WAIT_MS : 0);
}

export async function send(draft: Draft, command: Command<'send'>, circumstances: Circumstances): Promise<void> {
  const { message, replaces, answers = [], body = {}, pageTools } = command;
  if (isRepeat(draft, command)) return;
  editedMessage(draft, replaces);
  await recordAnswers(draft, answers, circumstances);
  const { actor } = circumstances;
  const session = actor.role === 'owner' ? actor.session : currentTurn(draft, circumstances).session;
  // A session that the app gives must not become that of earlier calls. Their own are filled in when the turn begins.
  const earlierSessions = freshSession(actor) ? undefined : {};
  enqueue(draft, { message, replaces, turn: { session, body, pageTools, earlierSessions } });
  if (isBusy(draft)) return;
  addPosts(draft);
  beginNext(draft, circumstances, command, true);
}

export function post(draft: Draft, command: Command<'post'>, circumstances: Circumstances): void {
  if (isRepeat(draft, command)) return;
  const current = currentTurn(draft, circumstances);
  const turn = { ...current, session: command.session ?? current.session };
  // Work that is under way, or that Retry would take up, keeps the session that it has.
  const isAtRest = !liveRun(draft) && !hasFailed(draft) && draft.openCalls().length === 0;
  if (command.session && isAtRest) draft.turn = turn;
  enqueue(draft, { message: command.message, turn });
  if (!isBusy(draft)) addPosts(draft);
}

export function withdraw(draft: Draft, { messageId }: Command<'withdraw'>): void {
  const entry = draft.queue.find((queued) => queued.message.id === messageId && !isPost(queued));
  if (!entry) throw refusal('not_found', 'This message is no longer waiting. It has been sent or withdrawn.');
  draft.queue = draft.queue.filter((queued) => queued !== entry);
}
