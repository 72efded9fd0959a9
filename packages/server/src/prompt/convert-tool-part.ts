import {
  compact,
  getToolCallInfo,
  getToolName,
  OUTCOME_TEXT,
  ownValue,
  type AnyToolUIPart,
  type AssistantPart,
  type Tool,
  type ToolCallPart,
  type ToolContent,
  type ToolResultOutput,
  type ToolResultPart,
  type ToolSet,
} from '#core';
import { deniedOutput, errorOutput, mapOutput, plainOutput } from './model-output.js';
import { restoreFromFailure, withoutReplayInfo, withReplayInfo } from './replay-info.js';

/** One step of a UI message: what the model said, and the answers to its calls. */
export interface StepContent {
  assistant: AssistantPart[];
  tool: ToolContent;
}

/** `undefined` for a call that is still open. */
async function outputOf(part: AnyToolUIPart, tool: Tool | undefined): Promise<ToolResultOutput | undefined> {
  const { answeredBy, outcome } = getToolCallInfo(part);
  switch (part.state) {
    case 'output-available': {
      if (part.preliminary) return { type: 'error-text', value: OUTCOME_TEXT.unknown };
      const { toolCallId, input, output } = part;
      return (await mapOutput(tool, { toolCallId, input, output })) ?? plainOutput(output);
    }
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

function toCall(part: AnyToolUIPart, toolName: string): ToolCallPart {
  const { decision } = getToolCallInfo(part);
  const { toolCallId, input, providerExecuted } = part;
  let providerOptions = part.callProviderMetadata;
  if (part.state === 'output-error') providerOptions = restoreFromFailure(providerOptions, part.resultProviderMetadata);
  if (decision?.originalInput !== undefined) {
    providerOptions = withReplayInfo(providerOptions, { originalInput: decision.originalInput });
  }
  return compact({ type: 'tool-call', toolCallId, toolName, input, providerExecuted, providerOptions });
}

function addApproval({ approval, toolCallId, providerExecuted, state }: AnyToolUIPart, step: StepContent): void {
  if (!approval) return;
  const { id: approvalId, approved, requestReason, descriptor, isAutomatic, signature, inputSchemaInput } = approval;
  step.assistant.push(
    compact({
      type: 'tool-approval-request',
      approvalId,
      toolCallId,
      reason: requestReason,
      descriptor,
      isAutomatic,
      signature,
      inputSchemaInput,
    }),
  );
  if (typeof approved !== 'boolean') return;
  step.tool.push(
    compact({
      type: 'tool-approval-response',
      approvalId,
      approved: approved && state !== 'output-denied',
      reason: approval.reason,
      providerExecuted,
    }),
  );
}

/** Adds a call, its approval and its result to the step. */
export async function addToolPart(part: AnyToolUIPart, step: StepContent, tools: ToolSet | undefined): Promise<void> {
  const { toolCallId, providerExecuted } = part;
  const toolName = getToolName(part);
  if (part.state === 'input-streaming' || typeof toolCallId !== 'string' || !toolName) return;

  step.assistant.push(toCall(part, toolName));
  addApproval(part, step);
  const output = await outputOf(part, ownValue(tools, toolName) as Tool | undefined);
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
