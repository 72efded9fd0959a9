export type { ToolApprovalPolicy, ToolApprovalStatus } from './approval/policy.js';
export { generateText } from './generate-text.js';
export type {
  ContentPart,
  StreamPart,
  ToolApprovalRequestPart,
  ToolApprovalResponsePart,
  ToolErrorPart,
  TypedToolCall,
  TypedToolResult,
} from './loop/parts.js';
export type { FinishEvent, RunResult, StepResult } from './loop/results.js';
export type { LoopSettings, PrepareStep, Timeouts } from './loop/settings.js';
export { hasToolCall, stepCountIs, type StopCondition } from './loop/stop-conditions.js';
export type { TelemetrySettings } from './loop/telemetry.js';
export type { TextOptions } from './loop/text-options.js';
export { convertToModelMessages } from './messages/convert-to-model-messages.js';
export type { LanguageModel, Warning } from './model/language-model.js';
export type { Usage } from './model/usage.js';
export { streamText, type StreamTextResult } from './stream/stream-text.js';
export type { UIFinishEvent, UIMessageStreamOptions } from './stream/ui-message-stream.js';
