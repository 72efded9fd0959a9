import {
  applyChunks,
  ChatError,
  generateId,
  getToolCallInfo,
  toolCallsOf,
  withToolCallInfo,
  type AnyToolUIPart,
  type ToolChunk,
  type UIMessage,
} from '#core';
import type { ThreadKey } from '../store/chat-store.js';
import type { Runtime } from '../handler/options.js';
import { updateThread } from '../thread/open-thread.js';
import { liveRun, nextChange, readMessage, type Change, type Thread } from '../thread/thread.js';

export type ResultChunk = Extract<ToolChunk, { type: 'tool-output-available' | 'tool-output-error' }>;

/** The result of a call that had been ended without one, with that mark taken off. */
export function lateResultChunk(part: AnyToolUIPart, result: ResultChunk): ResultChunk {
  return { ...result, toolMetadata: withToolCallInfo(part, { outcome: undefined }) };
}

/** The results that belong to calls marked "outcome unknown". */
function lateResultChunks(message: UIMessage, results: ResultChunk[]): ResultChunk[] {
  const unknown = toolCallsOf(message).filter((part) => getToolCallInfo(part).outcome === 'unknown');
  return unknown.flatMap((part) => {
    const result = results.findLast(({ toolCallId }) => toolCallId === part.toolCallId);
    return result && !getToolCallInfo(result).outcome ? [lateResultChunk(part, result)] : [];
  });
}

/** Records what became of calls that were given up as "outcome unknown". */
export async function saveLateResults(
  runtime: Runtime,
  key: ThreadKey,
  messageId: string,
  results: ResultChunk[],
): Promise<void> {
  // A run that writes this message would overwrite the results when it ends.
  const isBeingWritten = (thread: Thread): boolean => liveRun(thread)?.messageId === messageId;

  async function plan(thread: Thread): Promise<Change | undefined> {
    const stored = isBeingWritten(thread) ? undefined : await readMessage(runtime.store, key, messageId);
    const chunks = stored ? lateResultChunks(stored.message, results) : [];
    if (!stored || chunks.length === 0) return undefined;
    return {
      messages: [{ ...stored, message: applyChunks(stored.message, chunks) }],
      state: { revision: generateId() },
    };
  }

  try {
    while (isBeingWritten(await updateThread(runtime, key, plan))) await nextChange(runtime.store, key);
  } catch (error) {
    if (!ChatError.isInstance(error) || error.code !== 'not_found') runtime.report(error);
  }
}
