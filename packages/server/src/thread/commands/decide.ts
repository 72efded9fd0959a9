import { refusal } from '../../refusal.js';
import type { ThreadRead } from '../../store/chat-store.js';
import type { Draft } from '../draft.js';
import { liveRun } from '../thread.js';
import { answer } from './answers.js';
import { claim } from './claim.js';
import type { Actor, Circumstances, Command } from './command.js';
import { decideRequest } from './decide-request.js';
import { cancel, complete, progress } from './later-calls.js';
import { addAction, setCallState, setFeedback, updateAction } from './page-calls.js';
import { advance, isBusy, post, scheduleAdvance, send, withdraw } from './queue.js';
import { recover } from './recover.js';
import { continueReply, regenerate } from './regenerate.js';
import { lateResults, stop } from './stop.js';
import { suggest } from './suggest.js';
import { update } from './update.js';

/** Far more than one person's tabs have on their way at once. */
const REMEMBERED_COMMANDS = 20;

const WHO_MAY: Record<Command['type'], Array<Actor['role']>> = {
  send: ['owner'],
  regenerate: ['owner'],
  continue: ['owner'],
  answer: ['owner'],
  advance: ['owner'],
  stop: ['owner'],
  claim: ['owner'],
  withdraw: ['owner'],
  cancel: ['owner'],
  addAction: ['owner'],
  setCallState: ['owner'],
  setFeedback: ['owner'],
  recall: ['owner'],
  update: ['owner'],
  decide: ['approver'],
  post: ['app'],
  progress: ['app'],
  complete: ['app'],
  updateAction: ['handler'],
  hookCalled: ['handler'],
  name: ['handler'],
  suggest: ['handler'],
  lateResults: ['handler'],
  relay: ['handler'],
  recover: ['owner', 'handler'],
};

function authorize(actor: Actor, command: Command, owner: string): void {
  const isAllowed =
    WHO_MAY[command.type].includes(actor.role) && (actor.role !== 'owner' || actor.session.id === owner);
  if (!isAllowed) throw refusal('forbidden', 'You may not do this in this thread.');
}

/** What must be read for a command, beside the head and the records. One that may begin a run reads its history too. */
export function readsOf(command: Command): ThreadRead {
  switch (command.type) {
    case 'send':
      return {
        branch: {},
        messageIds: command.replaces ? [command.message.id, command.replaces] : [command.message.id],
      };
    case 'regenerate':
      return { branch: {}, messageIds: command.messageId ? [command.messageId] : [] };
    case 'answer':
    case 'continue':
    case 'advance':
    case 'recover':
      return { branch: {} };
    case 'post':
      return { messageIds: [command.message.id] };
    case 'decide':
    case 'complete':
      return { branch: {}, messageIds: [command.messageId] };
    case 'progress':
    case 'setCallState':
    case 'setFeedback':
    case 'lateResults':
      return { messageIds: [command.messageId] };
    default:
      return {};
  }
}

const remember = (ids: string[], more: string[]): string[] => [...ids, ...more].slice(-REMEMBERED_COMMANDS);

function recall({ state }: Draft, { commandIds }: Command<'recall'>): void {
  const missing = commandIds.filter((id) => !state.done.includes(id) && !state.recalled.includes(id));
  if (missing.length > 0) state.recalled = remember(state.recalled, missing);
}

function markRelayed(draft: Draft, { runId }: Command<'relay'>): void {
  const run = liveRun(draft);
  if (run?.id === runId && !run.isRelayed) draft.state.run = { ...run, isRelayed: true };
}

async function carryOut(draft: Draft, command: Command, circumstances: Circumstances): Promise<void> {
  switch (command.type) {
    case 'send':
      return send(draft, command, circumstances);
    case 'regenerate':
      return regenerate(draft, command, circumstances);
    case 'continue':
      return continueReply(draft, command, circumstances);
    case 'answer':
      return answer(draft, command.answers, circumstances, command);
    case 'decide':
      return decideRequest(draft, command, circumstances);
    case 'progress':
      return progress(draft, command, circumstances);
    case 'complete':
      return complete(draft, command, circumstances);
    case 'cancel':
      return cancel(draft, command, circumstances);
    case 'addAction':
      return addAction(draft, command, circumstances);
    case 'updateAction':
      return updateAction(draft, command, circumstances);
    case 'setCallState':
      return setCallState(draft, command);
    case 'setFeedback':
      return setFeedback(draft, command);
    case 'hookCalled':
      draft.isQuiet = true;
      draft.state.outbox = draft.state.outbox?.filter(({ id }) => id !== command.hookCallId);
      return;
    case 'advance':
      return advance(draft, circumstances, command);
    case 'stop':
      return stop(draft, command, circumstances);
    case 'claim':
      return claim(draft, command, circumstances);
    case 'withdraw':
      return withdraw(draft, command);
    case 'recall':
      return recall(draft, command);
    case 'update':
      return update(draft, command);
    case 'post':
      return post(draft, command, circumstances);
    case 'name':
      if (draft.row.title === command.replaces) draft.row.title = command.title;
      return;
    case 'suggest':
      return suggest(draft, command);
    case 'lateResults':
      return lateResults(draft, command);
    case 'relay':
      return markRelayed(draft, command);
    case 'recover':
      return recover(draft, circumstances);
  }
}

/** Works out what a command changes, in the draft. It reads and writes no store, and throws if the command is refused. */
export async function decide(draft: Draft, command: Command, circumstances: Circumstances): Promise<void> {
  authorize(circumstances.actor, command, draft.row.owner);
  const { id } = command;
  const { done, recalled, run, hasNews } = draft.state;
  if (id !== undefined && done.includes(id)) return;
  if (id !== undefined && recalled.includes(id)) throw refusal('already_answered', 'This request was taken back.');

  const wasBusy = isBusy(draft);
  await carryOut(draft, command, circumstances);
  if (draft.state.hasNews && !hasNews) advance(draft, circumstances, command.type === 'answer' ? command : {});
  // Whatever ends the last running call also frees what waited for it.
  else if (wasBusy && !isBusy(draft)) scheduleAdvance(draft);
  if (id === undefined || !draft.isChanged) return;
  draft.state.done = remember(done, [id]);
  if (draft.state.run && draft.state.run.id !== run?.id) draft.state.run.commandId = command.fingerprint ?? id;
}
