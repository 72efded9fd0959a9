import { compact } from '../json.js';
import { getToolCallInfo, withToolCallInfo, type AnyToolUIPart, type ToolApproval } from './tool-part.js';
import type { ToolChunk } from '../protocol/ui-chunk.js';

type StateChunk = Exclude<ToolChunk, { type: 'tool-input-delta' }>;
type Fields = Record<string, unknown>;

const CLEARED = {
  output: undefined,
  errorText: undefined,
  rawInput: undefined,
  inputEncoding: undefined,
  preliminary: undefined,
};

function stateFields(chunk: StateChunk, approval: ToolApproval | undefined): Fields {
  switch (chunk.type) {
    case 'tool-input-start':
      return { state: 'input-streaming', input: undefined, inputEncoding: chunk.inputEncoding };
    case 'tool-input-available':
      return { state: 'input-available', input: chunk.input };
    case 'tool-input-error':
      return { state: 'output-error', input: chunk.input, errorText: chunk.errorText };
    case 'tool-approval-request':
      return {
        state: 'approval-requested',
        approval: compact({
          id: chunk.approvalId,
          descriptor: chunk.approvalDescriptor ?? undefined,
          inputSchemaInput: chunk.inputSchemaInput,
          requestReason: chunk.reason,
          isAutomatic: chunk.isAutomatic || undefined,
          signature: chunk.signature,
        }),
      };
    case 'tool-approval-response': {
      const decided = { ...approval, approved: chunk.approved, reason: chunk.reason };
      const isEdited = chunk.input !== undefined;
      if (!isEdited) return { state: 'approval-responded', approval: compact(decided) };
      // An edit is kept as the person typed it, before any transform.
      const edited = compact({ ...decided, inputSchemaInput: undefined });
      return { state: 'approval-responded', approval: edited, input: chunk.input };
    }
    case 'tool-output-available':
      return { state: 'output-available', output: chunk.output, preliminary: chunk.preliminary };
    case 'tool-output-error':
      return { state: 'output-error', errorText: chunk.errorText };
    case 'tool-output-denied':
      return { state: 'output-denied' };
  }
}

/** A tool part after one chunk. With no part yet, only an input chunk makes one. */
export function reduceToolPart(part: AnyToolUIPart | undefined, chunk: StateChunk): AnyToolUIPart | undefined {
  let start: object | undefined = part;
  if (!part && 'toolName' in chunk) {
    const { toolName, toolCallId } = chunk;
    start = chunk.dynamic ? { type: 'dynamic-tool', toolName, toolCallId } : { type: `tool-${toolName}`, toolCallId };
  }
  if (!start) return undefined;

  const { title, toolMetadata, providerExecuted, providerMetadata } = chunk as Fields;
  // V8 takes a slow path for several spreads in one object.
  const next: Fields = Object.assign({}, start, CLEARED, stateFields(chunk, part?.approval));
  const isResult = next.state === 'output-available' || next.state === 'output-error';
  if (title !== undefined && !isResult) next.title = title;
  if (toolMetadata !== undefined) next.toolMetadata = toolMetadata;
  // A call that was stopped as its input streamed keeps what had arrived of it.
  if (part?.state === 'input-streaming' && getToolCallInfo(next).outcome === 'stopped') {
    next.input = part.input ?? next.input;
  }
  // The AI SDK allows no `output` beside an error, and the person has been shown this one.
  if (next.state === 'output-error' && part?.state === 'output-available' && part.preliminary) {
    next.toolMetadata = withToolCallInfo(next, { partialOutput: part.output });
  }
  if ('serverData' in chunk && chunk.serverData) next.serverData = { ...part?.serverData, ...chunk.serverData };
  if (providerExecuted !== undefined) next.providerExecuted = providerExecuted;
  if (providerMetadata) next[isResult ? 'resultProviderMetadata' : 'callProviderMetadata'] = providerMetadata;
  return compact(next) as AnyToolUIPart;
}
