import { createContext, useContext, type ReactNode } from 'react';
import { ChatError } from '#core';

const MessageIdContext = createContext<string | undefined>(undefined);

/** Tells the action buttons inside it which message they act on. `<ThreadMessages>` adds one for each message. */
export function MessageProvider({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  return <MessageIdContext.Provider value={id}>{children}</MessageIdContext.Provider>;
}

export function useMessageId(): string {
  const id = useContext(MessageIdContext);
  if (id === undefined) {
    throw new ChatError('misuse', 'This part or hook must be inside <ThreadMessages> or <MessageProvider>.');
  }
  return id;
}
