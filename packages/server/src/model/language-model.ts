import type {
  Citation,
  CustomPart,
  FileData,
  FinishReason,
  JSONObject,
  JSONValue,
  ProviderMetadata,
  ReasoningPart,
  TextPart,
  ToolApprovalResponse,
  ToolResultOutput,
} from '#core';

export type SupportedUrls = Record<string, RegExp[]>;

/** Any `LanguageModelV4` or `LanguageModelV3`, such as the `@ai-sdk/*` packages make. */
export interface LanguageModel {
  readonly specificationVersion: 'v3' | 'v4';
  readonly provider: string;
  readonly modelId: string;
  readonly supportedUrls: SupportedUrls | PromiseLike<SupportedUrls>;
  doGenerate(options: never): PromiseLike<unknown>;
  doStream(options: never): PromiseLike<unknown>;
}

/** The part of the V4 specification that the loop reads. V3 gives a subset of it. */
export interface ModelV4 extends LanguageModel {
  readonly specificationVersion: 'v4';
  doGenerate(options: ModelRequest): PromiseLike<ModelReply>;
  doStream(options: ModelRequest): PromiseLike<{ stream: ReadableStream<ModelPart> }>;
}

/** Passed to the model as they are. */
export interface CallSettings {
  maxOutputTokens?: number;
  temperature?: number;
  topP?: number;
  topK?: number;
  presencePenalty?: number;
  frequencyPenalty?: number;
  stopSequences?: string[];
  seed?: number;
  reasoning?: 'provider-default' | 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max';
  headers?: Record<string, string | undefined>;
  providerOptions?: ProviderMetadata;
}

export interface ModelRequest extends CallSettings {
  prompt: PromptMessage[];
  tools?: ToolDefinition[];
  toolChoice?: { type: 'auto' | 'none' | 'required' } | { type: 'tool'; toolName: string };
  abortSignal?: AbortSignal;
  /** Whether `askModel` is to ask for caching. The model never sees it. */
  isCached?: boolean;
  /** Hears of each request that `askModel` makes of this one, as the model gets it. */
  onSend?: (model: LanguageModel, request: ModelRequest) => void;
}

interface WithOptions {
  providerOptions?: ProviderMetadata;
}

export type ToolDefinition =
  | { type: 'provider'; id: string; name: string; args: Record<string, unknown> }
  | (WithOptions & {
      type: 'function';
      name: string;
      description?: string;
      inputSchema: object;
      inputExamples?: Array<{ input: unknown }>;
      strict?: boolean;
    });

export type PromptFileData = Exclude<FileData, { type: 'url' }> | { type: 'url'; url: URL };

export interface PromptFile extends WithOptions {
  type: 'file' | 'reasoning-file';
  data: PromptFileData;
  mediaType: string;
  filename?: string;
}

export type PromptItem = TextPart | PromptFile | (WithOptions & { type: 'custom' });

export type PromptOutput =
  | Exclude<ToolResultOutput, { type: 'content' }>
  | (WithOptions & { type: 'content'; value: PromptItem[] });

interface OfCall {
  toolCallId: string;
  toolName: string;
}

export type PromptPart =
  | TextPart
  | ReasoningPart
  | CustomPart
  | PromptFile
  | ToolApprovalResponse
  | (OfCall & WithOptions & { type: 'tool-call'; input: unknown; providerExecuted?: boolean })
  | (OfCall & WithOptions & { type: 'tool-result'; output: PromptOutput });

export type PromptMessage = WithOptions &
  ({ role: 'system'; content: string } | { role: 'user' | 'assistant' | 'tool'; content: PromptPart[] });

/** Something that the provider, or toolchat, could not do as asked. */
export type Warning =
  | { type: 'unsupported'; feature: string; details?: string }
  | { type: 'compatibility'; feature: string; details?: string }
  | { type: 'deprecated'; setting: string; message: string }
  | { type: 'other'; message: string };

export interface ModelUsage {
  inputTokens: Record<'total' | 'noCache' | 'cacheRead' | 'cacheWrite', number | undefined>;
  outputTokens: Record<'total' | 'text' | 'reasoning', number | undefined>;
  raw?: JSONObject;
}

interface WithMetadata {
  providerMetadata?: ProviderMetadata;
}

export type Source = Citation['source'] & { type: 'source' };

interface GeneratedFile {
  mediaType: string;
  data: Extract<PromptFileData, { type: 'data' | 'url' }>;
}

/** What comes whole, in a stream and in a reply alike. */
type WholePart = WithMetadata &
  (
    | Source
    | (GeneratedFile & { type: 'file' })
    | (GeneratedFile & { type: 'reasoning-file' })
    | { type: 'custom'; kind: CustomPart['kind'] }
    | (OfCall & { type: 'tool-call'; input: string; providerExecuted?: boolean; dynamic?: boolean })
    | (OfCall & { type: 'tool-result'; result: NonNullable<JSONValue>; isError?: boolean; preliminary?: boolean })
    | { type: 'tool-approval-request'; approvalId: string; toolCallId: string; descriptor?: unknown }
  );

interface Finish extends WithMetadata {
  finishReason: { unified: FinishReason; raw: string | undefined };
  usage: ModelUsage;
}

/** The provider's name for a response. */
export interface ResponseInfo {
  id?: string;
  modelId?: string;
  timestamp?: Date;
}

/** One event of a model's stream. */
export type ModelPart =
  | WholePart
  | (Finish & { type: 'finish' })
  | (ResponseInfo & { type: 'response-metadata' })
  | { type: 'stream-start'; warnings: Warning[] }
  | { type: 'error'; error: unknown }
  | { type: 'raw'; rawValue: unknown }
  | { type: 'ping' }
  | (WithMetadata & { id: string } & (
        | { type: 'text-start' }
        | { type: 'text-delta'; delta: string }
        | { type: 'text-end'; citations?: Array<Citation & { source: Source }> }
        | { type: 'reasoning-start' }
        | { type: 'reasoning-delta'; delta: string }
        | { type: 'reasoning-end' }
        | {
            type: 'tool-input-start';
            toolName: string;
            inputEncoding?: 'json' | 'text';
            providerExecuted?: boolean;
            dynamic?: boolean;
            title?: string;
          }
        | { type: 'tool-input-delta'; delta: string }
        | { type: 'tool-input-end' }
      ));

export type ModelPartOf<Type extends ModelPart['type']> = Extract<ModelPart, { type: Type }>;

export interface PartReader {
  read(part: ModelPart): void;
}

export type ModelContent =
  | WholePart
  | (WithMetadata & { type: 'text'; text: string; citations?: ModelPartOf<'text-end'>['citations'] })
  | (WithMetadata & { type: 'reasoning'; text: string });

export interface ModelReply extends Finish {
  content: ModelContent[];
  warnings: Warning[];
  response?: ResponseInfo;
}
