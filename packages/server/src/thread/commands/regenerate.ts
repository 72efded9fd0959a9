import { messageText, withInfo } from '#core';
import { busyRefusal, refusal } from '../../refusal.js';
import type { Draft } from '../draft.js';
import { liveRun, standingError, type TreeMessage, type Turn } from '../thread.js';
import { recordAnswers } from './answers.js';
import { beginRun, currentTurn, finishedPart, moveOn, newReply } from './begin-run.js';
import type { Circumstances, Command } from './command.js';

/** Goes on from the finished steps of a reply that failed. */
function retry(draft: Draft, failed: TreeMessage, turn: Turn): void {
  const { kept, carriesOn } = finishedPart(failed.message, draft.state.run);
  // A second version is made only if the first has words that would otherwise be lost.
  const dropped = failed.message.parts.filter((part) => !kept.parts.includes(part));
  if (messageText({ parts: dropped }) === '') draft.replace(kept);
  else {
    // Open calls end in this version and go on in the next, so they keep their claims and no hook hears of it.
    const { outbox } = draft.state;
    const open = draft.openCalls();
    moveOn(draft, failed.parentId);
    const { id, info } = newReply(draft);
    draft.add(withInfo({ ...kept, id }, { ...info, usage: null }), failed.parentId, failed);
    draft.state.outbox = outbox;
    for (const call of open) draft.setClaim(call.id, call.claim);
  }
  beginRun(draft, turn, { carriesOn });
}

export async function regenerate(
  draft: Draft,
  command: Command<'regenerate'>,
  circumstances: Circumstances,
): Promise<void> {
  if (liveRun(draft)) throw busyRefusal();
  await recordAnswers(draft, command.answers ?? [], circumstances);
  const named = draft.find(command.messageId ?? draft.row.headId);
  if (!named) throw refusal('not_found', 'There is no such message to regenerate.');

  const isReply = named.message.role === 'assistant';
  const parentId = isReply ? named.parentId : named.message.id;
  const branch = draft.pathTo(draft.row.headId);
  const replaced = isReply ? named : branch.find((found) => found.parentId === parentId);
  const isHead = replaced?.message.id === draft.row.headId;
  const { run } = draft.state;
  const failedBeforePosts =
    run?.lastPostId !== undefined && standingError(draft) && replaced?.message.id === run.messageId;

  // A page that was reloaded no longer has what was sent with this turn's message alone.
  const current = currentTurn(draft, circumstances, command);
  const turn = { ...current, body: { ...((isHead || failedBeforePosts) && current.body), ...command.body } };
  if (isReply && isHead && named.message.info?.end === 'failed') return retry(draft, named, turn);

  // A new version would leave the posts behind, so the assistant goes on below them.
  if (failedBeforePosts) draft.add(newReply(draft), draft.row.headId);
  else {
    moveOn(draft, parentId);
    draft.add(newReply(draft), parentId, replaced);
  }
  beginRun(draft, turn);
}

export function continueReply(draft: Draft, command: Command<'continue'>, circumstances: Circumstances): void {
  if (liveRun(draft)) throw busyRefusal();
  const end = command.messageId === draft.row.headId ? draft.find(command.messageId)?.message.info?.end : undefined;
  if (end !== 'length' && end !== 'max-steps') {
    throw refusal('already_answered', 'Only the last reply can be continued, and only if a limit cut it short.');
  }
  beginRun(draft, currentTurn(draft, circumstances, command), { carriesOn: end });
}
