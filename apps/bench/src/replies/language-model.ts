import type { LanguageModel } from 'ai';
import { deltas, pacer, type Reply, type Step } from './reply.js';

export type Model = Extract<LanguageModel, { specificationVersion: 'v4' }>;
export type ModelPart =
  Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;

export function finishPart(reason: 'stop' | 'tool-calls'): ModelPart {
  const usage = {
    inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 1, text: 1, reasoning: 0 },
  };
  return { type: 'finish', finishReason: { unified: reason, raw: reason }, usage };
}

export function streamingModel(stream: () => ReadableStream<ModelPart>): Model {
  return {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId: 'mock',
    supportedUrls: {},
    doGenerate: () => Promise.reject(new Error('This model only streams.')),
    doStream: async () => ({ stream: stream() }),
  };
}

function* partsOf(step: Step, stepNumber: number, reply: Reply): Generator<ModelPart> {
  yield { type: 'stream-start', warnings: [] };
  if ('text' in step) {
    yield { type: 'text-start', id: 'text' };
    for (const delta of deltas(step.text, reply)) yield { type: 'text-delta', id: 'text', delta };
    yield { type: 'text-end', id: 'text' };
    return yield finishPart('stop');
  }
  for (const [index, { name: toolName, input }] of step.calls.entries()) {
    const id = `call-${stepNumber}-${index}`;
    const json = JSON.stringify(input);
    yield { type: 'tool-input-start', id, toolName };
    for (const delta of deltas(json, reply)) yield { type: 'tool-input-delta', id, delta };
    yield { type: 'tool-input-end', id };
    yield { type: 'tool-call', toolCallId: id, toolName, input: json };
  }
  yield finishPart('tool-calls');
}

/** A model for toolchat and the AI SDK that says `reply` once. */
export function languageModel(reply: Reply): Model {
  let calls = 0;
  return streamingModel(() => {
    const parts = partsOf(reply.steps[calls]!, calls++, reply);
    const pace = pacer(reply);
    return new ReadableStream({
      pull(controller) {
        const next = parts.next();
        if (next.done) return controller.close();
        if (reply.staysOpen && next.value.type === 'finish') return new Promise(() => {});
        controller.enqueue(next.value);
        return 'delta' in next.value ? pace() : undefined;
      },
    });
  });
}
