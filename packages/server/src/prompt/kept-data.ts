import type { InfoChange, JSONObject, ToolResultOutput, UIMessage, PageContext } from '#core';

/** How a call stands: it is open, it has ended with its outcome unknown, or it has ended in any other way. */
export type Standing = 'pending' | 'unknown' | 'ended';

/** Something that the model was told before a step of a reply. */
export interface KeptNote {
  step: number;
  text: string;
  /** The earlier call that it has news of, and how that stands now. */
  call?: { id: string; standing: Standing };
}

/** What the model reads in place of all before a message, or before one of its steps. */
export interface KeptSummary {
  /** The first step of the message that stays. */
  step: number;
  text: string;
  /** The person's latest message, where that is among what the summary replaces. */
  request?: string;
  /** What was on screen at the summary's end, since later messages tell only of changes. */
  context?: PageContext;
  /** How often each tool has run. */
  ran: Array<[toolName: string, count: number]>;
  /** Calls that needed approval or ended late, or whose outcome is unknown. */
  actions: string[];
  /** Calls whose end the model had yet to hear of. */
  open: Array<{ id: string; call: string }>;
}

/** A file that a model's provider has refused, which that model is not sent again. */
export interface KeptRefusal {
  model: string;
  reason: string;
  note: string;
}

/** What a message's `info.serverData` holds, so that later prompts begin as earlier ones did. */
export interface KeptData {
  notes?: KeptNote[];
  summary?: KeptSummary;
  /** What the model's refusals have shown of its context window. */
  window?: { model: string; tokens: number };
  /** The provider's count of all up to the end of a reply's step, and the passage that the prompt then began with. */
  counted?: { tokens: number; step: number; from: string };
  /** The same again, for the sub-agent of a call. */
  [agent: `agent:${string}`]: JSONObject | undefined;
  /** By the file's position in the parts. */
  [refused: `refused:${number}`]: KeptRefusal | undefined;
  /** What `toModelOutput` gave for a result that the loop did not write, such as a browser's answer. */
  [mapped: `mapped:${string}`]: ToolResultOutput | undefined;
  /** What the model read as a call's result, where the call's own part no longer says. */
  [read: `read:${string}`]: ToolResultOutput | undefined;
}

/** Stores a change to the info of the reply, or of a message before it. */
export type Amend = (messageId: string, change: InfoChange) => void;

export function keptData(message: Pick<UIMessage, 'info'>): KeptData {
  return (message.info?.serverData ?? {}) as KeptData;
}

export function keep(data: KeptData): InfoChange {
  return { serverData: data as unknown as JSONObject };
}

/** For the entries that have an id in their key, each of which changes without the others. `null` takes it away. */
export function keepEntry<Key extends keyof KeptData>(key: Key, value: KeptData[Key] | null): InfoChange {
  return { serverData: { [key]: value } as unknown as JSONObject };
}

/** Names a model within kept data. */
export function modelKey({ provider, modelId }: { provider: string; modelId: string }): string {
  return `${provider}/${modelId}`;
}
