import type {
  Citation,
  CustomUIPart,
  DataChunk,
  FileUIPart,
  FinishReason,
  InferUITool,
  JSONObject,
  ProviderMetadata,
  ReasoningFileUIPart,
  ToolApprovalRequest,
  ToolApprovalResponse,
  ToolOutcome,
  ToolResultOutput,
  ToolSet,
} from '#core';
import type { Source, Warning } from '../model/language-model.js';
import type { Usage } from '../model/usage.js';

interface FromProvider {
  providerMetadata?: ProviderMetadata;
}

export interface CallFields extends FromProvider {
  toolCallId: string;
  toolName: string;
  input: unknown;
  dynamic?: boolean;
  providerExecuted?: boolean;
  toolMetadata?: JSONObject;
}

export interface CallPart extends CallFields {
  type: 'tool-call';
  title?: string;
  /** The call was refused before it could run. A `tool-error` follows. */
  invalid?: boolean;
}

export interface ResultPart extends CallFields {
  type: 'tool-result';
  output: unknown;
  /** What the model read instead of `output`, where the tool has `toModelOutput`. */
  modelOutput?: ToolResultOutput;
  preliminary?: boolean;
}

type Typed<Part, Tools extends ToolSet, Keys extends 'input' | 'output'> = string extends keyof Tools
  ? Part
  : | (Part & { dynamic: true })
    | {
        [Name in keyof Tools & string]: Part & { toolName: Name; dynamic?: false } & Pick<
            InferUITool<Tools[Name]>,
            Keys
          >;
      }[keyof Tools & string];

/** A call. Rule out `dynamic`, and `toolName` types its `input`. */
export type TypedToolCall<Tools extends ToolSet = ToolSet> = Typed<CallPart, Tools, 'input'>;

/** A result. Rule out `dynamic`, and `toolName` types its `input` and `output`. */
export type TypedToolResult<Tools extends ToolSet = ToolSet> = Typed<ResultPart, Tools, 'input' | 'output'>;

/** A call that failed. */
export interface ToolErrorPart extends CallFields {
  type: 'tool-error';
  /** The cause, which stays on the server. */
  error: unknown;
  /** What the model and the browser are told. */
  errorText: string;
  outcome?: ToolOutcome;
}

/** A call that the person or the policy refused. */
export interface ToolDeniedPart extends CallFields {
  type: 'tool-output-denied';
  reason?: string;
}

/** A request for approval, with its call. */
export interface ToolApprovalRequestPart<Call = CallPart> extends ToolApprovalRequest {
  toolCall: Call;
}

/** A decision, with its call. */
export interface ToolApprovalResponsePart<Call = CallPart> extends ToolApprovalResponse {
  toolCall: Call;
}

export interface TextContent extends FromProvider {
  type: 'text' | 'reasoning';
  text: string;
  citations?: Citation[];
}

export type WholePart<Call = CallPart, Result = ResultPart> =
  | Source
  | FileUIPart
  | ReasoningFileUIPart
  | CustomUIPart
  | Call
  | Result
  | ToolErrorPart
  | ToolDeniedPart
  | ToolApprovalRequestPart<Call>
  | ToolApprovalResponsePart<Call>;

/** One piece of what a step produced. */
export type ContentPart<Tools extends ToolSet = ToolSet> =
  | TextContent
  | WholePart<TypedToolCall<Tools>, TypedToolResult<Tools>>;

export interface InputStartPart extends Omit<CallFields, 'toolCallId' | 'input'> {
  type: 'tool-input-start';
  id: string;
  title?: string;
  inputEncoding?: 'json' | 'text';
}

/** One event of a `streamText` result. The last is `finish`, `abort` or `error`. */
export type StreamPart<Tools extends ToolSet = ToolSet> =
  | WholePart<TypedToolCall<Tools>, TypedToolResult<Tools>>
  | DataChunk
  | InputStartPart
  | (FromProvider & { type: 'text-start' | 'reasoning-start'; id: string })
  | (FromProvider & { type: 'text-delta' | 'reasoning-delta'; id: string; text: string })
  | (FromProvider & { type: 'text-end' | 'reasoning-end'; id: string; citations?: Citation[] })
  | { type: 'tool-input-delta'; id: string; delta: string }
  | { type: 'tool-input-end'; id: string }
  | { type: 'start' }
  | { type: 'start-step' }
  | { type: 'finish-step'; finishReason: FinishReason; usage: Usage; warnings: Warning[] }
  | { type: 'finish'; finishReason: FinishReason; usage: Usage; maxStepsReached: boolean }
  | { type: 'abort' }
  | { type: 'error'; error: unknown };

export function isClosingPart({ type }: StreamPart): boolean {
  return type === 'finish' || type === 'abort' || type === 'error';
}
