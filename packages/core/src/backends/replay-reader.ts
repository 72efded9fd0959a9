import { partChunks, startChunk } from '../message/message-to-chunks.js';
import { toolCallsOf } from '../call/tool-part.js';
import type { UIMessageChunk } from '../protocol/ui-chunk.js';
import type { UIMessage } from '../message/ui-message.js';

export interface ReplayBatch {
  chunks: UIMessageChunk[];
  /** The reply begins again with these, and replaces what we have of it. */
  isReplay?: boolean;
}

/**
 * Returns a function that makes batches of a backend's replay. Most backends replay only their last response, so
 * the message that it continued goes in front. One that replays the whole message shows that by making its calls again.
 */
export function replayReader(continued: UIMessage | undefined): (chunks: UIMessageChunk[]) => ReplayBatch {
  const callIds = new Set(toolCallsOf(continued).map((part) => part.toolCallId));
  const repeatsCall = (chunk: UIMessageChunk): boolean => 'toolName' in chunk && callIds.has(chunk.toolCallId);
  let isFirst = true;
  /** The replay so far, while it is taken for a continuation. */
  let sinceBase: UIMessageChunk[] | undefined;

  return (chunks) => {
    if (isFirst) {
      isFirst = false;
      const [first] = chunks;
      const messageId = (first?.type === 'start' && first.messageId) || continued?.id;
      if (!continued || callIds.size === 0 || messageId !== continued.id) return { chunks, isReplay: true };
      sinceBase = [];
    }
    if (!continued || !sinceBase) return { chunks };

    const base = sinceBase.length === 0 ? [startChunk(continued), ...partChunks(continued.parts)] : [];
    const replay = sinceBase;
    for (const chunk of chunks) replay.push(chunk);
    if (!chunks.some(repeatsCall)) return { chunks: [...base, ...chunks], isReplay: base.length > 0 };
    sinceBase = undefined;
    return { chunks: [startChunk(continued), ...replay], isReplay: true };
  };
}
