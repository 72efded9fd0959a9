import { createContext, useContext, useSyncExternalStore, type ReactNode } from 'react';
import { ChatError, type Chat, type ChatState, type UIMessage } from '#core';

export const ChatContext = createContext<unknown>(undefined);

/** Shares a chat from `useChatStore`, `useChat` or `createChat` with the parts and hooks inside it. */
export function ChatProvider<Message extends UIMessage>(props: {
  chat: Chat<Message>;
  children?: ReactNode;
}): ReactNode {
  return <ChatContext.Provider value={props.chat}>{props.children}</ChatContext.Provider>;
}

/** The surrounding chat, for its actions. It never causes a render. */
export function useChatContext<Message extends UIMessage = UIMessage>(): Chat<Message> {
  const chat = useContext(ChatContext);
  if (!chat) throw new ChatError('misuse', 'This part or hook must be inside <Chat> or <ChatProvider>.');
  return chat as Chat<Message>;
}

/** One value from the surrounding chat's state. `select` must return a primitive, or an object that is in the state. */
export function useChatState<Value, Message extends UIMessage = UIMessage>(
  select: (state: ChatState<Message>) => Value,
): Value {
  const chat = useChatContext<Message>();
  const read = (): Value => select(chat.getState());
  return useSyncExternalStore(chat.subscribe, read, read);
}
