import { isClosingChunk, type UIMessageChunk } from '#core';

const NEW_IN_VERSION_7 = new Set(['custom', 'reasoning-file', 'steering-message']);

/**
 * Returns a function that gives, for each chunk of one stream, those that AI SDK 6 can read. That client fails on any
 * type or finish reason that it does not know, and so cannot be told of a decision. A request for approval that is
 * automatic, or that `isReplayed`, is therefore held back, and is never shown if it turns out to be approved.
 */
export function olderClientFilter(): (chunk: UIMessageChunk, isReplayed?: boolean) => UIMessageChunk[] {
  const held = new Map<string, UIMessageChunk>();

  return (chunk, isReplayed) => {
    if (chunk.type === 'tool-approval-request' && (chunk.isAutomatic || isReplayed)) {
      held.set(chunk.approvalId, chunk);
      return [];
    }
    if (chunk.type === 'tool-approval-response') {
      const request = held.get(chunk.approvalId);
      held.delete(chunk.approvalId);
      return request && !chunk.approved ? [request] : [];
    }
    if (!isClosingChunk(chunk)) return NEW_IN_VERSION_7.has(chunk.type) ? [] : [chunk];
    const isUnknownReason = chunk.type === 'finish' && chunk.finishReason === 'interrupted';
    return [...held.values(), isUnknownReason ? { ...chunk, finishReason: 'other' } : chunk];
  };
}
