import { askModel } from '../model/ask-model.js';
import type { LanguageModel, ModelRequest } from '../model/language-model.js';
import { retryDelay } from '../model/retry.js';
import type { Loop } from './loop.js';
import { StreamedResponse, wholeResponse, type ModelResponse } from './model-response.js';
import { DEFAULTS } from './settings.js';

async function send(loop: Loop, model: LanguageModel, request: ModelRequest): Promise<ModelResponse> {
  const sent = { abortSignal: loop.signal, ...request, onSend: loop.recorder?.request };
  if (!loop.isStreaming) {
    // The whole answer is its one chunk.
    loop.setTimer('chunkMs');
    return wholeResponse(
      await loop.unlessHalted(askModel(model, sent, false)).finally(() => loop.clearTimer('chunkMs')),
    );
  }

  const response = new StreamedResponse(loop);
  await response.open(() => askModel(model, sent, true));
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
      if (!loop.halt) loop.recorder?.error(error);
      const delay = retries < maxRetries ? retryDelay(error, retries) : undefined;
      if (delay === undefined) throw error;
      await wait(loop, delay);
    }
  }
}
