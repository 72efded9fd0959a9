import type { ProviderMetadata } from '../json.js';
import type { DynamicToolUIPart, ToolUIPart, UITools } from '../call/tool-part.js';
import type { MessageInfo } from './message-info.js';

/** The payload of each `data-*` part, by name. */
export type UIDataTypes = Record<string, unknown>;

/** A message as the browser shows it and the store keeps it. */
export interface UIMessage<
  Metadata = unknown,
  DataParts extends UIDataTypes = UIDataTypes,
  Tools extends UITools = UITools,
> {
  id: string;
  role: 'system' | 'user' | 'assistant';
  metadata?: Metadata;
  info?: MessageInfo;
  parts: Array<UIMessagePart<DataParts, Tools>>;
}

/** One piece of a message. Narrow it on `type`. */
export type UIMessagePart<DataParts extends UIDataTypes = UIDataTypes, Tools extends UITools = UITools> =
  | TextUIPart
  | ReasoningUIPart
  | ToolUIPart<Tools>
  | DynamicToolUIPart
  | DataUIPart<DataParts>
  | SourceUrlUIPart
  | SourceDocumentUIPart
  | FileUIPart
  | ReasoningFileUIPart
  | CustomUIPart
  | SteeringUIPart
  | { type: 'step-start' };

/** The tools of a message type. */
export type ToolsOf<Message extends UIMessage> =
  Message extends UIMessage<unknown, UIDataTypes, infer Tools> ? Tools : UITools;

/** The data parts of a message type. */
export type DataOf<Message extends UIMessage> = Message extends UIMessage<unknown, infer Data> ? Data : UIDataTypes;

interface FromProvider {
  providerMetadata?: ProviderMetadata;
}

/** A source that backs a span of text. */
export interface Citation {
  source: FromProvider & { type: 'source'; id: string } & (
      | { sourceType: 'url'; url: string; title?: string }
      | { sourceType: 'document'; mediaType: string; title: string; filename?: string }
    );
  startIndex?: number;
  endIndex?: number;
  citedText?: string;
}

/** Text, which an assistant writes as markdown. */
export interface TextUIPart extends FromProvider {
  type: 'text';
  text: string;
  state?: 'streaming' | 'done';
  citations?: Citation[];
}

/** The model's reasoning. */
export interface ReasoningUIPart extends FromProvider {
  type: 'reasoning';
  id?: string;
  text: string;
  state?: 'streaming' | 'done';
}

/** A web page that the model drew on. */
export interface SourceUrlUIPart extends FromProvider {
  type: 'source-url';
  sourceId: string;
  url: string;
  title?: string;
}

/** A document that the model drew on. */
export interface SourceDocumentUIPart extends FromProvider {
  type: 'source-document';
  sourceId: string;
  mediaType: string;
  title: string;
  filename?: string;
}

/** An attachment, or a file that the model made. */
export interface FileUIPart extends FromProvider {
  type: 'file';
  url: string;
  mediaType: string;
  filename?: string;
  providerReference?: Record<string, string>;
}

export interface ReasoningFileUIPart extends FromProvider {
  type: 'reasoning-file';
  url: string;
  mediaType: string;
}

export interface CustomUIPart extends FromProvider {
  type: 'custom';
  kind: `${string}.${string}`;
}

export interface SteeringUIPart {
  type: 'steering-message';
  id: string;
  parts: Array<TextUIPart | FileUIPart>;
}

/** The app's own data, written by a tool. */
export type DataUIPart<DataParts extends UIDataTypes = UIDataTypes> = {
  [Name in keyof DataParts & string]: { type: `data-${Name}`; id?: string; data: DataParts[Name] };
}[keyof DataParts & string];

/** The text parts of a message, joined. */
export function messageText(message: { parts: ReadonlyArray<{ type: string }> }): string {
  const texts = message.parts.filter((part): part is TextUIPart => part.type === 'text');
  return texts.map((part) => part.text).join('\n\n');
}
