export type { ToolApprovalPolicy, ToolApprovalStatus } from './approval/policy.js';
export { agentTool, type AgentTool, type AgentToolOptions } from './loop/agent/agent-tool.js';
export { generateText } from './loop/generate-text.js';
export type {
  ContentPart,
  StreamPart,
  ToolApprovalRequestPart,
  ToolApprovalResponsePart,
  ToolErrorPart,
  TypedToolCall,
  TypedToolResult,
} from './loop/parts.js';
export type { CompactionSettings } from './loop/reply-settings.js';
export type { FinishEvent, RunResult, StepResult } from './loop/results.js';
export type { LoopSettings, PrepareStep, Timeouts } from './loop/settings.js';
export { hasToolCall, stepCountIs, type StopCondition } from './loop/stop-conditions.js';
export type { TelemetrySettings } from './loop/telemetry.js';
export type { TextOptions } from './loop/text-options.js';
export { convertToModelMessages } from './prompt/convert-to-model-messages.js';
export type { LanguageModel, Warning } from './model/language-model.js';
export type { Usage } from './model/usage.js';
export { streamText, type StreamTextResult } from './loop/stream-text.js';
export type { UIFinishEvent, UIMessageStreamOptions } from './ai-sdk/ui-message-stream.js';
export { createChatHandler, type ChatHandler } from './handler/create-chat-handler.js';
export { anonymous } from './http/identity.js';
export { importThread, type ImportedThread } from './thread/import-thread.js';
export type { ServerMessage, ThreadAddress, ThreadContent, ThreadsApi } from './handler/threads-api.js';
export type { Approver } from './approval/approvers.js';
export type { ServerApprovalRequest } from './approval/requests.js';
export type { ApprovalFilter, ApprovalsApi } from './handler/approvals-api.js';
export type { CallsApi } from './handler/calls-api.js';
export type { ExportedThread, UserExport } from './handler/users-api.js';
export type { Session } from './thread/thread.js';
export { upgradeThread, type Format1Thread } from './store/upgrade-thread.js';
export type {
  ApprovalEvent,
  CallCancelledEvent,
  ChatHandlerOptions,
  HandlerLimits,
  RequestContext,
  SuggestionContext,
} from './handler/options.js';
export type {
  ApprovalChange,
  ApprovalQuery,
  ChatStore,
  FileQuota,
  MessageChange,
  MessageLink,
  StoredApproval,
  StoredCall,
  StoredDecision,
  StoredEvents,
  StoredFile,
  StoredMessage,
  StoredQueued,
  StoredRun,
  StoredThread,
  ThreadChange,
  ThreadKey,
  ThreadNotice,
  ThreadQuery,
  ThreadRead,
  ThreadSnapshot,
  ToolApprovalStore,
} from './store/chat-store.js';
export { memoryStore } from './store/memory-store.js';
