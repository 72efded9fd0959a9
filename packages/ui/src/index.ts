'use client';
export { ApprovalDialog, type ApprovalDialogProps } from './tools/approval-dialog.js';
export { SchemaForm, type SchemaFormProps } from './tools/form/schema-form.js';
export { JsonView, type JsonViewProps } from './tools/json/json-view.js';
export type { ToolLabels } from './tools/labels.js';
export { ToolPart, type ToolPartProps } from './tools/tool-part.js';
export type { MarkdownLabels } from './markdown/labels.js';
export { Markdown, type MarkdownProps } from './markdown/markdown.js';
export type { CodeBlockProps, CodeToken, Highlighter, MarkdownComponents, MathRenderer } from './markdown/options.js';
