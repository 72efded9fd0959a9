export { createChat } from './client/create-chat.js';
export { historyTransport } from './backends/history-transport.js';
export type {
  BrowserExecute,
  Chat,
  ChatActions,
  ChatFinishEvent,
  ChatOptions,
  ChatState,
  ChatStatus,
  OutgoingMessage,
  ToolCall,
  ToolOutput,
} from './client/types.js';
export { ChatError, OutcomeUnknownError, ToolchatError, ToolError, type ChatErrorCode } from './errors.js';
export { aiSdkTransport, type AiSdkTransportOptions } from './backends/ai-sdk-transport.js';
export type { RequestOptions } from './protocol/request-options.js';
export type { ChatTransport, ConnectionOptions, TransportRequest } from './protocol/transport.js';
export type { Feedback, MessageInfo, ReplyEnd } from './message/message-info.js';
export type { Allowance, Answer, ThreadStatus, ThreadSummary, ToolApprovalDecision } from './protocol/wire.js';
export type { ApprovalDecision, ApprovalList, ApprovalRequest, ApprovalStatus, Verdict } from './protocol/approvals.js';
export { generateId } from './id.js';
export type { Jsonified, JSONObject, JSONValue, ProviderMetadata } from './json.js';
export {
  getToolCallInfo,
  getToolName,
  isToolUIPart,
  type AnyToolUIPart,
  type Approvers,
  type DynamicToolUIPart,
  type ToolApproval,
  type ToolCallInfo,
  type ToolOutcome,
  type ToolState,
  type ToolUIPart,
  type UITools,
} from './call/tool-part.js';
export type { DataChunk, FinishReason, UIMessageChunk } from './protocol/ui-chunk.js';
export type {
  Citation,
  DataUIPart,
  FileUIPart,
  ReasoningUIPart,
  SourceDocumentUIPart,
  SourceUrlUIPart,
  TextUIPart,
  UIDataTypes,
  UIMessage,
  UIMessagePart,
} from './message/ui-message.js';
export type { JSONSchema, Schema } from './tool/schema.js';
export {
  dynamicTool,
  tool,
  type InferToolInput,
  type InferToolOutput,
  type InferUITool,
  type InferUITools,
  type Tool,
  type ReplyOrigin,
  type ToolCallOptions,
  type ToolSet,
} from './tool/tool.js';
export {
  InvalidToolApprovalSignatureError,
  InvalidToolInputError,
  InvalidToolOutputError,
  NoSuchToolError,
  RunError,
  ToolChoiceViolationError,
  type RunErrorCode,
  type ToolChoice,
} from './loop-errors.js';
export type {
  AssistantModelMessage,
  FilePart,
  ImagePart,
  ModelMessage,
  ProviderReference,
  ReasoningPart,
  SystemModelMessage,
  TextPart,
  ToolApprovalRequest,
  ToolApprovalResponse,
  ToolCallPart,
  ToolContent,
  ToolModelMessage,
  ToolResultContentItem,
  ToolResultOutput,
  ToolResultPart,
  UserModelMessage,
} from './message/model-message.js';
export {
  assistantModelMessageSchema,
  modelMessageSchema,
  systemModelMessageSchema,
  toolCallPartSchema,
  toolModelMessageSchema,
  toolResultOutputSchema,
  toolResultPartSchema,
  userModelMessageSchema,
} from './message/model-message-schemas.js';
export { FileError, type FileErrorReason } from './files/file-error.js';
export type { UploadContext } from './files/stall.js';
export { uploadFile, type UploadAdapter, type UploadOptions } from './files/upload.js';
export { splitMentions, writeMention, type Mention } from './message/mentions.js';
export { getPageContext, type PageContext } from './message/page-context.js';
