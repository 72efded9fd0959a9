import type { AnnouncerLabels } from '#react';
import type { AppLabels } from '../app/app-labels.js';
import type { PopupLabels } from '../app/chat-popup.js';
import type { AttachmentLabels } from '../attachments/labels.js';
import type { inboxLabels } from '../inbox/labels.js';
import type { laterLabels } from '../later/labels.js';
import type { MarkdownLabels } from '../markdown/all-labels.js';
import type { feedbackLabels } from '../message/feedback-labels.js';
import type { panelLabels } from '../panel/side-panel.js';
import type { readOnlyLabels } from '../read-only/labels.js';
import type { inspectorLabels } from '../tools/inspector-labels.js';
import type { ToolLabels } from '../tools/labels.js';
import type { composerLabels } from './composer-controls.js';
import type { LayoutLabels } from '../tools/layout-labels.js';
import type { mcpAppLabels } from '../tools/mcp-app-labels.js';

export const threadLabels = {
  welcome: 'How can I help?',
  input: 'Message',
  placeholder: 'Ask anything',
  send: 'Send',
  stop: 'Stop',
  newChat: 'New chat',
  conversation: 'Conversation',
  you: 'You',
  assistant: 'Assistant',
  loading: 'Loading',
  loadFailed: 'Part of this chat did not load, so some things may be missing. Reload the page.',
  showOlder: 'Show earlier',
  olderFailed: 'Earlier messages did not load.',
  chatDeleted: 'This chat was deleted',
  chatDeletedHint: 'Send a message to start a new one.',
  summarized: 'The assistant now has a summary of the messages above',
  jumpToNewest: 'Jump to newest',
  editMessage: 'Edit message',
  editText: 'Edited text',
  editing: 'Editing',
  editingHint: 'an earlier message',
  sendAsNew: 'Make it a new message',
  save: 'Save',
  cancel: 'Cancel',
  regenerate: 'Regenerate',
  continueReply: 'Continue',
  quote: 'Quote',
  previousVersion: 'Previous version',
  nextVersion: 'Next version',
  version: (number: number, count: number): string => `${number} / ${count}`,
  thinking: 'Thinking',
  reasoning: 'Reasoning',
  sources: (count: number): string => (count === 1 ? '1 source' : `${count} sources`),
  file: 'File',
  /** Why the model did not get a file. The reason comes from the server, in English. */
  fileUnread: (reason: string): string => `Not read by the assistant. ${reason}`,
  attach: 'Attach files',
  dropFiles: 'Drop files to attach them',
  attachFailed: 'Files cannot be attached. Check the connection and reload.',
  sharedContext: 'Shared with the assistant',
  sharing: (label: string): string => `Sharing: ${label}`,
  notSharing: (label: string): string => `Too large to share: ${label}`,
  queued: 'Queued',
  withdraw: 'Withdraw',
  notSent: 'Not sent.',
  retry: 'Retry',
  dismiss: 'Dismiss',
  /** What to say about a failure. `code` is stable, so it can be translated. */
  error: (error: { code?: string; message: string }): string => error.message,
};

/** Every string of the kit. */
export type ChatLabels = typeof threadLabels &
  AnnouncerLabels &
  typeof composerLabels &
  AppLabels &
  PopupLabels &
  typeof panelLabels &
  typeof laterLabels &
  typeof inboxLabels &
  typeof readOnlyLabels &
  typeof feedbackLabels &
  typeof inspectorLabels &
  MarkdownLabels &
  LayoutLabels &
  typeof mcpAppLabels &
  ToolLabels &
  AttachmentLabels;
