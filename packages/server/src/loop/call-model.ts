import type { LanguageModel, ModelRequest, ModelV4, PromptMessage } from '../model/language-model.js';
import { retryDelay } from '../model/retry.js';
import { toV3Prompt } from '../model/v3-prompt.js';
import type { Loop } from './loop.js';
import { StreamedResponse, wholeResponse, type ModelResponse } from './model-response.js';
import { DEFAULTS } from './settings.js';

async function send(loop: Loop, model: LanguageModel, request: ModelRequest): Promise<ModelResponse> {
  const isV3 = model.specificationVersion === 'v3';
  const prompt = isV3 ? (toV3Prompt(request.prompt) as PromptMessage[]) : request.prompt;
  const sent = { abortSignal: loop.signal, ...request, prompt };
  if (!loop.environment.emit) return wholeResponse(await loop.unlessHalted((model as ModelV4).doGenerate(sent)));

  const response = new StreamedResponse(loop);
  await response.open(() => (model as ModelV4).doStream(sent));
  return response;
}

async function wait(loop: Loop, milliseconds: number): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await loop
    .unlessHalted(new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))))
    .finally(() => clearTimeout(timer));
}

/** Gets the model to begin its output. Once it has, nothing is tried again. */
export async function callModel(loop: Loop, model: LanguageModel, request: ModelRequest): Promise<ModelResponse> {
  const { maxRetries = DEFAULTS.maxRetries } = loop.settings;
  for (let retries = 0; ; retries++) {
    loop.signal.throwIfAborted();
    try {
      return await send(loop, model, request);
    } catch (error) {
      const delay = retries < maxRetries ? retryDelay(error, retries) : undefined;
      if (delay === undefined) throw error;
      await wait(loop, delay);
    }
  }
}
