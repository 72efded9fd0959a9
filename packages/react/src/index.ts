'use client';

export { ChatProvider, useChatContext, useChatState } from './chat-context.js';
export { useApprovals, type UseApprovalsOptions, type UseApprovalsResult } from './use-approvals.js';
export { useThreads, type UseThreadsOptions, type UseThreadsResult } from './use-threads.js';
export type { UseToolOptions } from './page-tools.js';
export { useTool } from './use-tool.js';
export type { ApprovalRenderProps, ChatTools, ToolRenderProps, ToolUI } from './tool-ui.js';
export { useChat, useChatStore, type UseChatOptions, type UseChatResult } from './use-chat.js';
export type { ActionButtonProps } from './parts/action-button.js';
export { Announcer, type AnnouncerLabels, type AnnouncerProps } from './parts/announcer.js';
export { NextBranchButton, PreviousBranchButton, useBranch } from './parts/branches.js';
export {
  ContinueButton,
  NewestButton,
  OlderButton,
  RegenerateButton,
  RetryButton,
  SendButton,
  StopButton,
  WithdrawButton,
} from './parts/buttons.js';
export { Composer, ComposerInput, type ComposerInputProps, type ComposerProps } from './parts/composer.js';
export { ComposerMenu, type ComposerMenuProps } from './parts/composer-menu/composer-menu.js';
export type { ComposerCommand, ComposerMenuLabels, MentionOption, MentionSource } from './parts/composer-menu/types.js';
export { DictationButton, type DictationButtonProps } from './parts/dictation-button.js';
export { CopyButton, type CopyButtonProps } from './parts/copy-button.js';
export { useDraft, useDraftStore, type Draft, type DraftStore } from './parts/draft.js';
export { ThumbsDownButton, ThumbsUpButton, useFeedback, type FeedbackState } from './parts/feedback.js';
export { MessageProvider } from './parts/message-context.js';
export { ThreadMessages, type MessageProps, type ThreadMessagesProps } from './parts/thread-messages.js';
export { ThreadViewport, useThreadViewport, type ThreadViewportState } from './parts/thread-viewport.js';
export { useIsSilent } from './parts/use-is-silent.js';
export { useSuggestions } from './parts/use-suggestions.js';
export { useUnsentAnswer } from './parts/use-unsent-answer.js';
export type { Attachment, AttachmentOptions } from './attachments/attachment-store.js';
export { useAttachments, type UseAttachmentsResult } from './attachments/use-attachments.js';
export { usePicture } from './attachments/use-picture.js';
export { ToolCallProvider, useToolCall } from './cards/tool-call-context.js';
export { useToolQuery, type UseToolQueryOptions } from './cards/use-tool-query.js';
export { useToolState } from './cards/use-tool-state.js';
export { usePageContext } from './page-context/use-page-context.js';
export { useSharedContext, type SharedContext } from './page-context/use-shared-context.js';
