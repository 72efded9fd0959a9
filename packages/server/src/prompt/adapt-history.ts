import {
  ownValue,
  type AssistantModelMessage,
  type AssistantPart,
  type ModelMessage,
  type ProviderMetadata,
  type ToolCallPart,
  type ToolResultOutput,
  type ToolResultPart,
  type ToolSet,
} from '#core';
import type { LanguageModel } from '../model/language-model.js';
import { replayInfo } from './replay-info.js';

const RESPONSES_API = /^(openai|azure)\.responses$/;
const RESPONSES_KEYS = ['openai', 'azure'];
const DETACHED_RESULT_LENGTH = 8000;

/** Who is about to read the history. */
export interface Reader {
  model: Pick<LanguageModel, 'provider' | 'modelId'>;
  tools?: ToolSet;
  providerOptions?: ProviderMetadata;
}

interface FoundResult {
  part: ToolResultPart;
  isFromProvider: boolean;
}

function findResults(messages: readonly ModelMessage[]): Map<string, FoundResult> {
  const results = new Map<string, FoundResult>();
  for (const { role, content } of messages) {
    if (typeof content === 'string') continue;
    for (const part of content) {
      if (part.type === 'tool-result') results.set(part.toolCallId, { part, isFromProvider: role === 'assistant' });
    }
  }
  return results;
}

/** OpenAI's package replays items by id, which fails once OpenAI has dropped them. An app can choose otherwise. */
function mustAvoidStoredItems({ model, providerOptions }: Reader): boolean {
  const choices = RESPONSES_KEYS.map((key) => providerOptions?.[key] ?? {});
  const hasChosen = choices.some((it) => (it.store ?? it.conversation ?? it.previousResponseId) != null);
  return RESPONSES_API.test(model.provider) && !hasChosen;
}

function isReasoning(part: AssistantPart): boolean {
  return part.type === 'reasoning' || part.type === 'reasoning-file';
}

function isForeignReasoning(part: AssistantPart, { model }: Reader): boolean {
  if (part.type !== 'reasoning' && part.type !== 'reasoning-file') return false;
  const { provider = model.provider, modelId = model.modelId } = replayInfo(part);
  return provider !== model.provider || modelId !== model.modelId;
}

/** The part by its content, not by its id at OpenAI. Reasoning that is only an id cannot be sent that way. */
function withoutItemId(part: AssistantPart): AssistantPart[] {
  if (part.type === 'tool-approval-request') return [part];
  const key = RESPONSES_KEYS.find((name) => part.providerOptions?.[name]?.itemId != null);
  if (!key) return [part];
  const { itemId: _id, ...rest } = part.providerOptions?.[key] ?? {};
  if (isReasoning(part) && rest.reasoningEncryptedContent == null) return [];
  return [{ ...part, providerOptions: { ...part.providerOptions, [key]: rest } }];
}

/** Providers refuse empty text, and reasoning that nothing follows. */
function withoutLooseEnds(parts: AssistantPart[]): AssistantPart[] {
  const kept = parts.filter((part) => part.type !== 'text' || part.text !== '' || part.providerOptions);
  const lastSaid = kept.findLastIndex(
    (part) => !isReasoning(part) && part.type !== 'custom' && (part.type !== 'text' || part.text !== ''),
  );
  return lastSaid < 0 ? [] : kept.filter((part, index) => index <= lastSaid || !isReasoning(part));
}

function shortened(output: ToolResultOutput): ToolResultOutput {
  if (output.type !== 'json' && output.type !== 'text') return output;
  const text = JSON.stringify(output.value);
  if (text.length <= DETACHED_RESULT_LENGTH) return output;
  return {
    type: 'text',
    value: `${text.slice(0, DETACHED_RESULT_LENGTH).replace(/[\ud800-\udbff]$/, '')}… (cut short)`,
  };
}

