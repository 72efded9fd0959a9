'use client';

export { ChatProvider, useChatContext, useChatState } from './chat-context.js';
export { useTool, type UseToolOptions } from './page-tools.js';
export type { ApprovalRenderProps, ChatTools, ToolRenderProps, ToolUI } from './tool-ui.js';
export { useChat, useChatStore, type UseChatOptions, type UseChatResult } from './use-chat.js';
