// What the next run needs of this one is kept in the messages, under `agUi`, so a saved history can go on.
import type { JSONObject, ProviderMetadata, UIMessage } from '#core';
import type { ToolMessage } from './protocol.js';

export interface OpenInterrupt {
  id: string;
  expiresAt?: number;
  /** For an approval, the input that the agent proposed. */
  input?: unknown;
  /** For an approval, the field of the answer that takes the reason for a denial. Without one, the answer has no room. */
  reasonField?: string;
  /** The id that the agent gave it, where that was taken already. LangGraph gives one id to all of a node's interrupts. */
  agentId?: string;
  isCustomEvent?: boolean;
}

export interface MessageNotes {
  interrupts?: OpenInterrupt[];
  /** Opaque reasoning, by the id of its message or call. */
  encrypted?: Record<string, string>;
}

export interface CallNotes {
  /** The agent's message that made the call. */
  messageId?: string;
  /** The agent's own result, which goes back to it unchanged. */
  result?: ToolMessage;
  /** The call stands for an interrupt, and the agent never made it. */
  isInterrupt?: boolean;
}

export function messageNotes(message: UIMessage | undefined): MessageNotes {
  return (message?.metadata as { agUi?: MessageNotes } | undefined)?.agUi ?? {};
}

export function callNotes(part: { toolMetadata?: JSONObject }): CallNotes {
  return (part.toolMetadata?.agUi ?? {}) as CallNotes;
}

export function withCallNotes(part: { toolMetadata?: JSONObject }, notes: CallNotes): JSONObject {
  return { ...part.toolMetadata, agUi: { ...callNotes(part), ...notes } as JSONObject };
}

/** The agent's message that a text or reasoning part came from. */
export function messageIdOf(part: { providerMetadata?: ProviderMetadata }): string | undefined {
  return part.providerMetadata?.agUi?.messageId as string | undefined;
}
