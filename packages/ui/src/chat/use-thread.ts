import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from 'react';
import type { Chat, ChatState } from '#core';
import { readTabValue, startedThreadId, useChatStore, useIsHydrated, writeTabValue } from '#react';
import type { ChatProps } from './props.js';

export interface OpenThread {
  chat: Chat;
  /** The thread that is shown, once the server has it. */
  id: string | undefined;
  /** Whether the chat chooses its thread itself, and the app does not. */
  isOwn: boolean;
  /** Shows another thread, or a new one. */
  open: (id: string | undefined) => void;
}

function useStoreValue<Value>(chat: Chat, select: (state: ChatState) => Value): Value {
  const read = (): Value => select(chat.getState());
  return useSyncExternalStore(chat.subscribe, read, read);
}

/** Where the tab remembers its thread. A history that lives in the browser does not come back, so it has no place. */
function memoryKey({ api = '', storageKey = '', transport, messages }: ChatProps): string | undefined {
  const isInBrowser = messages !== undefined || (transport !== undefined && 'send' in transport);
  return storageKey === false || isInBrowser ? undefined : `thread:${api}:${storageKey}`;
}

/** The thread that a chat shows: the app's choice, or else its own, which it remembers for the tab. */
export function useThread(props: ChatProps): OpenThread {
  const isOwn = !('id' in props) && !props.chat;
  const key = isOwn ? memoryKey(props) : undefined;

  const canRead = useIsHydrated();
  const rememberedId = useMemo(() => (canRead && key ? readTabValue(key) : undefined), [canRead, key]);
  const [choice, setChoice] = useState<{ key: string | undefined; id: string | undefined }>();
  const ownId = choice && choice.key === key ? choice.id : rememberedId;
  const wantedId = isOwn ? ownId : props.id;

  const ownChat = useChatStore({ ...props, id: wantedId });
  const chat = props.chat ?? ownChat;
  const startedId = useStoreValue(chat, startedThreadId);
  const isMissing = useStoreValue(
    chat,
    (state) => !state.isLoading && state.status === 'ready' && !state.isDeleted && state.messages.length === 0,
  );

  function open(id: string | undefined): void {
    setChoice({ key, id });
    if (key) writeTabValue(key, id);
    props.onIdChange?.(id);
  }

  const seenId = useRef<string>(undefined);
  useEffect(() => {
    const isNews = startedId !== undefined && ![seenId.current, props.id, choice?.id].includes(startedId);
    // The remembered thread is no more, or is another user's. One that is deleted under the person's eyes says so.
    const isGone = isOwn && ownId !== undefined && isMissing;
    seenId.current = startedId;
    // oxlint-disable-next-line react/set-state-in-effect -- it follows the store, and also tells the app
    if (isNews || isGone) open(startedId);
  });

  return { chat, id: wantedId ?? startedId, isOwn, open };
}
