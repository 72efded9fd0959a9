import { callHandler, OWNER_PATH, readJson, usesHandler, type Chat } from '#core';
import { leaveFiles, returnToFiles } from '../attachments/left-files.js';
import { chatDraft, EMPTY_DRAFT, withdrawToDraft, withMessage, type Draft } from './draft.js';
import { failedMessageId, startedThreadId } from './selectors.js';
import { readTabValue, writeTabValue } from './tab-storage.js';

type SavedDraft = Pick<Draft, 'text' | 'files' | 'replaces'> & { owner: string };

// A tab can pass from one person to the next, so a draft is saved with a mark of its owner, and only they get it back.
const asked = /* @__PURE__ */ new WeakMap<Chat, Promise<void>>();
const owners = /* @__PURE__ */ new WeakMap<Chat, string>();

function draftKey(chat: Chat): string {
  const { api = '', id = startedThreadId(chat.getState()) } = chat.getOptions();
  return `draft:${api}:${id ?? ''}`;
}

function ownerOf(chat: Chat): string | undefined {
  // Another backend does not say who is signed in, but nobody else has the id of this person's message.
  return usesHandler(chat.getOptions())
    ? owners.get(chat)
    : chat.getState().messages.find(({ role }) => role === 'user')?.id;
}

function write(chat: Chat, { text, files, replaces }: Draft): void {
  const owner = ownerOf(chat);
  if (owner === undefined) return;
  const saved: SavedDraft = { owner, text, files, replaces };
  writeTabValue(draftKey(chat), text || files.length > 0 ? JSON.stringify(saved) : undefined);
}

/** Puts the saved draft in front of whatever has been typed since, if it is this owner's. */
function restore(chat: Chat, key: string): void {
  const json = readTabValue(key);
  const owner = ownerOf(chat);
  returnToFiles(chat, key, owner);
  if (!json || owner === undefined) return;
  writeTabValue(key, undefined);
  const saved = JSON.parse(json) as SavedDraft;
  const store = chatDraft(chat);
  const { text, files, replaces } = store.get();
  if (saved.owner !== owner) return;
  // A chat that outlived its composer still holds what was saved, and an upload may have ended since.
  const missing = saved.files.filter(({ url }) => !files.some((file) => file.url === url));
  const texts = saved.text === text ? [text] : [saved.text, text];
  store.update({
    text: texts.filter(Boolean).join('\n\n'),
    files: [...missing, ...files],
    replaces: replaces ?? saved.replaces,
  });
}

/** It is asked at the start, because later the session may have expired, or be somebody else's. */
async function askForOwner(chat: Chat): Promise<void> {
  const { owner } = await readJson<{ owner: string }>(await callHandler(chat.getOptions(), OWNER_PATH));
  owners.set(chat, owner);
}

/**
 * Restores a thread's draft, and saves it for the tab when the person leaves the thread or the page.
 * Returns the function to call on leaving.
 */
export function keepDraft(chat: Chat): () => void {
  const store = chatDraft(chat);
  const key = draftKey(chat);
  let isShown = true;

  // If that fails, the chat works without a saved draft.
  if (usesHandler(chat.getOptions()) && !asked.has(chat)) {
    asked.set(
      chat,
      askForOwner(chat).catch(() => {}),
    );
  }
  restore(chat, key);
  void asked.get(chat)?.then(() => isShown && restore(chat, key));

  // A phone may discard a hidden tab without another event. Messages that only this page holds are saved too.
  function handleVisibility(): void {
    const state = chat.getState();
    const failed = state.messages.filter(({ id }) => id === failedMessageId(state));
    const queued = usesHandler(chat.getOptions()) ? [] : state.queue;
    write(chat, document.hidden ? [...failed, ...queued].reduceRight(withMessage, store.get()) : EMPTY_DRAFT);
  }

  document.addEventListener('visibilitychange', handleVisibility);

  return () => {
    isShown = false;
    document.removeEventListener('visibilitychange', handleVisibility);
    const failedId = failedMessageId(chat.getState());
    if (failedId) withdrawToDraft(chat, failedId);
    write(chat, store.get());
    leaveFiles(chat, draftKey(chat), ownerOf(chat));
  };
}
