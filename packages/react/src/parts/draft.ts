import { createContext, useContext, useSyncExternalStore } from 'react';
import { messageText, type Chat, type FileUIPart, type UIMessage } from '#core';
import { useChatContext } from '../chat-context.js';
import { createListeners } from '../listeners.js';

/** A message that is being written. */
export interface Draft {
  text: string;
  /** The attachments that go with it. */
  files: FileUIPart[];
  /** How many more attachments are on their way or have failed. It cannot be sent until there is none. */
  uploads: number;
  /** The id of the sent message that it is a new version of. */
  replaces?: string | undefined;
}

/** Holds a draft outside React, so that a keystroke renders only what shows it. */
export interface DraftStore {
  get: () => Draft;
  update: (change: Partial<Draft>) => void;
  subscribe: (listener: () => void) => () => void;
}

export const EMPTY_DRAFT: Draft = { text: '', files: [], uploads: 0, replaces: undefined };

export function createDraftStore(draft = EMPTY_DRAFT): DraftStore {
  const { subscribe, notify } = createListeners();
  return {
    get: () => draft,
    update(change) {
      draft = { ...draft, ...change };
      notify();
    },
    subscribe,
  };
}

/** The draft, with the text and files of a message put in front. */
export function withMessage(draft: Draft, message: UIMessage & Pick<Draft, 'replaces'>): Draft {
  return {
    ...draft,
    text: [messageText(message), draft.text].filter(Boolean).join('\n\n'),
    files: [...message.parts.filter((part) => part.type === 'file'), ...draft.files],
    replaces: message.replaces ?? draft.replaces,
  };
}

export function isSendable({ text, files, uploads }: Draft): boolean {
  return uploads === 0 && (text.trim() !== '' || files.length > 0);
}

const chatDrafts = /* @__PURE__ */ new WeakMap<Chat, DraftStore>();

/** The draft of a chat's next message. */
export function chatDraft(chat: Chat): DraftStore {
  if (!chatDrafts.has(chat)) chatDrafts.set(chat, createDraftStore());
  return chatDrafts.get(chat)!;
}

/** Takes a queued or unsent message back into the draft. */
export function withdrawToDraft(chat: Chat, messageId: string): void {
  const message = chat.withdraw(messageId);
  const store = chatDraft(chat);
  if (message) store.update(withMessage(store.get(), message));
}

export const DraftContext = createContext<DraftStore | undefined>(undefined);

/** The draft of the surrounding `<Composer>`, or else of the chat. It never causes a render. */
export function useDraftStore(): DraftStore {
  const chat = useChatContext();
  return useContext(DraftContext) ?? chatDraft(chat);
}

/** One value from the draft. `select` must return a primitive, or an object that is in the draft. */
export function useDraft<Value>(select: (draft: Draft) => Value): Value {
  const store = useDraftStore();
  const read = (): Value => select(store.get());
  return useSyncExternalStore(store.subscribe, read, read);
}
