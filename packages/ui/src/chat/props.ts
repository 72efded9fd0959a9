import type { ComponentType, CSSProperties, ReactNode } from 'react';
import type {
  AnyToolUIPart,
  Chat,
  DataOf,
  FileUIPart,
  ReasoningUIPart,
  SourceDocumentUIPart,
  SourceUrlUIPart,
  TextUIPart,
  UIMessage,
} from '#core';
import type { AttachmentOptions, MessageProps, UseChatOptions } from '#react';
import type { MarkdownProps } from '../markdown/markdown.js';
import type { ComposerOptions } from './composer-options.js';
import type { ChatLabels } from './labels.js';

export type SourcePart = SourceUrlUIPart | SourceDocumentUIPart;

/** What draws one part of a message. */
export interface PartProps<Part> {
  part: Part;
  /** Whether the part is still arriving. */
  isStreaming: boolean;
  /** Whether the reply ended in the middle of this part. */
  isCut?: boolean;
}

/** Replacements for the pieces of `<Chat>`. Define them outside your component, so that they keep their state. */
export interface ChatComponents<Message extends UIMessage = UIMessage> {
  /** Goes round each message, which it gets as `children`: for an avatar, a name or a time. */
  Message?: ComponentType<MessageProps<Message> & { children: ReactNode }>;
  /** The row under a message. It gets the kit's buttons as `children`. */
  Actions?: ComponentType<MessageProps<Message> & { children: ReactNode }>;
  /** The assistant's text. */
  Text?: ComponentType<PartProps<TextUIPart>>;
  Reasoning?: ComponentType<PartProps<ReasoningUIPart>>;
  File?: ComponentType<{ part: FileUIPart; isUser: boolean }>;
  Sources?: ComponentType<{ parts: SourcePart[] }>;
  /** Shows the calls of MCP tools that have an app. It comes from `toolchat/mcp/react`. */
  McpApp?: ComponentType<{ part: AnyToolUIPart }>;
  /** The sign that a reply is on its way. */
  Pending?: ComponentType;
  /** Goes in place of the composer, which it gets as `children`. */
  Composer?: ComponentType<{ children: ReactNode }>;
}

/** A function for each `data-*` part to show, by name. It may use hooks. */
export type DataRenderers<Message extends UIMessage = UIMessage> = {
  [Name in keyof DataOf<Message>]?: (part: { id?: string; data: DataOf<Message>[Name] }) => ReactNode;
};

/** The props of `<Chat>`: the options of `useChat`, and how the chat looks. */
export interface ChatProps<Message extends UIMessage = UIMessage> extends UseChatOptions<Message>, ComposerOptions {
  /** The thread to show; `undefined` is a new one. Leave the prop out, and the chat remembers its thread for the tab. */
  id?: string | undefined;
  /** Called with a new thread's id once the server has it, and with `undefined` for a new chat. */
  onIdChange?: (id: string | undefined) => void;
  /** Names the remembered thread, for pages with several chats on one `api`. `false` remembers nothing. */
  storageKey?: string | false;
  /** A store from `useChat`, `useChatStore` or `createChat`, to show instead of making one. */
  chat?: Chat<Message>;
  /** Shows `messages`, or else follows the thread `id`, with no control that acts and no browser tool that runs. */
  readOnly?: boolean;
  className?: string;
  style?: CSSProperties;
  /** By default the chat takes the page's `color-scheme`. */
  theme?: 'light' | 'dark' | 'system';
  labels?: Partial<ChatLabels>;
  /** The language of dates and numbers, such as `de-DE`. By default, the browser's. */
  locale?: string;
  /** Shows when each message was written. */
  timestamps?: boolean;
  /** Adds thumbs up and down, with a comment, to each reply. The handler stores them. */
  feedback?: boolean;
  /** Shown in an empty thread, in place of the greeting. */
  welcome?: ReactNode;
  /** Prompts that an empty thread offers. */
  starters?: Array<string | { label: ReactNode; prompt: string }>;
  components?: ChatComponents<Message>;
  data?: DataRenderers<Message>;
  markdown?: Omit<MarkdownProps, 'children' | 'streaming' | 'isCut' | 'citations'>;
  /** Which files the composer takes, and where they go. `false` takes none. */
  attachments?: AttachmentOptions | false;
  /** Origins whose images load without a click. */
  imageOrigins?: string[];
  /** Whether an approval sits in the thread, which is the default, or opens over the page. */
  approvals?: 'inline' | 'modal';
  /** Whether Enter sends. By default it does, except on a touch screen. */
  sendOnEnter?: boolean;
  autoFocus?: boolean;
}
