import type { AssistantPart, ProviderMetadata, ToolSet } from '#core';
import type { LanguageModel } from '../model/language-model.js';
import { isProviderTool, rulesFor } from './provider-rules.js';

const KEYS = ['openai', 'azure'];

/** Who is about to read the history. */
export interface Reader {
  model: Pick<LanguageModel, 'provider' | 'modelId'>;
  tools?: ToolSet;
  providerOptions?: ProviderMetadata;
}

/**
 * OpenAI's package replays items by id, which fails once OpenAI has dropped them. So by default `none` are relied on,
 * and every request repeats the one before it. OpenAI's own tools need those of `this-turn`. An app can choose `all`.
 */
export function storedItemsUsed({ model, tools = {}, providerOptions }: Reader): 'none' | 'this-turn' | 'all' {
  const choices = KEYS.map((key) => providerOptions?.[key] ?? {});
  const hasChosen = choices.some((it) => (it.store ?? it.conversation ?? it.previousResponseId) != null);
  if (!rulesFor(model).storesItems || hasChosen) return 'all';
  return Object.keys(tools).some((name) => isProviderTool(tools, name)) ? 'this-turn' : 'none';
}

/** With `store: false`, the package asks for reasoning in a form that can be sent back. */
export function withoutStoring(
  providerOptions: ProviderMetadata | undefined,
  { provider }: Reader['model'],
): ProviderMetadata {
  // Azure's package reads the options for OpenAI only if it has none of its own.
  const key = provider.startsWith('azure') && providerOptions?.azure ? 'azure' : 'openai';
  return { ...providerOptions, [key]: { ...providerOptions?.[key], store: false } };
}

/**
 * The part by its content, not by its id at OpenAI. Reasoning that is only an id cannot be sent that way.
 * Where nothing is looked up, reasoning keeps its id, by which the package joins the parts of one item.
 */
export function withoutItemId(part: AssistantPart, isLookedUp: boolean): AssistantPart[] {
  if (part.type === 'tool-approval-request') return [part];
  const key = KEYS.find((name) => part.providerOptions?.[name]?.itemId != null);
  if (!key) return [part];
  const { itemId: _id, ...rest } = part.providerOptions?.[key] ?? {};
  if (part.type === 'reasoning' || part.type === 'reasoning-file') {
    if (rest.reasoningEncryptedContent == null) return [];
    if (!isLookedUp) return [part];
  }
  return [{ ...part, providerOptions: { ...part.providerOptions, [key]: rest } }];
}
