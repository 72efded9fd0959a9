import { getToolName, isToolUIPart, type AnyToolUIPart } from '../call/tool-part.js';
import { MAX_DELTA_LENGTH, type TextChunk, type ToolChunk, type UIMessageChunk } from '../protocol/ui-chunk.js';
import type { ReasoningUIPart, TextUIPart, UIMessage } from './ui-message.js';

function* textChunks(part: TextUIPart | ReasoningUIPart, position: number): Generator<TextChunk> {
  const { type, text, providerMetadata } = part;
  const id = (type === 'reasoning' && part.id) || `part-${position}`;
  yield { type: `${type}-start`, id };
  for (let start = 0; start < text.length; start += MAX_DELTA_LENGTH) {
    yield { type: `${type}-delta`, id, delta: text.slice(start, start + MAX_DELTA_LENGTH) };
  }
  yield { type: `${type}-end`, id, providerMetadata, citations: type === 'text' ? part.citations : undefined };
}

function* toolChunks(part: AnyToolUIPart): Generator<ToolChunk> {
  const { toolCallId, title, toolMetadata, providerExecuted, approval } = part;
  const call = { toolCallId, dynamic: part.type === 'dynamic-tool' || undefined, providerExecuted };
  const input = {
    ...call,
    toolName: getToolName(part),
    title,
    toolMetadata,
    providerMetadata: part.callProviderMetadata,
    serverData: part.serverData,
  };
  yield part.input === undefined
    ? { type: 'tool-input-start', ...input }
    : { type: 'tool-input-available', ...input, input: part.input };

  if (approval) {
    const { id: approvalId, approved, reason, requestReason, descriptor, ...rest } = approval;
    yield {
      type: 'tool-approval-request',
      ...rest,
      approvalId,
      toolCallId,
      reason: requestReason,
      approvalDescriptor: descriptor,
    };
    if (approved !== undefined) yield { type: 'tool-approval-response', approvalId, approved, reason };
  }

  if (part.state === 'output-denied') yield { type: 'tool-output-denied', toolCallId };
  if (part.state === 'output-error') {
    yield {
      type: 'tool-output-error',
      ...call,
      errorText: part.errorText,
      providerMetadata: part.resultProviderMetadata,
    };
  }
  if (part.state === 'output-available') {
    const { output = null, preliminary, resultProviderMetadata: providerMetadata } = part;
    yield { type: 'tool-output-available', ...call, output, preliminary, providerMetadata };
  }
}

/** The chunks that rebuild a stored message's parts. */
export function* partChunks(parts: UIMessage['parts']): Generator<UIMessageChunk> {
  for (const [position, part] of parts.entries()) {
    if (part.type === 'text' || part.type === 'reasoning') yield* textChunks(part, position);
    else if (isToolUIPart(part)) yield* toolChunks(part);
    else yield part.type === 'step-start' ? { type: 'start-step' } : part;
  }
}

export function startChunk({ id, metadata }: UIMessage): UIMessageChunk {
  return { type: 'start', messageId: id, messageMetadata: metadata };
}
