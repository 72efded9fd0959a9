'use client';
export { ApprovalDialog, type ApprovalDialogProps } from './tools/approval-dialog.js';
export { SchemaForm, type SchemaFormProps } from './tools/form/schema-form.js';
export { JsonView, type JsonViewProps } from './tools/json/json-view.js';
export type { ToolLabels } from './tools/labels.js';
export type { LayoutLabels } from './tools/layout-labels.js';
export { ToolPart, type ToolPartProps } from './tools/tool-part.js';
export type { MarkdownLabels } from './markdown/all-labels.js';
export { Markdown, type MarkdownProps } from './markdown/markdown.js';
export type {
  CodeBlockProps,
  CodeToken,
  Highlighter,
  MarkdownComponents,
  MathRenderer,
  MermaidLoader,
} from './markdown/options.js';
export { ApprovalInbox, type ApprovalInboxProps } from './inbox/approval-inbox.js';
export { ChatApp, type ChatAppProps } from './app/chat-app.js';
export { ChatPopup, type ChatPopupProps } from './app/chat-popup.js';
export { Chat } from './chat/chat.js';
export type { ChatLabels } from './chat/labels.js';
export type { ChatComponents, ChatProps, DataRenderers, PartProps } from './chat/props.js';
