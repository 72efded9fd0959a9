// The part of AG-UI 1.0 that is used here, spelled out so that neither code nor types import its packages.
import type { JSONSchema } from '#core';
import type { PatchOperation } from './json-patch.js';

export const PROTOCOL_VERSION = '1.0';

export type ContentPart =
  | { type: 'text'; text: string }
  | {
      type: 'image' | 'audio' | 'video' | 'document';
      source: { type: 'data' | 'url'; value: string; mimeType: string };
      metadata?: unknown;
    };

export type Content = string | ContentPart[];

export interface AgentToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  encryptedValue?: string;
}

export interface AssistantMessage {
  id: string;
  role: 'assistant';
  content?: string;
  toolCalls?: AgentToolCall[];
  encryptedValue?: string;
}

export interface ToolMessage {
  id: string;
  role: 'tool';
  toolCallId: string;
  content: Content;
  error?: string;
  encryptedValue?: string;
}

export type AgentMessage =
  | AssistantMessage
  | ToolMessage
  | { id: string; role: 'user'; content: Content }
  | { id: string; role: 'system'; content: string }
  | { id: string; role: 'reasoning'; content: string; encryptedValue?: string };

export interface Interrupt {
  id: string;
  reason: string;
  message?: string;
  toolCallId?: string;
  responseSchema?: JSONSchema;
  expiresAt?: string;
  metadata?: unknown;
  /** Ours: it came as LangGraph's custom event. */
  isCustomEvent?: boolean;
}

export interface ResumeEntry {
  interruptId: string;
  status: 'resolved' | 'cancelled';
  payload?: unknown;
  metadata?: object;
}

export interface RunInput {
  threadId: string;
  runId: string;
  protocolVersion: string;
  state: unknown;
  messages: AgentMessage[];
  tools: Array<{ name: string; description: string; parameters: JSONSchema }>;
  context: Array<{ description: string; value: string }>;
  forwardedProps: object;
  resume?: ResumeEntry[];
}

export interface TextEvent {
  type: `${'TEXT' | 'REASONING'}_MESSAGE_${'START' | 'CONTENT' | 'END' | 'CHUNK'}`;
  /** A chunk that goes on from the one before leaves it out. */
  messageId?: string;
  subagentRunId?: string;
  role?: string;
  delta?: string;
}

export interface CallEvent {
  type: `TOOL_CALL_${'START' | 'ARGS' | 'END' | 'CHUNK'}`;
  /** A chunk that goes on from the one before leaves it out. */
  toolCallId?: string;
  subagentRunId?: string;
  toolCallName?: string;
  parentMessageId?: string;
  delta?: string;
}

export type DataEvent =
  | { type: 'STATE_SNAPSHOT'; snapshot: unknown }
  | { type: 'STATE_DELTA'; delta: PatchOperation[] }
  | { type: 'ACTIVITY_SNAPSHOT'; messageId: string; activityType: string; content: unknown; replace?: boolean }
  | { type: 'ACTIVITY_DELTA'; messageId: string; activityType: string; patch: PatchOperation[] }
  | { type: 'CUSTOM'; name: string; value: unknown; rawEvent?: unknown };

export interface RunFinished {
  type: 'RUN_FINISHED';
  outcome?: { type: 'success' | 'cancelled' | 'interrupt'; interrupts?: Interrupt[] };
}

export type AgentEvent =
  | TextEvent
  | CallEvent
  | DataEvent
  | RunFinished
  | { type: 'RUN_ERROR'; message: string }
  | { type: 'TOOL_CALL_RESULT'; messageId: string; toolCallId: string; content: Content }
  | { type: 'MESSAGES_SNAPSHOT'; messages: AgentMessage[] }
  | { type: 'REASONING_ENCRYPTED_VALUE'; entityId: string; encryptedValue: string };
