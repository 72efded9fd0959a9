import type { JSONObject, ModelMessage, ProviderMetadata } from '#core';
import { replayInfo, type ReplayInfo } from '../prompt/replay-info.js';
import type { LanguageModel } from './language-model.js';

type Container = NonNullable<ReplayInfo['container']>;

/** The container in which a response's code ran, and may still be waiting for the results of its calls. */
export function containerOf(metadata: ProviderMetadata | undefined): Container | undefined {
  const container = metadata?.anthropic?.container as Container | null | undefined;
  return container ? { id: container.id, expiresAt: container.expiresAt } : undefined;
}

function waitingContainer(messages: ModelMessage[]): Container | undefined {
  const last = messages.findLast(({ role }) => role !== 'tool');
  if (last?.role !== 'assistant' || typeof last.content === 'string') return undefined;
  const containers = last.content.map((part) => (part.type === 'tool-call' ? replayInfo(part).container : undefined));
  return containers.find((container) => container && Date.parse(container.expiresAt) > Date.now());
}

/** Adds what Anthropic needs and the app cannot know. The app's own values win. */
export function withAnthropicOptions<Settings extends { model: LanguageModel; providerOptions?: ProviderMetadata }>(
  settings: Settings,
  messages: ModelMessage[],
): Settings {
  if (!settings.model.provider.includes('anthropic')) return settings;
  // Pings are all that a model sends while its thinking is hidden, and without them it would count as silent.
  const anthropic: JSONObject = { includePings: true, ...settings.providerOptions?.anthropic };
  const container = waitingContainer(messages);
  if (container) anthropic.container = { id: container.id, ...(anthropic.container as JSONObject | undefined) };
  return { ...settings, providerOptions: { ...settings.providerOptions, anthropic } };
}
