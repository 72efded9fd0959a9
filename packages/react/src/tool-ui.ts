import type { QueryKey } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import type { BrowserExecute, ChatActions, ToolApprovalDecision } from '../../core/src/chat/types.js';
import type { ToolUIPart, UITools } from '../../core/src/message/tool-part.js';
import type { ToolsOf, UIDataTypes, UIMessage } from '../../core/src/message/ui-message.js';

type PartOf<Tools extends UITools, Name extends keyof Tools> = ToolUIPart<Pick<Tools, Name>>;

/** What a tool's `render` gets. */
export interface ToolRenderProps<Tools extends UITools = UITools, Name extends keyof Tools = keyof Tools> {
  part: PartOf<Tools, Name>;
  /** Answers this call. `tool` and `toolCallId` may be left out. */
  addToolOutput: (
    answer: { tool?: Name; toolCallId?: string } & (
      | { state?: 'output-available'; output: Tools[Name]['output'] }
      | { state: 'output-error'; errorText: string }
    ),
  ) => Promise<void>;
  sendMessage: ChatActions<UIMessage<unknown, UIDataTypes, Tools>>['sendMessage'];
}

/** What a tool's `renderApproval` gets. */
export interface ApprovalRenderProps<Tools extends UITools = UITools, Name extends keyof Tools = keyof Tools> {
  part: Extract<PartOf<Tools, Name>, { state: 'approval-requested' }>;
  respond: (decision: Omit<ToolApprovalDecision, 'id'>) => Promise<void>;
}

/** How the browser draws, answers or runs one tool. */
export interface ToolUI<Tools extends UITools = UITools, Name extends keyof Tools = keyof Tools> {
  /** Gets the tool's JSON output as its props. */
  component?: unknown extends Tools[Name]['output'] ? ComponentType<never> | (new (props: never) => unknown) : ComponentType<Tools[Name]['output']>;
  /** Draws the call in every state, partial input included. */
  render?: (props: ToolRenderProps<Tools, Name>) => ReactNode;
  /** Replaces the approval dialog. */
  renderApproval?: (props: ApprovalRenderProps<Tools, Name>) => ReactNode;
  /** Runs in the browser, once per call, after approval if it needs one. */
  execute?: BrowserExecute<Tools[Name]>;
  /** The app's TanStack Query keys to invalidate when the tool succeeds. */
  invalidates?: QueryKey[];
}

/** The `tools` option of `useChat` and `<Chat>`. */
export type ChatTools<Message extends UIMessage = UIMessage> = {
  [Name in keyof ToolsOf<Message>]?: ToolUI<ToolsOf<Message>, Name>;
};
