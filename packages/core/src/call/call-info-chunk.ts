import type { ToolCallInfo } from './tool-part.js';

/** Changes what toolchat knows about a call, and leaves its state alone. Other clients see it as transient data. */
export interface CallInfoChunk {
  type: 'data-toolchat-call';
  transient: true;
  data: { toolCallId: string; info: ToolCallInfo };
}

export function callInfoChunk(toolCallId: string, info: ToolCallInfo): CallInfoChunk {
  return { type: 'data-toolchat-call', transient: true, data: { toolCallId, info } };
}

export const isCallInfoChunk = (chunk: { type: string }): chunk is CallInfoChunk => chunk.type === 'data-toolchat-call';