/** Calls to a provider's own tools, retold as plain function calls, which any model can read. */
function asPlainCalls(calls: ToolCallPart[], results: Map<string, FoundResult>): ModelMessage[] {
  const pairs = calls.flatMap(({ toolCallId, toolName: name, input }): Array<[ToolCallPart, ToolResultPart]> => {
    const output = results.get(toolCallId)?.part.output;
    // The prefix keeps a provider from taking it for its own tool.
    const toolName = `provider_${name.replaceAll(/[^\w-]/g, '_')}`.slice(0, 64);
    if (!output) return [];
    return [
      [
        { type: 'tool-call', toolCallId, toolName, input: typeof input === 'string' ? { input } : input },
        { type: 'tool-result', toolCallId, toolName, output: shortened(output) },
      ],
    ];
  });
  if (pairs.length === 0) return [];
  return [
    { role: 'assistant', content: pairs.map(([call]) => call) },
    { role: 'tool', content: pairs.map(([, result]) => result) },
  ];
}

class HistoryAdapter {
  /** The ids of calls that were retold, and of their approvals. */
  readonly #retold = new Set<string>();

  constructor(
    private readonly reader: Reader,
    private readonly results: Map<string, FoundResult>,
  ) {}

  adapt(message: ModelMessage, avoidStoredItems: boolean): ModelMessage[] {
    if (message.role === 'tool') return [{ ...message, content: message.content.filter((part) => this.#stays(part)) }];
    if (message.role !== 'assistant' || typeof message.content === 'string') return [message];
    return this.#adaptAssistant(message, message.content, avoidStoredItems);
  }

  #adaptAssistant(message: AssistantModelMessage, parts: AssistantPart[], avoidStoredItems: boolean): ModelMessage[] {
    const lostReasoning = parts.some((part) => isForeignReasoning(part, this.reader));
    const calls = parts.filter((part) => part.type === 'tool-call');
    const hasLostPartner = lostReasoning && RESPONSES_API.test(this.reader.model.provider);
    const requests = parts.filter((part) => part.type === 'tool-approval-request');
    const gated = new Set(requests.map(({ toolCallId }) => toolCallId));
    const retold = calls.filter((call) =>
      this.#cannotReplay(call, gated.has(call.toolCallId), avoidStoredItems || hasLostPartner),
    );
    for (const call of retold) this.#retold.add(call.toolCallId);
    for (const { toolCallId, approvalId } of requests) if (this.#retold.has(toolCallId)) this.#retold.add(approvalId);

    let content = parts.filter((part) => this.#stays(part) && !isForeignReasoning(part, this.reader));
    if (avoidStoredItems || content.length < parts.length) content = content.flatMap(withoutItemId);
    return [...asPlainCalls(retold, this.results), { ...message, content: withoutLooseEnds(content) }];
  }

  #stays(part: { type: string; toolCallId?: string; approvalId?: string }): boolean {
    return !this.#retold.has(part.toolCallId ?? part.approvalId ?? '');
  }

  #cannotReplay(call: ToolCallPart, isGated: boolean, avoidStoredItems: boolean): boolean {
    const { model, tools } = this.reader;
    const result = this.results.get(call.toolCallId);
    if (!call.providerExecuted) {
      // A provider checks the input of a tool that it defines, and a failed call may not fit.
      const isProviderDefined = (ownValue(tools, call.toolName) as { type?: string } | undefined)?.type === 'provider';
      return isProviderDefined && (avoidStoredItems || result?.part.output.type === 'error-text');
    }
    const isForeign = (replayInfo(call).provider ?? model.provider) !== model.provider;
    const isRefused = isGated && result?.part.output.type === 'execution-denied';
    const isOurError = result?.isFromProvider === false && !isRefused;
    // An approval that has had its result is never sent again, since the provider might act on it twice.
    const isSpent = isGated && result?.isFromProvider === true;
    return isForeign || isOurError || isSpent || (avoidStoredItems && result !== undefined);
  }
}

/** Leaves out or retells what this model would refuse: it may not be the model that wrote the history. */
export function adaptHistory(messages: readonly ModelMessage[], reader: Reader): ModelMessage[] {
  const adapter = new HistoryAdapter(reader, findResults(messages));
  const turnStart = mustAvoidStoredItems(reader) ? messages.findLastIndex(({ role }) => role === 'user') : -1;
  return messages.flatMap((message, index) => adapter.adapt(message, index < turnStart));
}
