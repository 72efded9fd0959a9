import { toolCallsOf, type AnyToolUIPart } from '../../../core/src/message/tool-part.js';
import type { FinishReason } from '../../../core/src/message/ui-chunk.js';
import type { UIMessage } from '../../../core/src/message/ui-message.js';
import { convertToModelMessages } from '../messages/convert-to-model-messages.js';
import { runLoop } from './run-loop.js';
import { Run } from './run.js';
import type { LoopSettings } from './settings.js';
import { createChunkWriter } from './to-ui-chunks.js';
import type { TurnHost } from './turn-host.js';

export type { LoopSettings };

export interface TurnResult {
  /** `undefined` if the model was not called. */
  finishReason: FinishReason | undefined;
  aborted: boolean;
  maxStepsReached: boolean;
  /** Present if the run failed. It has been reported to `onError`. */
  error?: unknown;
}

/** The calls of the assistant message that a run continues, if it continues one. */
export function continuedCalls(history: readonly UIMessage[] | undefined): AnyToolUIPart[] {
  const last = history?.at(-1);
  return last?.role === 'assistant' && Array.isArray(last.parts)
    ? toolCallsOf({ parts: last.parts.filter((part) => part?.type) })
    : [];
}

function waitsForBrowser({ state, providerExecuted }: AnyToolUIPart): boolean {
  return state === 'approval-requested' || (state === 'input-available' && !providerExecuted);
}

/** Runs the loop on a stored thread, whose history is trusted. Never rejects. */
export async function runTurn(
  { history, abortSignal, ...settings }: LoopSettings & { history: UIMessage[]; abortSignal: AbortSignal },
  host: TurnHost,
): Promise<TurnResult> {
  const calls = continuedCalls(history);
  const run = new Run(settings, {
    host,
    abortSignal,
    emit: createChunkWriter((chunk) => host.write(chunk)),
    storedMetadata: (id) => calls.find(({ toolCallId }) => toolCallId === id)?.toolMetadata,
  });
  const { outcome, error, steps, maxStepsReached } = await runLoop(run, async () => ({
    messages: await convertToModelMessages(history, { tools: settings.tools, allowSystemInMessages: true }),
    isWaiting: calls.some(waitsForBrowser),
  }));
  return {
    finishReason: steps.at(-1)?.finishReason,
    aborted: outcome === 'aborted',
    maxStepsReached,
    ...(outcome === 'failed' && { error: error ?? new Error('The run failed with no error.') }),
  };
}
