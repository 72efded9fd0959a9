import { createContext, useContext, type ReactNode } from 'react';
import { ChatError, type AnyToolUIPart, type ToolsOf, type ToolUIPart, type UIMessage } from '#core';

export const ToolCallContext = /* @__PURE__ */ createContext<AnyToolUIPart | undefined>(undefined);

/** Tells the hooks inside it which call they draw. `<Chat>` and `<ToolPart>` add one around each tool's component. */
export function ToolCallProvider({ part, children }: { part: AnyToolUIPart; children?: ReactNode }): ReactNode {
  return <ToolCallContext.Provider value={part}>{children}</ToolCallContext.Provider>;
}

/** The call that the surrounding component draws: `useToolCall<ChatMessage, 'weather'>()`. */
export function useToolCall<
  Message extends UIMessage = UIMessage,
  Name extends keyof ToolsOf<Message> = keyof ToolsOf<Message>,
>(): { part: ToolUIPart<Pick<ToolsOf<Message>, Name>> } {
  const part = useContext(ToolCallContext);
  if (!part) throw new ChatError('misuse', "This hook must be inside a tool's component, or <ToolCallProvider>.");
  return { part: part as never };
}
