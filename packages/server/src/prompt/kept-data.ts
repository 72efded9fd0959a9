import type { InfoChange, JSONObject, ToolResultOutput, UIMessage } from '#core';

/** Something that the model was told before a step of a reply. */
export interface KeptNote {
  step: number;
  text: string;
}

/** What a message's `info.serverData` holds, so that later prompts begin as earlier ones did. */
export interface KeptData {
  notes?: KeptNote[];
  /** What the model read as a call's result, where the call's own part does not say. */
  [read: `read:${string}`]: ToolResultOutput | undefined;
}

/** Stores a change to the info of the reply, or of a message before it. */
export type Amend = (messageId: string, change: InfoChange) => void;

export function keptData(message: Pick<UIMessage, 'info'>): KeptData {
  return (message.info?.serverData ?? {}) as KeptData;
}

export function keep(data: KeptData): InfoChange {
  return { serverData: data as JSONObject };
}
