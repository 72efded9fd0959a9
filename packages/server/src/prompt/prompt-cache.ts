import type { ProviderMetadata } from '#core';
import type { ModelRequest, PromptMessage } from '../model/language-model.js';
import type { ProviderRules } from './provider-rules.js';
import { shortHash } from './short-hash.js';

const SETTINGS = ['cacheControl', 'cache_control', 'cachePoint', 'promptCacheKey'];
const MARKS = {
  cacheControl: ['anthropic', { cacheControl: { type: 'ephemeral' } }],
  cachePoint: ['bedrock', { cachePoint: { type: 'default' } }],
} as const;
const HASHED_LENGTH = 4000;

function hasSetting({ providerOptions }: { providerOptions?: ProviderMetadata }): boolean {
  if (!providerOptions) return false;
  return Object.values(providerOptions).some((options) => SETTINGS.some((name) => options?.[name] != null));
}

function hasOwnSetting(request: ModelRequest): boolean {
  const isInMessage = (message: PromptMessage): boolean =>
    hasSetting(message) ||
    (message.role !== 'system' &&
      message.content.some(
        (part) => ('providerOptions' in part && hasSetting(part)) || ('output' in part && hasSetting(part.output)),
      ));
  const isOnTool = request.tools?.some((tool) => tool.type === 'function' && hasSetting(tool));
  return hasSetting(request) || isOnTool || request.prompt.some(isInMessage);
}

/**
 * The instructions, which other threads share; the end, for the next request to read; and the end of the request before,
 * because the provider looks back only about 20 blocks from a mark, and one step with many calls is longer than that.
 */
function placesToMark(prompt: PromptMessage[]): Set<number> {
  const instructionsEnd = prompt.findIndex(({ role }) => role !== 'system') - 1;
  const previousEnd = prompt.findLastIndex(({ role }) => role === 'assistant') - 1;
  // A reply may end in reasoning, which cannot take a mark.
  return new Set([instructionsEnd, previousEnd, prompt.length - 1].filter((it) => prompt[it]?.role !== 'assistant'));
}

/** The same for every request of a thread, so that all reach the same cache. */
function cacheKey(prompt: PromptMessage[]): string {
  const first = prompt.find(({ role }) => role === 'user')?.content[0];
  return shortHash(typeof first === 'object' && first.type === 'text' ? first.text.slice(0, HASHED_LENGTH) : '');
}

/** Asks the provider to cache the prompt, if it needs asking and the app has set nothing about that itself. */
export function withCaching(request: ModelRequest, { cache }: ProviderRules): ModelRequest {
  if (!cache || hasOwnSetting(request)) return request;
  if (cache === 'promptCacheKey') {
    const mistral = { ...request.providerOptions?.mistral, promptCacheKey: cacheKey(request.prompt) };
    return { ...request, providerOptions: { ...request.providerOptions, mistral } };
  }

  const [key, mark] = MARKS[cache];
  const places = placesToMark(request.prompt);
  const prompt = request.prompt.map((message, index) => {
    if (!places.has(index)) return message;
    const providerOptions = { ...message.providerOptions, [key]: { ...message.providerOptions?.[key], ...mark } };
    return { ...message, providerOptions };
  });
  return { ...request, prompt };
}
