import type { ChatState } from '#core';
import { useChatState } from '../chat-context.js';
import { awaitedFromPerson } from './selectors.js';

const NONE: readonly string[] = [];

function shownSuggestions(state: ChatState): readonly string[] {
  const last = state.messages.at(-1);
  const isPersonsTurn = state.status === 'ready' && state.queue.length === 0 && !awaitedFromPerson(state);
  if (!isPersonsTurn || last?.role !== 'assistant' || last.info?.end) return NONE;
  return last.info?.suggestions ?? NONE;
}

/** The follow-ups to offer now. There are none unless the newest message is a reply that ended well. */
export function useSuggestions(): readonly string[] {
  return useChatState(shownSuggestions);
}
