import type { JSONValue, ProviderMetadata } from '../json.js';

interface WithOptions {
  /** Passed to the provider as it is. */
  providerOptions?: ProviderMetadata;
}

/** A file's id at each provider that holds it. */
export type ProviderReference = Record<string, string>;

/** A file's content, tagged with its kind. */
export type FileData =
  | { type: 'data'; data: string | Uint8Array }
  | { type: 'url'; url: URL | string }
  | { type: 'reference'; reference: ProviderReference }
  | { type: 'text'; text: string };

/** Bytes, base64, a URL, a provider's file id, or any of them tagged. */
export type DataContent = string | Uint8Array | ArrayBuffer | URL | FileData | ProviderReference;

/** Text from a person or a model. */
export interface TextPart extends WithOptions {
  type: 'text';
  text: string;
}

/** A file from a person, a model or a tool. */
export interface FilePart extends WithOptions {
  type: 'file';
  data: DataContent;
  mediaType: string;
  filename?: string;
}

/** An image. It is read as a `file` part. */
export interface ImagePart extends WithOptions {
  type: 'image';
  image: DataContent;
  mediaType?: string;
}

/** A model's reasoning. */
export interface ReasoningPart extends WithOptions {
  type: 'reasoning';
  text: string;
}

export interface ReasoningFilePart extends WithOptions {
  type: 'reasoning-file';
  data: DataContent;
  mediaType: string;
}

export interface CustomPart extends WithOptions {
  type: 'custom';
  kind: `${string}.${string}`;
}

/** A model's call to a tool. */
export interface ToolCallPart extends WithOptions {
  type: 'tool-call';
  toolCallId: string;
  toolName: string;
  input?: unknown;
  /** Another spelling of `input`. */
  args?: unknown;
  providerExecuted?: boolean;
}

/** One item of a `content` output. Every kind of file is read as a `file` item. */
export type ToolResultContentItem =
  | TextPart
  | FilePart
  | (WithOptions &
      (
        | { type: 'media' | 'file-data' | 'image-data'; data: string; mediaType: string; filename?: string }
        | { type: 'file-url' | 'image-url'; url: string; mediaType?: string }
        | { type: 'file-id' | 'image-file-id'; fileId: string | ProviderReference }
        | { type: 'file-reference' | 'image-file-reference'; providerReference: ProviderReference }
        | { type: 'custom' }
      ));

/** What a model reads as the result of a call. */
export type ToolResultOutput = WithOptions &
  (
    | { type: 'text' | 'error-text'; value: string }
    | { type: 'json' | 'error-json'; value: JSONValue }
    | { type: 'execution-denied'; reason?: string }
    | { type: 'content'; value: ToolResultContentItem[] }
  );

/** The result of the call with the same `toolCallId`. */
export interface ToolResultPart extends WithOptions {
  type: 'tool-result';
  toolCallId: string;
  toolName: string;
  output: ToolResultOutput;
}

/** Asks whether a call may run. Send it back unchanged. */
export interface ToolApprovalRequest {
  type: 'tool-approval-request';
  approvalId: string;
  toolCallId: string;
  reason?: string;
  /** Display data. It is untrusted, and authorises nothing. */
  descriptor?: unknown;
  isAutomatic?: boolean;
  signature?: string;
  /** The model's input, where the schema or `refineInput` changed it. */
  inputSchemaInput?: unknown;
}

/** Answers the request with the same `approvalId`. */
export interface ToolApprovalResponse {
  type: 'tool-approval-response';
  approvalId: string;
  approved: boolean;
  reason?: string;
  providerExecuted?: boolean;
}

export type UserPart = TextPart | FilePart | ImagePart;

export type AssistantPart =
  | TextPart
  | FilePart
  | ReasoningPart
  | ReasoningFilePart
  | CustomPart
  | ToolCallPart
  | ToolResultPart
  | ToolApprovalRequest;

/** The content of a tool message. */
export type ToolContent = Array<ToolResultPart | ToolApprovalResponse>;

/** Instructions for the model. */
export interface SystemModelMessage extends WithOptions {
  role: 'system';
  content: string;
}

/** What the person said. */
export interface UserModelMessage extends WithOptions {
  role: 'user';
  content: string | UserPart[];
}

/** One step of a model's reply. */
export interface AssistantModelMessage extends WithOptions {
  role: 'assistant';
  content: string | AssistantPart[];
}

/** Results and approval decisions for the calls before it. */
export interface ToolModelMessage extends WithOptions {
  role: 'tool';
  content: ToolContent;
}

/** A message as a model reads it. */
export type ModelMessage = SystemModelMessage | UserModelMessage | AssistantModelMessage | ToolModelMessage;

/** The call, with its input under `input` however it was spelled. */
export function normalizeToolCall({ args, ...call }: ToolCallPart): ToolCallPart {
  return { ...call, input: call.input ?? args ?? {} };
}
