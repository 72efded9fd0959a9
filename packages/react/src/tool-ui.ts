import type { QueryKey } from '@tanstack/react-query';
import type { JSXElementConstructor, ReactNode } from 'react';
import type {
  BrowserExecute,
  ChatActions,
  ToolApprovalDecision,
  ToolsOf,
  ToolUIPart,
  UIDataTypes,
  UIMessage,
  UITools,
} from '#core';

/** Untyped tools are all alike, and an inline function for one must fit under any name. */
type NameIn<Tools, Name extends keyof Tools> = string extends keyof Tools ? keyof Tools : Name;

type PartOf<Tools extends UITools, Name extends keyof Tools> = ToolUIPart<Pick<Tools, Name>>;

/** The props made of an output, which never hold the names that React acts on. */
type PropsOf<Output> = Output extends readonly unknown[]
  ? never
  : Output extends object
    ? { [Key in keyof Output as Exclude<Key, 'key' | 'ref' | 'dangerouslySetInnerHTML'>]: Output[Key] }
    : never;

/** Any component fits an untyped output, and none fits an output that is never an object. */
type ComponentFor<Output> = unknown extends Output
  ? JSXElementConstructor<never>
  : [PropsOf<Output>] extends [never]
    ? { 'Only an object can be props: use `render` for this output': never }
    : JSXElementConstructor<PropsOf<Output>>;

// These take the tools, not the message, so that `ChatTools` finds them once however many there are.
export interface RenderPropsOf<Tools extends UITools, Name extends keyof Tools> {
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

interface ApprovalPropsOf<Tools extends UITools, Name extends keyof Tools> {
  part: Extract<PartOf<Tools, Name>, { state: 'approval-requested' }>;
  respond: (decision: Omit<ToolApprovalDecision, 'id'>) => Promise<void>;
}

interface UIOf<Tools extends UITools, Name extends keyof Tools> {
  /** Gets the tool's JSON output as its props. An output that is not an object is drawn by the kit instead. */
  component?: ComponentFor<Tools[Name]['output']>;
  /** Draws the call in every state, partial input included. */
  render?: (props: RenderPropsOf<Tools, NameIn<Tools, Name>>) => ReactNode;
  /** Shows `component` or `render` beside the thread, or as a sheet where there is no room. The thread gets a card. */
  sidePanel?: boolean;
  /** Replaces the approval dialog. */
  renderApproval?: (props: ApprovalPropsOf<Tools, NameIn<Tools, Name>>) => ReactNode;
  /** Runs in the browser, once per call, after approval if it needs one. */
  execute?: BrowserExecute<Tools[Name]>;
  /** The TanStack Query keys to invalidate when the tool succeeds. That of a `useToolQuery` is `[toolName]`. */
  invalidates?: QueryKey[];
  /** Never set. It makes passing the server's tools a short error. */
  inputSchema?: 'These are server tools: import only their type into the browser';
}

/** What a tool's `render` gets: `ToolRenderProps<ChatMessage, 'weather'>`. */
export type ToolRenderProps<
  Message extends UIMessage = UIMessage,
  Name extends keyof ToolsOf<Message> = keyof ToolsOf<Message>,
> = RenderPropsOf<ToolsOf<Message>, Name>;

/** What a tool's `renderApproval` gets: `ApprovalRenderProps<ChatMessage, 'pay'>`. */
export type ApprovalRenderProps<
  Message extends UIMessage = UIMessage,
  Name extends keyof ToolsOf<Message> = keyof ToolsOf<Message>,
> = ApprovalPropsOf<ToolsOf<Message>, Name>;

/** How the browser draws, answers or runs one tool: `ToolUI<ChatMessage, 'weather'>`. */
export type ToolUI<
  Message extends UIMessage = UIMessage,
  Name extends keyof ToolsOf<Message> = keyof ToolsOf<Message>,
> = UIOf<ToolsOf<Message>, Name>;

/** The `tools` option of `useChat` and `<Chat>`. */
export type ChatTools<Message extends UIMessage = UIMessage> = {
  [Name in keyof ToolsOf<Message>]?: UIOf<ToolsOf<Message>, Name>;
};
