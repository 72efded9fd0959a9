import type { Chat } from '#core';
import { chatDraft, type DraftStore } from '../parts/draft.js';

/** Moves the files that were not ready when a thread was left to the chat that shows it now. */
export type TakeOver = (chat: Chat) => void;

/** Each attachment store signs up here, so that a composer needs none of its code until there is a file. */
export const unfinishedFiles = /* @__PURE__ */ new WeakMap<DraftStore, () => TakeOver>();

/** By the key of the saved draft. A `File` cannot be saved with it, so these last only as long as the page. */
const left = /* @__PURE__ */ new Map<string, { owner: string; takeOver: TakeOver }>();

export function leaveFiles(chat: Chat, key: string, owner: string | undefined): void {
  const draft = chatDraft(chat);
  const takeOver = draft.get().uploads > 0 && owner !== undefined && unfinishedFiles.get(draft)?.();
  if (takeOver) left.set(key, { owner, takeOver });
}

export function returnToFiles(chat: Chat, key: string, owner: string | undefined): void {
  const files = left.get(key);
  if (!files || owner === undefined) return;
  left.delete(key);
  if (files.owner === owner) files.takeOver(chat);
}
