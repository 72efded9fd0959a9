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
import type { ReplyReader } from './step-reader.js';
import type { Run } from './run.js';
import { DEFAULTS } from './settings.js';

type Reply = ModelReply | { stream: ReadableStream<ModelPart> };

const FILES_LEFT_OUT: Warning = {
  type: 'compatibility',
  feature: 'file parts',
  details: 'The model refused the request, so it was sent again with notes in place of some files.',
};

function send(run: Run, model: LanguageModel, request: ModelRequest): PromiseLike<Reply> {
  const isV3 = model.specificationVersion === 'v3';
  const sent = isV3 ? { ...request, prompt: toV3Prompt(request.prompt) as PromptMessage[] } : request;
  return run.environment.emit ? (model as ModelV4).doStream(sent) : (model as ModelV4).doGenerate(sent);
}

async function wait(run: Run, milliseconds: number): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  await run
    .unlessHalted(new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))))
    .finally(() => clearTimeout(timer));
}

/** Gets the model to start its reply. Once it has, nothing is tried again. */
export async function callModel(
  run: Run,
  model: LanguageModel,
  request: ModelRequest,
  warnings: Warning[],
): Promise<Reply> {
  let { prompt } = request;
  let retries = 0;
  const simplerPrompts = withFewerFiles(prompt);
  for (;;) {
    run.signal.throwIfAborted();
    try {
      const reply = await run.unlessHalted(send(run, model, { abortSignal: run.signal, ...request, prompt }));
      if (prompt !== request.prompt) warnings.push(FILES_LEFT_OUT);
      return reply;
    } catch (error) {
      const simpler = mayBeFileRefusal(error) ? simplerPrompts.next().value : undefined;
      if (simpler) {
        prompt = simpler;
        continue;
      }
      const delay =
        retries < (run.settings.maxRetries ?? DEFAULTS.maxRetries) ? retryDelay(error, retries++) : undefined;
      if (delay === undefined) throw error;
      await wait(run, delay);
    }
  }
}

function replay(reply: ModelReply, into: ReplyReader): void {
  const { content, warnings, response, finishReason, usage, providerMetadata } = reply;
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

/** Reads the reply until it ends or the run stops. */
export async function readReply(run: Run, reply: Reply, into: ReplyReader): Promise<void> {
  if (!('stream' in reply)) return replay(reply, into);

  const reader = reply.stream.getReader();
  const cancel = (): void => void reader.cancel(run.halt?.error).catch(() => {});
  const unsubscribe = run.whenHalted(cancel);
  const { chunkMs } = run.timeouts;
  const silence = chunkMs === undefined ? undefined : watchSilence(chunkMs, () => run.timeOut('chunkMs'));
  try {
    for (let next = await reader.read(); !next.done && !run.halt; next = await reader.read()) {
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
