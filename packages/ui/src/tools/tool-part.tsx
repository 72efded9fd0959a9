import { useContext, useState, type ReactNode } from 'react';
import {
  createChat,
  type AnyToolUIPart,
  type Chat,
  type DynamicToolUIPart,
  type ToolsOf,
  type ToolUIPart,
  type UIMessage,
} from '#core';
import { ChatContext, ChatProvider, type ChatTools } from '#react';
import { PartBoundary } from './part-boundary.js';
import { ToolParts } from './tool-parts.js';

/** The props of `<ToolPart>`. */
export interface ToolPartProps<Message extends UIMessage = UIMessage> {
  part: ToolUIPart<ToolsOf<Message>> | DynamicToolUIPart;
  tools?: ChatTools<Message>;
  approvals?: 'inline' | 'modal';
  /** Whether the call's message is still streaming. */
  live?: boolean;
}

/** One tool call, in any state. With no chat around it, as in a story, its buttons do nothing. */
export function ToolPart<Message extends UIMessage = UIMessage>(props: ToolPartProps<Message>): ReactNode {
  const { part, tools, approvals, live = false } = props as ToolPartProps & { part: AnyToolUIPart };
  const surrounding = useContext(ChatContext) as Chat | undefined;
  const [idle] = useState(() => surrounding ?? idleChat());
  return (
    <ChatProvider chat={surrounding ?? idle}>
      <PartBoundary resetKey={part}>
        <ToolParts className="tc tc-tools" parts={[part]} tools={tools} approvals={approvals} live={live} />
      </PartBoundary>
    </ChatProvider>
  );
}

/** A chat that sends nothing, so that a component that calls `useChatContext` can be drawn on its own. */
function idleChat(): Chat {
  const ignore = async (): Promise<void> => {};
  return {
    ...createChat({}),
    subscribe: () => () => {},
    sendMessage: ignore,
    addToolOutput: ignore,
    addToolApprovalResponse: ignore,
    regenerate: ignore,
    runTool: ignore,
    setToolState: ignore,
    callTool: async () => undefined,
    queryTool: () => new Promise(() => {}),
  };
}
