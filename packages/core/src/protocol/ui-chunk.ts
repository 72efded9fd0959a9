import type { JSONObject, ProviderMetadata } from '../json.js';
import type {
  Citation,
  CustomUIPart,
  FileUIPart,
  ReasoningFileUIPart,
  SourceDocumentUIPart,
  SourceUrlUIPart,
  SteeringUIPart,
  UIDataTypes,
} from '../message/ui-message.js';

/** Keeps one event small enough for a browser to draw in one short task. */
export const MAX_DELTA_LENGTH = 8192;

/** Why the model stopped. */
export type FinishReason = 'stop' | 'length' | 'content-filter' | 'tool-calls' | 'error' | 'other' | 'interrupted';

/** The app's own data. A later chunk with the same `type` and `id` replaces it; a `transient` one is not stored. */
export type DataChunk<DataParts extends UIDataTypes = UIDataTypes> = {
  [Name in keyof DataParts & string]: { type: `data-${Name}`; id?: string; data: DataParts[Name]; transient?: boolean };
}[keyof DataParts & string];

interface CallFields {
  toolCallId: string;
  providerExecuted?: boolean;
  dynamic?: boolean;
  toolMetadata?: JSONObject;
  providerMetadata?: ProviderMetadata;
  /** Merged by key into the part's. The handler never sends it to a browser. */
  serverData?: JSONObject;
}

interface InputFields extends CallFields {
  toolName: string;
  title?: string;
}

export type ToolChunk =
  | (InputFields & { type: 'tool-input-start'; inputEncoding?: 'json' | 'text' })
  | { type: 'tool-input-delta'; toolCallId: string; inputTextDelta: string }
  | (InputFields & { type: 'tool-input-available'; input: unknown })
  | (InputFields & { type: 'tool-input-error'; input: unknown; errorText: string })
  | {
      type: 'tool-approval-request';
      approvalId: string;
      toolCallId: string;
      reason?: string;
      approvalDescriptor?: unknown;
      signature?: string;
      isAutomatic?: boolean;
      inputSchemaInput?: unknown;
    }
  | {
      type: 'tool-approval-response';
      approvalId: string;
      approved: boolean;
      reason?: string;
      providerExecuted?: boolean;
      providerMetadata?: ProviderMetadata;
      toolMetadata?: JSONObject;
      /** The input as the person edited it. */
      input?: unknown;
    }
  | (CallFields & { type: 'tool-output-available'; output: unknown; preliminary?: boolean })
  | (CallFields & { type: 'tool-output-error'; errorText: string })
  | { type: 'tool-output-denied'; toolCallId: string; toolMetadata?: JSONObject };

interface TextFields {
  id: string;
  providerMetadata?: ProviderMetadata;
}

export type TextChunk =
  | (TextFields & { type: 'text-start' | 'reasoning-start' })
  | (TextFields & { type: 'text-delta' | 'reasoning-delta'; delta: string })
  | (TextFields & { type: 'text-end' | 'reasoning-end'; citations?: Citation[] });

/** One event of a UI message stream, as the AI SDK defines it. */
export type UIMessageChunk =
  | { type: 'start'; messageId?: string; messageMetadata?: unknown }
  | { type: 'finish'; finishReason?: FinishReason; messageMetadata?: unknown }
  | { type: 'message-metadata'; messageMetadata: unknown }
  | { type: 'abort'; reason?: string }
  | { type: 'error'; errorText: string }
  | { type: 'start-step' | 'finish-step' | 'reset-step' }
  | TextChunk
  | ToolChunk
  | DataChunk
  | SourceUrlUIPart
  | SourceDocumentUIPart
  | FileUIPart
  | ReasoningFileUIPart
  | CustomUIPart
  | SteeringUIPart;

/** Whether a chunk ends its stream. A stream without one was cut. */
export function isClosingChunk(chunk: UIMessageChunk): boolean {
  return chunk.type === 'finish' || chunk.type === 'abort' || chunk.type === 'error';
}

/** Whether a chunk is one of toolchat's own, which travel as data because the protocol has no other room for them. */
export const isToolchatData = (chunk: { type: string }): boolean => chunk.type.startsWith('data-toolchat-');
