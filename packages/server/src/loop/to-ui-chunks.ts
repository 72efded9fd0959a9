import { compact, toJson, type JSONObject, type UIMessageChunk } from '#core';
import type { Source } from '../model/language-model.js';
import type { CallFields, CallPart, ResultPart, StreamPart, ToolErrorPart } from './parts.js';

/** The type of the stream part that carries a sub-agent's chunk, where there is no host to write it to. */
export const AGENT_CHUNK = 'data-toolchat-chunk';

function sourceChunk(source: Source): UIMessageChunk {
  const { id: sourceId, providerMetadata } = source;
  if (source.sourceType === 'url') {
    return compact({
      type: 'source-url',
      sourceId,
      url: source.url,
      title: source.title ?? undefined,
      providerMetadata,
    });
  }
  const { mediaType, title, filename } = source;
  return compact({ type: 'source-document', sourceId, mediaType, title, filename, providerMetadata });
}

function callFields({
  toolCallId,
  providerExecuted,
  toolMetadata,
  providerMetadata,
}: CallFields): Omit<CallFields, 'toolName' | 'input'> {
  return { toolCallId, providerExecuted, toolMetadata, providerMetadata };
}

/** What a store keeps beside a result, so that the model reads the same again whatever becomes of the tool. */
export function keptWithResult({ modelOutput }: ResultPart): { serverData: JSONObject } | undefined {
  return modelOutput && { serverData: toJson({ modelOutput }) as JSONObject };
}

/** Returns a function that gives a host the chunk for each of a loop's parts. */
export function storedChunks(write: (chunk: UIMessageChunk) => void): (part: StreamPart) => void {
  const converter = new ChunkConverter();
  return (part) => {
    const chunk = converter.toChunk(part);
    if (chunk) write(part.type === 'tool-result' ? Object.assign(chunk, keptWithResult(part)) : chunk);
  };
}

/** Turns one loop's parts into UI chunks. Opening and closing the stream is up to the caller. */
export class ChunkConverter {
  // A call keeps the kind of part that it started as, even when its input turns out not to have the tool's type.
  #dynamicCalls: Set<string> | undefined;
  #invalidCall: CallPart | undefined;

  toChunk(part: StreamPart): UIMessageChunk | undefined {
    switch (part.type) {
      case 'text-delta':
      case 'reasoning-delta': {
        const { type, id, text: delta, providerMetadata } = part;
        return providerMetadata ? { type, id, delta, providerMetadata } : { type, id, delta };
      }
      case 'tool-input-delta':
        return { type: part.type, toolCallId: part.id, inputTextDelta: part.delta };
      case 'tool-input-start': {
        const { id: toolCallId, ...fields } = part;
        if (part.dynamic) (this.#dynamicCalls ??= new Set()).add(toolCallId);
        return { toolCallId, ...fields };
      }
      case 'tool-call':
        if (!part.invalid) return compact({ type: 'tool-input-available', ...this.#inputFields(part) });
        this.#invalidCall = part;
        return undefined;
      case 'tool-result': {
        const { output, preliminary, dynamic } = part;
        return compact({ type: 'tool-output-available', ...callFields(part), dynamic, output, preliminary });
      }
      case 'tool-error':
        return this.#errorChunk(part);
      case 'tool-output-denied':
        return { type: part.type, toolCallId: part.toolCallId };
      case 'tool-approval-request': {
        const { toolCall: _call, descriptor: approvalDescriptor, ...request } = part;
        return compact({ ...request, approvalDescriptor });
      }
      case 'tool-approval-response': {
        const { toolCall: _call, ...response } = part;
        return response;
      }
      case 'source':
        return sourceChunk(part);
      case 'custom':
        // Every Anthropic reply has this part. Nothing reads it back, and clients before AI SDK 7 fail on it.
        return part.kind === 'anthropic.message_start' ? undefined : part;
      case AGENT_CHUNK:
        return part.data as UIMessageChunk;
      case 'finish-step':
        return { type: part.type };
      case 'tool-input-end':
      case 'start':
      case 'finish':
      case 'abort':
      case 'error':
        return undefined;
      default:
        return part;
    }
  }

  #inputFields(call: CallPart): Omit<CallPart, 'type' | 'invalid'> {
    const { toolCallId, toolName, input, title } = call;
    const dynamic = this.#dynamicCalls?.has(toolCallId) || undefined;
    return { toolName, input, title, dynamic, ...callFields(call) };
  }

  #errorChunk(part: ToolErrorPart): UIMessageChunk {
    const { errorText, dynamic } = part;
    const invalidCall = this.#invalidCall;
    if (invalidCall?.toolCallId !== part.toolCallId) {
      return compact({ type: 'tool-output-error', ...callFields(part), dynamic, errorText });
    }
    const toolMetadata = part.toolMetadata ?? invalidCall.toolMetadata;
    return compact({ type: 'tool-input-error', ...this.#inputFields(invalidCall), toolMetadata, errorText });
  }
}
