import {
  compact,
  type AssistantPart,
  type ProviderMetadata,
  type ToolCallPart,
  type ToolContent,
  type ToolResultOutput,
  type ToolResultPart,
} from '#core';
import { deniedOutput, errorOutput, plainOutput } from '../prompt/model-output.js';
import { restoreFromFailure, withoutReplayInfo } from '../prompt/replay-info.js';
import { shortenResult, type ResultLimit } from '../prompt/shorten.js';
import type { ContentPart, ResultPart, ToolDeniedPart, ToolErrorPart } from './parts.js';
import type { ResponseMessage } from './results.js';

type Ending = ResultPart | ToolErrorPart | ToolDeniedPart;

function isFromProvider(part: Ending): boolean {
  if (!part.providerExecuted || part.type === 'tool-output-denied') return false;
  return part.type === 'tool-result' || !(part.error instanceof Error);
}

function outputOf(part: Ending): ToolResultOutput {
  if (part.type === 'tool-result') return part.modelOutput ?? plainOutput(part.output);
  return part.type === 'tool-error' ? errorOutput(part.errorText, isFromProvider(part)) : deniedOutput(part.reason);
}

function toResult(part: Ending, callOptions: ProviderMetadata | undefined, limit: ResultLimit): ToolResultPart {
  const { toolCallId, toolName } = part;
  const providerOptions = part.providerMetadata ?? withoutReplayInfo(callOptions);
  return compact({
    type: 'tool-result',
    toolCallId,
    toolName,
    output: shortenResult(outputOf(part), part, limit),
    providerOptions,
  });
}

/** A step's content as the model will read it back. `earlierCalls` are those that it answers but did not make. */
export function toResponseMessages(
  content: ContentPart[],
  limit: ResultLimit,
  earlierCalls: ToolCallPart[] = [],
): ResponseMessage[] {
  const calls = new Map(earlierCalls.map((call) => [call.toolCallId, { ...call }]));
  const said: AssistantPart[] = [];
  const answers: ToolContent = [];
  const results = new Map<string, ToolResultPart>();

  for (const part of content) {
    const providerOptions = 'providerMetadata' in part ? part.providerMetadata : undefined;
    switch (part.type) {
      case 'text':
      case 'reasoning':
        if (part.text || providerOptions) said.push(compact({ type: part.type, text: part.text, providerOptions }));
        break;
      case 'file':
      case 'reasoning-file':
        said.push(compact({ type: part.type, data: part.url, mediaType: part.mediaType, providerOptions }));
        break;
      case 'custom':
        said.push(compact({ type: 'custom', kind: part.kind, providerOptions }));
        break;
      case 'tool-call': {
        const { type, toolCallId, toolName, input, providerExecuted } = part;
        const call = compact({ type, toolCallId, toolName, input, providerExecuted, providerOptions });
        calls.set(toolCallId, call);
        said.push(call);
        break;
      }
      case 'tool-approval-request':
      case 'tool-approval-response': {
        const { toolCall: _call, ...approval } = part;
        if (approval.type === 'tool-approval-request') said.push(approval);
        else answers.push(approval);
        break;
      }
      case 'tool-result':
      case 'tool-error':
      case 'tool-output-denied': {
        const call = calls.get(part.toolCallId);
        const result = toResult(part, call?.providerOptions, limit);
        if (call && part.type === 'tool-error') {
          call.providerOptions = restoreFromFailure(call.providerOptions, providerOptions);
        }
        if (isFromProvider(part)) said.push(result);
        else results.set(part.toolCallId, result);
      }
    }
  }
  // Tools finish in any order, and some providers match results to calls by position.
  for (const id of new Set([...calls.keys(), ...results.keys()])) {
    const result = results.get(id);
    if (result) answers.push(result);
  }

  const messages: ResponseMessage[] = [];
  if (said.length > 0) messages.push({ role: 'assistant', content: said });
  if (answers.length > 0) messages.push({ role: 'tool', content: answers });
  return messages;
}
