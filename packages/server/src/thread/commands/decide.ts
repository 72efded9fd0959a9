import type { Awaitable } from '#core';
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

function dropHookCall(draft: Draft, { hookCallId }: Command<'hookCalled'>): void {
  draft.isQuiet = true;
  draft.state.outbox = draft.state.outbox?.filter(({ id }) => id !== hookCallId);
}

function nameThread({ row }: Draft, { title, replaces }: Command<'name'>): void {
  if (row.title === replaces) row.title = title;
}

interface Rule<Type extends Command['type']> {
  /** Who may give the command. */
  by: Array<Actor['role']>;
  /** Its id is spent even if it changes nothing, since the same command would change something later. */
  alwaysSpendsId?: boolean;
  carryOut(draft: Draft, command: Command<Type>, circumstances: Circumstances): Awaitable<void>;
}

const RULES: { [Type in Command['type']]: Rule<Type> } = {
  send: { by: ['owner'], carryOut: send },
  regenerate: { by: ['owner'], carryOut: regenerate },
  continue: { by: ['owner'], carryOut: continueReply },
  answer: { by: ['owner'], carryOut: answer },
  advance: { by: ['owner'], carryOut: advance },
  stop: { by: ['owner'], carryOut: stop },
  claim: { by: ['owner'], carryOut: claim },
  withdraw: { by: ['owner'], carryOut: withdraw },
  cancel: { by: ['owner'], carryOut: cancel },
  addAction: { by: ['owner'], alwaysSpendsId: true, carryOut: addAction },
  repeatAction: { by: ['owner'], alwaysSpendsId: true, carryOut: () => {} },
  setCallState: { by: ['owner'], carryOut: setCallState },
  setFeedback: { by: ['owner'], carryOut: setFeedback },
  recall: { by: ['owner'], carryOut: recall },
  update: { by: ['owner'], carryOut: update },
  decide: { by: ['approver'], carryOut: decideRequest },
  post: { by: ['app'], carryOut: post },
  progress: { by: ['app'], carryOut: progress },
  complete: { by: ['app'], carryOut: complete },
  updateAction: { by: ['handler'], carryOut: updateAction },
  hookCalled: { by: ['handler'], carryOut: dropHookCall },
  name: { by: ['handler'], carryOut: nameThread },
  suggest: { by: ['handler'], carryOut: suggest },
  lateResults: { by: ['handler'], carryOut: lateResults },
  relay: { by: ['handler'], carryOut: markRelayed },
  recover: { by: ['owner', 'handler'], carryOut: recover },
};

function authorize(actor: Actor, roles: Array<Actor['role']>, owner: string): void {
  const isAllowed = roles.includes(actor.role) && (actor.role !== 'owner' || actor.session.id === owner);
  if (!isAllowed) throw refusal('forbidden', 'You may not do this in this thread.');
}

/** Works out what a command changes, in the draft. It reads and writes no store, and throws if the command is refused. */
export async function decide(draft: Draft, command: Command, circumstances: Circumstances): Promise<void> {
  const rule = RULES[command.type] as Rule<Command['type']>;
  authorize(circumstances.actor, rule.by, draft.row.owner);
  const { id } = command;
  const { done, recalled, run, hasNews } = draft.state;
  if (id !== undefined && done.includes(id)) return;
  if (id !== undefined && recalled.includes(id)) throw refusal('already_answered', 'This request was taken back.');

  const wasBusy = isBusy(draft);
  await rule.carryOut(draft, command, circumstances);
  if (draft.state.hasNews && !hasNews) advance(draft, command.type === 'answer' ? command : {}, circumstances);
  // Whatever ends the last running call also frees what waited for it.
  else if (wasBusy && !isBusy(draft)) scheduleAdvance(draft);
  if (id === undefined || !(draft.isChanged || rule.alwaysSpendsId)) return;
  draft.state.done = remember(done, [id]);
  if (draft.state.run && draft.state.run.id !== run?.id) draft.state.run.commandId = command.fingerprint ?? id;
}
