import type {
  AssistantModelMessage,
  FinishReason,
  ProviderMetadata,
  ReplyOrigin,
  ToolModelMessage,
  ToolSet,
} from '#core';
import type { ResponseInfo, Source, Warning } from '../model/language-model.js';
import type { Usage } from '../model/usage.js';
import type {
  CallPart,
  ContentPart,
  ResultPart,
  StreamPart,
  TextContent,
  WholePart,
  ToolApprovalRequestPart,
  ToolApprovalResponsePart,
  ToolErrorPart,
  TypedToolCall,
  TypedToolResult,
} from './parts.js';

export type ResponseMessage = AssistantModelMessage | ToolModelMessage;

/** Content, and the same parts sorted by kind. */
interface SortedContent<Call = CallPart, Result = ResultPart> {
  content: Array<TextContent | WholePart<Call, Result>>;
  toolCalls: Call[];
  toolResults: Result[];
  toolErrors: ToolErrorPart[];
  toolApprovalRequests: Array<ToolApprovalRequestPart<Call>>;
  toolApprovalResponses: Array<ToolApprovalResponsePart<Call>>;
  sources: Source[];
}

export interface Step<Call, Result> extends SortedContent<Call, Result> {
  /** Counts from 0. */
  stepNumber: number;
  text: string;
  reasoningText: string;
  finishReason: FinishReason;
  /** The provider's own word for it. */
  rawFinishReason: string | undefined;
  usage: Usage;
  warnings: Warning[];
  model: { provider: string; modelId: string };
  response: ResponseInfo;
  providerMetadata: ProviderMetadata | undefined;
}

export interface Produced<Call, Result> extends SortedContent<Call, Result> {
  /** The text of the last step. */
  text: string;
  steps: Array<Step<Call, Result>>;
  /** The model's own reason in the last step, or `tool-calls` if open calls kept it from being called. */
  finishReason: FinishReason;
  /** The model had more to do, but `maxSteps` ended the loop. */
  maxStepsReached: boolean;
  /** Append these to the messages to continue the conversation. */
  responseMessages: ResponseMessage[];
  usage: Usage;
  warnings: Warning[];
}

export interface Finished<Call, Result> extends Produced<Call, Result> {
  outcome: 'finished' | 'aborted' | 'failed';
  /** The cause of a failure, or the reason for an abort. */
  error?: unknown;
}

// These are conditional so that TypeScript compares them by their calls and results. It then sees that a step of some
// tools is also a step of any tools, and a callback written for any tools can be reused.

/** One call to the model, with the tools that it ran. */
export type StepResult<Tools extends ToolSet = ToolSet> = Tools extends unknown
  ? Step<TypedToolCall<Tools>, TypedToolResult<Tools>>
  : never;

/** What a loop produced. Its lists, `usage` and `warnings` cover all steps. */
export type RunResult<Tools extends ToolSet = ToolSet> = Tools extends unknown
  ? Produced<TypedToolCall<Tools>, TypedToolResult<Tools>>
  : never;

/** How a loop ended, with whatever it had produced by then. */
export type FinishEvent<Tools extends ToolSet = ToolSet, Session = unknown> = Tools extends unknown
  ? Finished<TypedToolCall<Tools>, TypedToolResult<Tools>> & ReplyOrigin<Session>
  : never;

export function sortContent(content: ContentPart[]): SortedContent {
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

export function closingPart({ outcome, error, finishReason, usage, maxStepsReached }: FinishEvent): StreamPart {
  if (outcome === 'finished') return { type: 'finish', finishReason, usage, maxStepsReached };
  return outcome === 'aborted' ? { type: 'abort' } : { type: 'error', error };
}
