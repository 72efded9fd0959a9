import {
  normalizeToolCall,
  OUTCOME_TEXT,
  type AssistantModelMessage,
  type AssistantPart,
  type ModelMessage,
  type ToolApprovalRequest,
  type ToolApprovalResponse,
  type ToolCallPart,
  type ToolContent,
  type ToolModelMessage,
  type ToolResultOutput,
  type ToolResultPart,
} from '#core';
import { deniedOutput, isToolResultOutput } from './model-output.js';

/** A call, with all that the messages say about it. */
export interface PairedCall {
  call: ToolCallPart;
  request?: ToolApprovalRequest;
  response?: ToolApprovalResponse;
  result?: ToolResultPart;
  /** The provider's own result, which stays in an assistant message. */
  hasInlineResult?: boolean;
}

export type DecidedCall = PairedCall & Required<Pick<PairedCall, 'request' | 'response'>>;

export interface PairedHistory {
  /** Each assistant message is followed by the results of its calls, except those in `decided` and `owed`. */
  messages: ModelMessage[];
  /** Calls of the last step whose approval has been answered, and that have no result yet. */
  decided: DecidedCall[];
  /** On a stored thread: calls whose sub-agent can go on. */
  agents?: ToolCallPart[];
  /** Calls of this turn whose result the provider has yet to send. */
  owed: ToolCallPart[];
  /** Calls that were put to the person and that ended without their approval. */
  refused: PairedCall[];
}

interface Step {
  message: AssistantModelMessage;
  calls: PairedCall[];
  resultOptions?: ToolModelMessage['providerOptions'];
}

class CallIndex {
  readonly #byId = new Map<string, { step: Step; calls: PairedCall[] }>();
  readonly #byApproval = new Map<string, PairedCall>();
  #repeats = 0;

  readAssistant(message: AssistantModelMessage): Step {
    const step: Step = { message, calls: [] };
    if (typeof message.content === 'string') return step;
    const content = message.content.map((part) => this.#readPart(part, step)).filter((part) => part !== undefined);
    step.message = { ...message, content };
    return step;
  }

  readTool(message: ToolModelMessage): void {
    for (const part of message.content) {
      if (part.type === 'tool-approval-response') {
        const paired = this.#byApproval.get(part.approvalId);
        if (paired) paired.response ??= part;
      } else if (isToolResultOutput(part.output)) {
        const paired = this.#unanswered(part.toolCallId);
        if (paired) paired.result = { ...part, toolCallId: paired.call.toolCallId };
      }
    }
  }

  #unanswered(toolCallId: string): PairedCall | undefined {
    return this.#byId.get(toolCallId)?.calls.find(({ result }) => !result);
  }

  #readPart(part: AssistantPart, step: Step): AssistantPart | undefined {
    if (part.type === 'tool-call') return this.#addCall(normalizeToolCall(part), step);
    if (part.type !== 'tool-result' && part.type !== 'tool-approval-request') return part;

    const paired = this.#unanswered(part.toolCallId);
    if (!paired) return undefined;
    const { toolCallId, providerExecuted } = paired.call;
    if (part.type === 'tool-approval-request') {
      this.#byApproval.set(part.approvalId, paired);
      const earlier = paired.request;
      if (!earlier || step.calls.includes(paired)) return (paired.request = { ...part, toolCallId });
      // A later request for the same call takes the place of the first, and of the answer to that.
      if (earlier.approvalId !== part.approvalId) this.#byApproval.delete(earlier.approvalId);
      Object.assign(earlier, part, { toolCallId });
      paired.response = undefined;
      return undefined;
    }
    if (!isToolResultOutput(part.output)) return undefined;
    paired.result = { ...part, toolCallId };
    paired.hasInlineResult = providerExecuted;
    return providerExecuted ? paired.result : undefined;
  }

  #addCall(call: ToolCallPart, step: Step): ToolCallPart {
    const paired: PairedCall = { call };
    const earlier = this.#byId.get(call.toolCallId);
    if (earlier?.step === step) earlier.calls.push(paired);
    else this.#byId.set(call.toolCallId, { step, calls: [paired] });
    // Other backends keep the provider's ids, which can repeat.
    if (earlier) call.toolCallId += `_${++this.#repeats}`;
    step.calls.push(paired);
    return call;
  }
}

function missingOutput({ request, response }: PairedCall): ToolResultOutput {
  if (request && response?.approved !== true) return deniedOutput(response ? response.reason : OUTCOME_TEXT.skipped);
  return { type: 'error-text', value: OUTCOME_TEXT.unknown };
}

function settle(paired: PairedCall): void {
  const { toolCallId, toolName } = paired.call;
  paired.result = { type: 'tool-result', toolCallId, toolName, output: missingOutput(paired) };
}

function answersOf({ response, result, hasInlineResult }: PairedCall): ToolContent {
  return [...(response ? [response] : []), ...(result && !hasInlineResult ? [result] : [])];
}

/**
 * Gives each call one result, right after it, and drops results that answer nothing. The decided calls stay open:
 * those in `decidedIds`, or else those of the last step.
 */
export function pairCalls(messages: readonly ModelMessage[], decidedIds?: ReadonlySet<string>): PairedHistory {
  const index = new CallIndex();
  const entries: Array<Step | ModelMessage> = [];
  let turnStart = 0;
  for (const message of messages) {
    if (message.role === 'tool') {
      index.readTool(message);
      const last = entries.at(-1);
      if (last && 'calls' in last && message.providerOptions) last.resultOptions = message.providerOptions;
    } else {
      const entry = message.role === 'assistant' ? index.readAssistant(message) : message;
      const wasEmptied = 'calls' in entry && entry.message.content.length === 0 && message.content.length > 0;
      if (!wasEmptied) entries.push(entry);
      if (message.role === 'user') turnStart = entries.length;
    }
  }

  const history: PairedHistory = { messages: [], decided: [], owed: [], refused: [] };
  entries.forEach((entry, position) => {
    if (!('calls' in entry)) return void history.messages.push(entry);

    for (const paired of entry.calls) {
      const { call, request, response, result } = paired;
      const staysOpen = decidedIds ? decidedIds.has(call.toolCallId) : position === entries.length - 1;
      if (!result && request && response && staysOpen) {
        history.decided.push({ call, request, response });
        continue;
      }
      if (!result && decidedIds?.has(call.toolCallId)) continue;
      if (request && response?.approved !== true) history.refused.push(paired);
      if (result) continue;
      if (call.providerExecuted && !request && position >= turnStart) history.owed.push(call);
      else settle(paired);
    }

    history.messages.push(entry.message);
    const content = entry.calls.flatMap(answersOf);
    if (content.length === 0) return;
    history.messages.push({
      role: 'tool',
      content,
      ...(entry.resultOptions && { providerOptions: entry.resultOptions }),
    });
  });
  return history;
}
