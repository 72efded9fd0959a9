import { mayBeFileRefusal, withFewerFiles } from '../model/file-fallback.js';
import type {
  LanguageModel,
  ModelPart,
  ModelReply,
  ModelRequest,
  ModelV4,
  PromptMessage,
  Warning,
} from '../model/language-model.js';
import { retryDelay } from '../model/retry.js';
import { toV3Prompt } from '../model/v3-prompt.js';
import type { StepReader } from './step-reader.js';
import type { Loop } from './loop.js';
import { DEFAULTS } from './settings.js';

type ModelResponse = ModelReply | { stream: ReadableStream<ModelPart> };

const FILES_LEFT_OUT: Warning = {
  type: 'compatibility',
  feature: 'file parts',
  details: 'The model refused the request, so it was sent again with notes in place of some files.',
};

function send(loop: Loop, model: LanguageModel, request: ModelRequest): PromiseLike<ModelResponse> {
  const isV3 = model.specificationVersion === 'v3';
  const sent = isV3 ? { ...request, prompt: toV3Prompt(request.prompt) as PromptMessage[] } : request;
  return loop.environment.emit ? (model as ModelV4).doStream(sent) : (model as ModelV4).doGenerate(sent);
}

async function wait(loop: Loop, milliseconds: number): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await loop
    .unlessHalted(new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))))
    .finally(() => clearTimeout(timer));
}

/** Gets the model to start its reply. Once it has, nothing is tried again. */
export async function callModel(
  loop: Loop,
  model: LanguageModel,
  request: ModelRequest,
  warnings: Warning[],
): Promise<ModelResponse> {
  let { prompt } = request;
  let retries = 0;
  const simplerPrompts = withFewerFiles(prompt);
  for (;;) {
    loop.signal.throwIfAborted();
    try {
      const opened = await loop.unlessHalted(send(loop, model, { abortSignal: loop.signal, ...request, prompt }));
      if (prompt !== request.prompt) warnings.push(FILES_LEFT_OUT);
      return opened;
    } catch (error) {
      const simpler = mayBeFileRefusal(error) ? simplerPrompts.next().value : undefined;
      if (simpler) {
        prompt = simpler;
        continue;
      }
      const delay =
        retries < (loop.settings.maxRetries ?? DEFAULTS.maxRetries) ? retryDelay(error, retries++) : undefined;
      if (delay === undefined) throw error;
      await wait(loop, delay);
    }
  }
}

function replay(opened: ModelReply, into: StepReader): void {
  const { content, warnings, response, finishReason, usage, providerMetadata } = opened;
  into.read({ type: 'stream-start', warnings });
  into.read({ ...response, type: 'response-metadata' });
  for (const part of content) {
    if (part.type !== 'text' && part.type !== 'reasoning') {
      into.read(part);
      continue;
    }
    into.read({ type: `${part.type}-delta`, id: '', delta: part.text });
    into.read({ ...part, type: `${part.type}-end`, id: '' });
  }
  into.read({ type: 'finish', finishReason, usage, providerMetadata });
  into.end();
}

/** Calls `onSilence` when `heard` has not been called for a while, without setting a timer for each delta. */
function watchSilence(limit: number, onSilence: () => void): { heard(): void; stop(): void } {
  let heardAt = Date.now();
  const check = (): void => {
    const remaining = heardAt + limit - Date.now();
    if (remaining > 0) timer = setTimeout(check, remaining);
    else onSilence();
  };
  let timer = setTimeout(check, limit);
  return { heard: () => (heardAt = Date.now()), stop: () => clearTimeout(timer) };
}

/** Reads the reply until it ends or the loop stops. */
export async function readResponse(loop: Loop, opened: ModelResponse, into: StepReader): Promise<void> {
  if (!('stream' in opened)) return replay(opened, into);

  const reader = opened.stream.getReader();
  const cancel = (): void => void reader.cancel(loop.halt?.error).catch(() => {});
  const unsubscribe = loop.whenHalted(cancel);
  const { chunkMs } = loop.timeouts;
  const silence = chunkMs === undefined ? undefined : watchSilence(chunkMs, () => loop.timeOut('chunkMs'));
  try {
    for (let next = await reader.read(); !next.done && !loop.halt; next = await reader.read()) {
      silence?.heard();
      into.read(next.value);
    }
  } catch (error) {
    cancel();
    throw error;
  } finally {
    silence?.stop();
    unsubscribe();
    into.end();
  }
}
