import { compact } from '#core';
import { busyRefusal, refusal } from '../../refusal.js';
import type { MessageLink } from '../../store/chat-store.js';
import type { Draft } from '../draft.js';
import { liveRun } from '../thread.js';
import { moveOn } from './begin-run.js';
import type { Command } from './command.js';

/** A message and all that follow from it, oldest first. `links` are in the order in which they were saved. */
function descendants(links: MessageLink[], id: string): string[] {
  const below = new Set([id]);
  for (const link of links) if (link.parentId !== null && below.has(link.parentId)) below.add(link.id);
  return [...below];
}

/** Moves to the branch below a message that the person was last on, or else to the newest. */
function switchBranch(draft: Draft, messageId: string, links: MessageLink[]): void {
  if (liveRun(draft)) throw busyRefusal();
  if (!links.some(({ id }) => id === messageId)) throw refusal('not_found', 'This thread has no such message.');
  const below = new Set(descendants(links, messageId));
  if (below.has(draft.row.headId ?? '')) return;

  const lastVisited = draft.state.formerHeads.find((id) => below.has(id));
  const leaf = descendants(links, lastVisited ?? messageId).at(-1) ?? messageId;
  moveOn(draft, leaf, (id) => descendants(links, id).includes(leaf));
  draft.row.headId = leaf;
}

/** Renames, archives, pins, switches branch or revokes an allowance. */
export function update(draft: Draft, { title, archived, pinned, branch, revokeAllowance }: Command<'update'>): void {
  Object.assign(draft.row, compact({ title, archived, pinned }));
  if (branch) switchBranch(draft, branch.messageId, branch.links);
  if (revokeAllowance !== undefined) {
    draft.state.allowances = draft.state.allowances.filter(({ id }) => id !== revokeAllowance);
  }
}
