import {
  type AssistantModelMessage,
  type AssistantPart,
  type ModelMessage,
  type ToolCallPart,
  type ToolResultOutput,
  type ToolResultPart,
} from '#core';
import { isBlank } from './fit-content.js';
import { isProviderTool, rulesFor } from './provider-rules.js';
import { replayInfo } from './replay-info.js';
import { startOf } from './shorten.js';
import { storedItemsUsed, withoutItemId, type Reader } from './stored-items.js';

const DETACHED_RESULT_LENGTH = 8000;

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

function isReasoning(part: AssistantPart): boolean {
  return part.type === 'reasoning' || part.type === 'reasoning-file';
}

function isForeignReasoning(part: AssistantPart, { model }: Reader): boolean {
  if (part.type !== 'reasoning' && part.type !== 'reasoning-file') return false;
  const { provider = model.provider, modelId = model.modelId } = replayInfo(part);
  return provider !== model.provider || modelId !== model.modelId;
}

function isFreshStart({ role, content }: ModelMessage, reader: Reader): boolean {
  if (role !== 'assistant' || typeof content === 'string') return false;
  return content.some(
    (it) => it.type === 'reasoning' && replayInfo(it).isFreshStart && !isForeignReasoning(it, reader),
  );
}

/** Reasoning goes back as it came, so that the model's chat template can keep it or drop it. */
function withThinkTags(part: AssistantPart): AssistantPart {
  if (part.type !== 'reasoning' || !replayInfo(part).isInThinkTags) return part;
  return { type: 'text', text: `<think>${part.text}</think>\n\n` };
}

/** Providers refuse empty text, and reasoning that nothing follows. */
function withoutLooseEnds(parts: AssistantPart[]): AssistantPart[] {
  const kept = parts.filter((part) => part.type !== 'text' || part.text !== '' || part.providerOptions);
  const lastSaid = kept.findLastIndex(
    (part) => !isReasoning(part) && part.type !== 'custom' && (part.type !== 'text' || !isBlank(part.text)),
  );
  return lastSaid < 0 ? [] : kept.filter((part, index) => index <= lastSaid || !isReasoning(part));
}

function shortened(output: ToolResultOutput): ToolResultOutput {
  if (output.type !== 'json' && output.type !== 'text') return output;
  const text = JSON.stringify(output.value);
  if (text.length <= DETACHED_RESULT_LENGTH) return output;
  return { type: 'text', value: `${startOf(text, DETACHED_RESULT_LENGTH)}… (cut short)` };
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

/** What of one message cannot be sent again: the items that OpenAI had stored, or its reasoning. */
interface Losses {
  storedItems: boolean;
  reasoning: boolean;
}

class HistoryAdapter {
  /** The ids of calls that were retold, and of their approvals. */
  readonly #retold = new Set<string>();

  constructor(
    private readonly reader: Reader,
    private readonly results: Map<string, FoundResult>,
    private readonly looksUpItems: boolean,
  ) {}

  adapt(message: ModelMessage, losses: Losses): ModelMessage[] {
    if (message.role === 'tool') return [{ ...message, content: message.content.filter((part) => this.#stays(part)) }];
    if (message.role !== 'assistant' || typeof message.content === 'string') return [message];
    return this.#adaptAssistant(message, message.content, losses);
  }

  #adaptAssistant(message: AssistantModelMessage, parts: AssistantPart[], losses: Losses): ModelMessage[] {
    const avoidStoredItems = losses.storedItems;
    const isLost = (part: AssistantPart): boolean =>
      losses.reasoning ? isReasoning(part) : isForeignReasoning(part, this.reader);
    const calls = parts.filter((part) => part.type === 'tool-call');
    const hasLostPartner = rulesFor(this.reader.model).storesItems === true && parts.some(isLost);
    const requests = parts.filter((part) => part.type === 'tool-approval-request');
    const gated = new Set(requests.map(({ toolCallId }) => toolCallId));
    const retold = calls.filter((call) =>
      this.#cannotReplay(call, gated.has(call.toolCallId), avoidStoredItems || hasLostPartner),
    );
    for (const call of retold) this.#retold.add(call.toolCallId);
    for (const { toolCallId, approvalId } of requests) if (this.#retold.has(toolCallId)) this.#retold.add(approvalId);

    let content = parts.filter((part) => this.#stays(part) && !isLost(part));
    if (avoidStoredItems || content.length < parts.length) {
      content = content.flatMap((part) => withoutItemId(part, this.looksUpItems));
    }
    return [
      ...asPlainCalls(retold, this.results),
      { ...message, content: withoutLooseEnds(content).map(withThinkTags) },
    ];
  }

  #stays(part: { type: string; toolCallId?: string; approvalId?: string }): boolean {
    return !this.#retold.has(part.toolCallId ?? part.approvalId ?? '');
  }

  #cannotReplay(call: ToolCallPart, isGated: boolean, avoidStoredItems: boolean): boolean {
    const { model, tools } = this.reader;
    const result = this.results.get(call.toolCallId);
    if (!call.providerExecuted) {
      // A provider checks the input of a tool that it defines, and a failed call may not fit.
      return isProviderTool(tools, call.toolName) && (avoidStoredItems || result?.part.output.type === 'error-text');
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
  const storedItems = storedItemsUsed(reader);
  const adapter = new HistoryAdapter(reader, findResults(messages), storedItems !== 'none');
  const turnStart = messages.findLastIndex(({ role }) => role === 'user');
  const storedFrom = { all: 0, 'this-turn': turnStart, none: Infinity }[storedItems];
  const reasoningFrom = messages.findLastIndex((message) => isFreshStart(message, reader));
  return messages.flatMap((message, index) =>
    adapter.adapt(message, { storedItems: index < storedFrom, reasoning: index < reasoningFrom }),
  );
}
