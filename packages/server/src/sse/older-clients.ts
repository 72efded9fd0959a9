import type { UIMessageChunk } from '../../../core/src/message/ui-chunk.js';

const NEW_IN_VERSION_7 = new Set(['tool-approval-response', 'custom', 'reasoning-file', 'steering-message']);

/** A chunk as AI SDK 6 can read it, since that client fails on any type or finish reason it does not know. */
export function forOlderClients(chunk: UIMessageChunk): UIMessageChunk | undefined {
  if (NEW_IN_VERSION_7.has(chunk.type)) return undefined;
  return chunk.type === 'finish' && chunk.finishReason === 'interrupted' ? { ...chunk, finishReason: 'other' } : chunk;
}
