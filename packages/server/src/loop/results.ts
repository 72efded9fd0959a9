import type { ProviderMetadata } from '../../../core/src/json.js';
import type { AssistantModelMessage, ToolModelMessage } from '../../../core/src/message/model-message.js';
import type { FinishReason } from '../../../core/src/message/ui-chunk.js';
import type { ToolSet } from '../../../core/src/tool/tool.js';
import type { ResponseInfo, Source, Warning } from '../model/language-model.js';
import type { Usage } from '../model/usage.js';
import type {
  ContentPart,
  ToolApprovalRequestPart,
  ToolApprovalResponsePart,
  ToolErrorPart,
  TypedToolCall,
  TypedToolResult,
} from './parts.js';

export type ResponseMessage = AssistantModelMessage | ToolModelMessage;

/** Content, and the same parts sorted by kind. */
interface SortedContent<Tools extends ToolSet> {
  content: Array<ContentPart<Tools>>;
  toolCalls: Array<TypedToolCall<Tools>>;
  toolResults: Array<TypedToolResult<Tools>>;
  toolErrors: ToolErrorPart[];
  toolApprovalRequests: Array<ToolApprovalRequestPart<Tools>>;
  toolApprovalResponses: Array<ToolApprovalResponsePart<Tools>>;
  sources: Source[];
}

/** One call to the model, with the tools that it ran. */
export interface StepResult<Tools extends ToolSet = ToolSet> extends SortedContent<Tools> {
  /** Counts from 0. */
  stepNumber: number;
  text: string;
  reasoningText: string;
  finishReason: FinishReason;
  usage: Usage;
  warnings: Warning[];
  model: { provider: string; modelId: string };
  response: ResponseInfo;
  providerMetadata: ProviderMetadata | undefined;
}

/** What a run produced. Its lists, `usage` and `warnings` cover all steps. */
export interface RunResult<Tools extends ToolSet = ToolSet> extends SortedContent<Tools> {
  /** The text of the last step. */
  text: string;
  steps: Array<StepResult<Tools>>;
  /** The model's own reason in the last step, or `tool-calls` if open calls kept it from being called. */
  finishReason: FinishReason;
  /** The model had more to do, but `maxSteps` ended the run. */
  maxStepsReached: boolean;
  /** Append these to the messages to continue the conversation. */
  responseMessages: ResponseMessage[];
  usage: Usage;
  warnings: Warning[];
}

/** How a run ended, with whatever it had produced by then. */
export interface FinishEvent<Tools extends ToolSet = ToolSet> extends RunResult<Tools> {
  outcome: 'finished' | 'aborted' | 'failed';
  /** The cause of a failure, or the reason for an abort. */
  error?: unknown;
}

export function sortContent(content: ContentPart[]): SortedContent<ToolSet> {
  return {
    content,
    toolCalls: content.filter((part) => part.type === 'tool-call'),
    toolResults: content.filter((part) => part.type === 'tool-result'),
    toolErrors: content.filter((part) => part.type === 'tool-error'),
    toolApprovalRequests: content.filter((part) => part.type === 'tool-approval-request'),
    toolApprovalResponses: content.filter((part) => part.type === 'tool-approval-response'),
    sources: content.filter((part) => part.type === 'source'),
  };
}

export function joinText(content: ContentPart[], type: 'text' | 'reasoning'): string {
  return content.reduce((text, part) => (part.type === type ? text + part.text : text), '');
}
