import type { Chat } from '../../../core/src/chat/types.js';
import { chatDraft, EMPTY_DRAFT, withdrawToDraft, withMessage, type Draft } from './draft.js';
import { failedMessageId, startedThreadId } from './selectors.js';
import { readTabValue, writeTabValue } from './tab-storage.js';

function draftKey(chat: Chat): string {
  const { api = '', id = startedThreadId(chat.getState()) } = chat.getOptions();
  return `draft:${api}:${id ?? ''}`;
}

function write(key: string, { text, files }: Draft): void {
  writeTabValue(key, text || files.length > 0 ? JSON.stringify({ text, files }) : undefined);
}

/**
 * Restores a thread's draft, and saves it for the tab when the person leaves the thread or the page.
 * Returns the function to call on leaving.
 */
export function keepDraft(chat: Chat): () => void {
  const store = chatDraft(chat);
  const saved = readTabValue(draftKey(chat));
  if (saved && store.get() === EMPTY_DRAFT) store.update(JSON.parse(saved) as Partial<Draft>);
  write(draftKey(chat), EMPTY_DRAFT);

  // A phone may discard a hidden tab without another event. Messages that only this page holds are saved too.
  function handleVisibility(): void {
    const state = chat.getState();
    const failed = state.messages.filter(({ id }) => id === failedMessageId(state));
    write(
      draftKey(chat),
      document.hidden ? [...failed, ...state.queue].reduceRight(withMessage, store.get()) : EMPTY_DRAFT,
    );
  }

  document.addEventListener('visibilitychange', handleVisibility);
  return () => {
    document.removeEventListener('visibilitychange', handleVisibility);
    const failedId = failedMessageId(chat.getState());
    if (failedId) withdrawToDraft(chat, failedId);
    write(draftKey(chat), store.get());
  };
}
