import {
  compact,
  isRecord,
  type AssistantPart,
  type ModelMessage,
  type ToolApprovalResponse,
  type ToolCallPart,
  type ToolContent,
  type ToolResultPart,
  type UserPart,
} from '#core';
import type { PromptMessage, PromptOutput, PromptPart, SupportedUrls } from '../model/language-model.js';
import { adaptHistory } from './adapt-history.js';
import { withCallsAsText } from './calls-as-text.js';
import { toPromptAttachment, toPromptItem } from './files.js';
import { fitContent, textPart } from './fit-content.js';
import { fitOrder } from './fit-order.js';
import { spellOutDenial, withNote } from './model-output.js';
import { isProviderTool, rulesFor } from './provider-rules.js';
import { replayInfo, withoutReplayInfo } from './replay-info.js';
import { shortHash } from './short-hash.js';
import type { Reader } from './stored-items.js';
import { wellFormed } from './well-formed.js';

type Part = UserPart | AssistantPart | ToolContent[number];
type PromptCall = Extract<PromptPart, { type: 'tool-call' }>;

interface SentCall {
  sent: PromptCall;
  originalInput: unknown;
  response?: ToolApprovalResponse;
  hasResult?: boolean;
}

function editNote(originalInput: unknown): string {
  return (
    'The person edited the input before approving, and the call shows their version. ' +
    `You had asked for: ${JSON.stringify(originalInput)}`
  );
}

class PromptWriter {
  readonly #calls = new Map<string, SentCall>();
  readonly #usedIds = new Set<string>();
  /** The calls that the provider asked about, by approval id. */
  readonly #providerApprovals = new Map<string, SentCall>();

  constructor(
    private readonly reader: Reader,
    private readonly supportedUrls: SupportedUrls,
  ) {}

  write(part: Part): PromptPart | undefined {
    switch (part.type) {
      case 'tool-call':
        return this.#writeCall(part);
      case 'tool-result':
        return this.#writeResult(part);
      case 'tool-approval-request': {
        const call = this.#calls.get(part.toolCallId);
        if (!call?.sent.providerExecuted) return undefined;
        this.#providerApprovals.set(part.approvalId, call);
        // Without this, OpenAI's package reports the approved call's result under a new id.
        const openai = { ...call.sent.providerOptions?.openai, approvalRequestId: part.approvalId };
        call.sent.providerOptions = { ...call.sent.providerOptions, openai };
        return undefined;
      }
      case 'tool-approval-response': {
        const { type, approvalId, approved, reason } = part;
        const call = this.#providerApprovals.get(approvalId);
        if (!call || call.response || call.hasResult) return undefined;
        return (call.response = compact({ type, approvalId, approved, reason }));
      }
      case 'image': {
        const { image: data, mediaType = 'image', providerOptions } = part;
        return this.write({ type: 'file', data, mediaType, providerOptions });
      }
      case 'file':
      case 'reasoning-file': {
        const providerOptions = withoutReplayInfo(part.providerOptions);
        return compact(toPromptAttachment({ ...part, providerOptions }, this.supportedUrls));
      }
      default:
        if (!part.providerOptions?.toolchat) return part;
        return compact({ ...part, providerOptions: withoutReplayInfo(part.providerOptions) });
    }
  }

  #writeCall(call: ToolCallPart): PromptCall {
    const { callId, provider, originalInput } = replayInfo(call);
    let toolCallId = call.toolCallId;
    if (callId && provider === this.reader.model.provider && !this.#usedIds.has(callId)) toolCallId = callId;
    const { callId: pattern } = rulesFor(this.reader.model);
    if (pattern && !call.providerExecuted && !pattern.test(toolCallId)) toolCallId = shortHash(toolCallId);
    while (this.#usedIds.has(toolCallId)) toolCallId = shortHash(`${toolCallId} ${this.#usedIds.size}`);
    this.#usedIds.add(toolCallId);

    // A function takes an object. Anything else is what is left of input that could not be read.
    const isReadable =
      isRecord(call.input) || call.providerExecuted || isProviderTool(this.reader.tools, call.toolName);
    const sent = compact<PromptCall>({
      type: 'tool-call',
      toolCallId,
      toolName: call.toolName,
      input: isReadable ? call.input : {},
      providerExecuted: call.providerExecuted,
      providerOptions: withoutReplayInfo(call.providerOptions),
    });
    this.#calls.set(call.toolCallId, { sent, originalInput });
    return sent;
  }

  #writeResult(result: ToolResultPart): PromptPart | undefined {
    const call = this.#calls.get(result.toolCallId);
    if (!call) return undefined;
    call.hasResult = true;
    if (call.sent.providerExecuted && result.output.type === 'execution-denied') {
      // The policy may have overruled an approval. The refusal is the whole answer: a result would name a call id
      // that the provider never issued.
      if (call.response) Object.assign(call.response, compact({ approved: false, reason: result.output.reason }));
      return undefined;
    }

    const plain = spellOutDenial(result.output);
    const noted = call.originalInput === undefined ? plain : withNote(plain, editNote(call.originalInput));
    const { provider } = this.reader.model;
    const output: PromptOutput =
      noted.type === 'content'
        ? { ...noted, value: noted.value.map((item) => compact(toPromptItem(item, provider))) }
        : noted;
    const { toolCallId, toolName } = call.sent;
    const providerOptions = withoutReplayInfo(result.providerOptions);
    return compact({ type: 'tool-result', toolCallId, toolName, output, providerOptions });
  }
}

/** Some providers match results to calls by position, and people answer in any order. */
function orderResults(prompt: PromptMessage[]): void {
  for (const [index, message] of prompt.entries()) {
    const asked = prompt[index - 1];
    if (message.role !== 'tool' || message.content.length < 2 || asked?.role !== 'assistant') continue;
    const positions = new Map(
      asked.content.map((part, position) => [part.type === 'tool-call' && part.toolCallId, position]),
    );
    const positionOf = (part: PromptPart): number =>
      'toolCallId' in part ? (positions.get(part.toolCallId) ?? -1) : -1;
    message.content.sort((a, b) => positionOf(a) - positionOf(b));
  }
}

/** The messages as this model takes them. Their calls must have been paired. */
export function toPrompt(
  messages: readonly ModelMessage[],
  reader: Reader,
  urls: SupportedUrls,
  offersTools: boolean,
): PromptMessage[] {
  const writer = new PromptWriter(reader, urls);
  const prompt: PromptMessage[] = [];
  for (const message of adaptHistory(messages, reader)) {
    if (message.role === 'system') {
      prompt.push(message);
      continue;
    }
    const { role, content, providerOptions } = message;
    if (content === '') continue;
    const parts: Part[] = typeof content === 'string' ? [textPart(content)] : content;
    const written = parts.map((part) => writer.write(part)).filter((part) => part !== undefined);
    if (written.length === 0) continue;

    const last = prompt.at(-1);
    if (role === 'tool' && last?.role === 'tool') last.content = last.content.concat(written);
    else prompt.push(providerOptions ? { role, content: written, providerOptions } : { role, content: written });
  }
  orderResults(prompt);

  const rules = rulesFor(reader.model);
  const last = messages.at(-1);
  // Only an app writes a reply as a plain string.
  const isPrefilled = last?.role === 'assistant' && typeof last.content === 'string' && last.content !== '';
  const told = rules.needsToolsForCalls && !offersTools ? withCallsAsText(prompt) : prompt;
  return wellFormed(fitOrder(fitContent(told, rules), rules, isPrefilled));
}
