import {
  compact,
  getToolCallInfo,
  getToolName,
  OUTCOME_TEXT,
  ownValue,
  type AnyToolUIPart,
  type AssistantPart,
  type Tool,
  type ToolApprovalRequest,
  type ToolApprovalResponse,
  type ToolCallPart,
  type ToolContent,
  type ToolResultOutput,
  type ToolResultPart,
} from '#core';
import {
  deniedOutput,
  errorOutput,
  isToolResultOutput,
  mapOutput,
  plainOutput,
  WITHHELD_OUTPUT,
} from './model-output.js';
import type { DecidedCall, PairedCall } from './pair-calls.js';
import { restoreFromFailure, withoutReplayInfo, withReplayInfo } from './replay-info.js';
import { shortenResult, type ResultLimit } from './shorten.js';

/** One step of a UI message: what the model said, and the answers to its calls. */
export interface StepContent {
  assistant: AssistantPart[];
  tool: ToolContent;
}

/** How one message's results are turned into what the model reads. */
export interface ResultOptions extends ResultLimit {
  /** What the model has already read as a call's result, where that is kept outside the part. */
  alreadyRead?: (part: AnyToolUIPart) => ToolResultOutput | undefined;
  /** What `onMapped` heard before. */
  mapped?: (part: AnyToolUIPart) => ToolResultOutput | undefined;
  /** Hears what `toModelOutput` gave for a result that had nothing kept with it. */
  onMapped?: (part: AnyToolUIPart, output: ToolResultOutput) => void;
}

async function modelOutputOf(
  part: AnyToolUIPart,
  tool: Tool | undefined,
  options: ResultOptions,
): Promise<ToolResultOutput> {
  const { toolCallId, input, output } = part;
  const kept = (part.serverData?.modelOutput as ToolResultOutput | undefined) ?? options.mapped?.(part);
  if (isToolResultOutput(kept)) return kept;
  const mapped = await mapOutput(tool, { toolCallId, input, output });
  if (mapped) options.onMapped?.(part, mapped);
  return mapped ?? (getToolCallInfo(part).hasModelOutput ? WITHHELD_OUTPUT : plainOutput(output));
}

async function wholeOutputOf(part: AnyToolUIPart, options: ResultOptions): Promise<ToolResultOutput | undefined> {
  const { answeredBy, outcome } = getToolCallInfo(part);
  const tool = ownValue(options.tools, getToolName(part)) as Tool | undefined;
  switch (part.state) {
    case 'output-available':
      return part.preliminary
        ? { type: 'error-text', value: OUTCOME_TEXT.unknown }
        : modelOutputOf(part, tool, options);
    case 'output-error':
      return errorOutput(String(part.errorText), part.providerExecuted && !outcome);
    case 'output-denied':
      return deniedOutput(part.approval?.reason);
    case 'input-available': {
      const isQuestion = answeredBy ? answeredBy === 'browser' : tool && !tool.execute && !part.providerExecuted;
      return isQuestion ? { type: 'error-text', value: OUTCOME_TEXT.skipped } : undefined;
    }
    default:
      return undefined;
  }
}

/** What the model reads as a call's result, or `undefined` for a call that is still open. */
export async function outputOf(part: AnyToolUIPart, options: ResultOptions): Promise<ToolResultOutput | undefined> {
  const output = await wholeOutputOf(part, options);
  return (
    output && shortenResult(output, { toolName: getToolName(part), providerExecuted: part.providerExecuted }, options)
  );
}

export function toCall(part: AnyToolUIPart): ToolCallPart {
  const toolName = getToolName(part);
  const { decision } = getToolCallInfo(part);
  const { toolCallId, input, providerExecuted } = part;
  let providerOptions = part.callProviderMetadata;
  if (part.state === 'output-error') providerOptions = restoreFromFailure(providerOptions, part.resultProviderMetadata);
  if (decision?.originalInput !== undefined) {
    providerOptions = withReplayInfo(providerOptions, { originalInput: decision.originalInput });
  }
  return compact({ type: 'tool-call', toolCallId, toolName, input, providerExecuted, providerOptions });
}

function approvalOf({
  approval,
  toolCallId,
  providerExecuted,
  state,
}: AnyToolUIPart): Pick<PairedCall, 'request' | 'response'> {
  if (!approval) return {};
  const { id: approvalId, approved, requestReason, descriptor, isAutomatic, signature, inputSchemaInput } = approval;
  const request = compact<ToolApprovalRequest>({
    type: 'tool-approval-request',
    approvalId,
    toolCallId,
    reason: requestReason,
    descriptor,
    isAutomatic,
    signature,
    inputSchemaInput,
  });
  if (typeof approved !== 'boolean') return { request };
  const response = compact<ToolApprovalResponse>({
    type: 'tool-approval-response',
    approvalId,
    approved: approved && state !== 'output-denied',
    reason: approval.reason,
    providerExecuted,
  });
  return { request, response };
}

/** A call with its decision, or `undefined` if it has none. */
export function toDecidedCall(part: AnyToolUIPart): DecidedCall | undefined {
  const { request, response } = approvalOf(part);
  return request && response && { call: toCall(part), request, response };
}

/** Adds a call, its approval and its result to the step. */
export async function addToolPart(part: AnyToolUIPart, step: StepContent, options: ResultOptions): Promise<void> {
  const { toolCallId, providerExecuted } = part;
  const toolName = getToolName(part);
  if (part.state === 'input-streaming' || typeof toolCallId !== 'string' || !toolName) return;

  step.assistant.push(toCall(part));
  const { request, response } = approvalOf(part);
  if (request) step.assistant.push(request);
  if (response) step.tool.push(response);
  const output = options.alreadyRead?.(part) ?? (await outputOf(part, options));
  if (!output) return;

  const resultMetadata = 'resultProviderMetadata' in part ? part.resultProviderMetadata : undefined;
  const result = compact<ToolResultPart>({
    type: 'tool-result',
    toolCallId,
    toolName,
    output,
    providerOptions: resultMetadata ?? withoutReplayInfo(part.callProviderMetadata),
  });
  const isFromProvider = providerExecuted && output.type !== 'execution-denied' && output.type !== 'error-text';
  (isFromProvider ? step.assistant : step.tool).push(result);
}
