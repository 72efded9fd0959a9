import type { ModelMessage, ProviderMetadata } from '#core';
import type { ModelPart, ModelPartOf } from '../model/language-model.js';
import { ThinkTagReader } from '../model/think-tags.js';
import { buildRequest } from '../prompt/step-request.js';
import { callModel } from './call-model.js';
import type { Loop } from './loop.js';
import type { StepSettings } from './settings.js';

// These would give a side question the thread's tools, state or thinking budget. Others, such as `store`, must hold.
const THREAD_OPTIONS = new Set([
  'allowedTools',
  'mcpServers',
  'container',
  'conversation',
  'previousResponseId',
  'thinking',
]);

export function withoutThreadOptions(providerOptions: ProviderMetadata = {}): ProviderMetadata {
  const entries = Object.entries(providerOptions).map(([provider, options]) => [
    provider,
    Object.fromEntries(Object.entries(options ?? {}).filter(([name]) => !THREAD_OPTIONS.has(name))),
  ]);
  return Object.fromEntries(entries) as ProviderMetadata;
}

export type Question = Pick<StepSettings, 'model' | 'instructions' | 'maxOutputTokens' | 'headers' | 'providerOptions'>;

/** A model call with no tools, which is no step of the reply. Its tokens count towards the loop's. */
export async function askAside(loop: Loop, question: Question, message: ModelMessage): Promise<string> {
  // Nothing will be sent after it, so writing it to a cache would only cost more.
  const providerOptions = { ...withoutThreadOptions(question.providerOptions), toolchat: { promptCache: false } };
  const settings = { ...question, providerOptions };
  const response = await callModel(loop, question.model, await buildRequest(settings, [message], []));
  let text = '';
  let failure: ModelPartOf<'error'> | undefined;
  function read(part: ModelPart): void {
    if (part.type === 'text-delta') text += part.delta;
    else if (part.type === 'finish') loop.addUsage(part.usage);
    else if (part.type === 'error') failure ??= part;
  }
  const tagReader = new ThinkTagReader({ read }, question.model);
  await response.readInto(tagReader);
  tagReader.finish();
  loop.signal.throwIfAborted();
  if (failure) throw failure.error;
  return text;
}
