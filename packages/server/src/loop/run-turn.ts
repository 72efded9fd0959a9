import { toolCallsOf, type AnyToolUIPart, type FinishReason, type UIMessage } from '#core';
import { convertToModelMessages, partsOf } from '../prompt/convert-to-model-messages.js';
import { runLoop } from './run-loop.js';
import { Run } from './run.js';
import type { LoopSettings } from './settings.js';
import { ChunkConverter } from './to-ui-chunks.js';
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
export function continuedCalls(history: readonly UIMessage[] | undefined): Map<string, AnyToolUIPart> | undefined {
  const last = history?.at(-1);
  if (last?.role !== 'assistant') return undefined;
  return new Map(toolCallsOf({ parts: partsOf(last) }).map((call) => [call.toolCallId, call]));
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
  const converter = new ChunkConverter();
  const run = new Run(settings, {
    host,
    abortSignal,
    emit(part) {
      const chunk = converter.toChunk(part);
      if (chunk) host.write(chunk);
    },
    continuedCalls: calls,
  });
  const { outcome, error, steps, maxStepsReached } = await runLoop(run, async () => ({
    messages: await convertToModelMessages(history, { tools: settings.tools, allowSystemInMessages: true }),
    isWaiting: [...(calls?.values() ?? [])].some(waitsForBrowser),
  }));
  return {
    finishReason: steps.at(-1)?.finishReason,
    aborted: outcome === 'aborted',
    maxStepsReached,
    ...(outcome === 'failed' && { error: error ?? new Error('The run failed with no error.') }),
  };
}
