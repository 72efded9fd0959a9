import { compact, isRecord, ownValue } from '../json.js';
import { isInfoChunk, withInfo } from './message-info.js';
import { PartialJsonParser } from './partial-json.js';
import { AGENT_DATA, withAgentDelta, type AgentPart } from '../call/agent-part.js';
import { reduceToolPart } from '../call/reduce-tool-part.js';
import { isCallInfoChunk, type CallInfoChunk } from '../call/call-info-chunk.js';
import { isToolUIPart, withToolCallInfo, type AnyToolUIPart } from '../call/tool-part.js';
import type { DataChunk, TextChunk, ToolChunk, UIMessageChunk } from '../protocol/ui-chunk.js';
import type { TextUIPart, UIMessage, UIMessagePart } from './ui-message.js';

/** A tool input that is streaming in. It is parsed only when somebody asks for a snapshot. */
interface OpenInput {
  parser?: PartialJsonParser;
  unread: string;
}

function mergeMetadata(base: unknown, update: unknown): unknown {
  if (!isRecord(base) || !isRecord(update)) return update;
  const merged = Object.entries(update).map(([key, value]) => [key, mergeMetadata(ownValue(base, key), value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

export const isDataChunk = (chunk: { type: string }): chunk is DataChunk => chunk.type.startsWith('data-');

/**
 * The reducer from chunks to a message, for the browser and the server alike. A chunk costs only its own size.
 * Parts are never changed in place, so those that a chunk leaves alone keep their identity.
 */
export class MessageBuilder {
  /** Where the text and reasoning that have not ended are, by id. */
  readonly openText = { text: new Map<string, number>(), reasoning: new Map<string, number>() };
  #message: UIMessage;
  #parts: UIMessagePart[];
  #isChanged = false;
  #stepStart = 0;
  /** Where each call, approval and named data part is. */
  #positions = new Map<string, number>();
  #openInputs = new Map<string, OpenInput>();

  constructor(message: UIMessage) {
    this.#message = message;
    this.#parts = [];
    for (const part of message.parts) this.#put(part);
  }

  /** Chunk types that it does not know are skipped. */
  apply(chunk: UIMessageChunk): void {
    switch (chunk.type) {
      case 'text-delta':
      case 'text-start':
      case 'text-end':
        this.#applyText('text', chunk);
        break;
      case 'reasoning-delta':
      case 'reasoning-start':
      case 'reasoning-end':
        this.#applyText('reasoning', chunk);
        break;
      case 'tool-input-delta': {
        const input = this.#openInputs.get(chunk.toolCallId);
        if (input) input.unread += chunk.inputTextDelta;
        break;
      }
      case 'tool-input-start':
      case 'tool-input-available':
      case 'tool-input-error':
      case 'tool-approval-request':
      case 'tool-approval-response':
      case 'tool-output-available':
      case 'tool-output-error':
      case 'tool-output-denied':
        this.#applyTool(chunk);
        break;
      case 'start':
      case 'finish':
      case 'message-metadata':
        if ('messageId' in chunk && chunk.messageId) this.#message = { ...this.#message, id: chunk.messageId };
        if (chunk.messageMetadata == null) return;
        this.#message = { ...this.#message, metadata: mergeMetadata(this.#message.metadata, chunk.messageMetadata) };
        return;
      case 'start-step':
        this.#put({ type: 'step-start' });
        break;
      case 'reset-step':
        this.#resetStep();
        break;
      case 'source-url':
      case 'source-document':
      case 'file':
      case 'reasoning-file':
      case 'custom':
      case 'steering-message':
        this.#put(chunk);
        break;
      default:
        if (isInfoChunk(chunk)) {
          this.#message = withInfo(this.#message, chunk.data);
          return;
        }
        if (isCallInfoChunk(chunk)) return this.#applyCallInfo(chunk.data);
        if (isDataChunk(chunk)) this.#applyData(chunk);
        return;
    }
    this.#isChanged = true;
  }

  /** The message so far. It is the same object until another chunk changes it. */
  snapshot(): UIMessage {
    if (this.#isChanged) {
      for (const toolCallId of this.#openInputs.keys()) this.#readInput(toolCallId);
      this.#message = { ...this.#message, parts: this.#parts.slice() };
      this.#isChanged = false;
    }
    return this.#message;
  }

  /** A call, by its own id or by that of its approval. */
  call(id: string, kind: 'call' | 'approval' = 'call'): AnyToolUIPart | undefined {
    return this.#parts[this.#positions.get(`${kind}:${id}`) ?? -1] as AnyToolUIPart | undefined;
  }

  /** The call that a chunk is about, if it is about one. */
  callOf(chunk: UIMessageChunk): AnyToolUIPart | undefined {
    if (isCallInfoChunk(chunk)) return this.call(chunk.data.toolCallId);
    if ('toolCallId' in chunk) return this.call(chunk.toolCallId);
    return 'approvalId' in chunk ? this.call(chunk.approvalId, 'approval') : undefined;
  }

  #put(part: UIMessagePart, position = this.#parts.length): void {
    this.#parts[position] = part;
    if (part.type === 'step-start') this.#stepStart = position + 1;
    else if (isDataChunk(part)) {
      if (part.id !== undefined) this.#positions.set(dataKey(part), position);
    } else if (isToolUIPart(part)) {
      this.#positions.set(`call:${part.toolCallId}`, position);
      if (part.approval) this.#positions.set(`approval:${part.approval.id}`, position);
    }
  }

  #applyText(kind: 'text' | 'reasoning', chunk: TextChunk): void {
    const open = this.openText[kind];
    let position = open.get(chunk.id);
    const isDelta = 'delta' in chunk;
    const isEnd = !isDelta && chunk.type.endsWith('-end');
    if (position === undefined || (!isDelta && !isEnd)) {
      if (isEnd) return;
      position = this.#parts.length;
      open.set(chunk.id, position);
      this.#put({ type: kind, ...(kind === 'reasoning' && { id: chunk.id }), text: '', state: 'streaming' });
    }

    const part = { ...(this.#parts[position] as TextUIPart) };
    if (isDelta) part.text += chunk.delta;
    if (chunk.providerMetadata) part.providerMetadata = chunk.providerMetadata;
    if (isEnd) {
      part.state = 'done';
      if ('citations' in chunk && chunk.citations) part.citations = chunk.citations;
      open.delete(chunk.id);
    }
    this.#parts[position] = part;
  }

  #applyTool(chunk: Exclude<ToolChunk, { type: 'tool-input-delta' }>): void {
    const key = 'toolCallId' in chunk ? `call:${chunk.toolCallId}` : `approval:${chunk.approvalId}`;
    let position = this.#positions.get(key) ?? -1;
    if ('toolName' in chunk) {
      // Some providers use an id again in the next step, for another call.
      if (position < this.#stepStart) position = this.#parts.length;
      else if (chunk.type === 'tool-input-error') this.#readInput(chunk.toolCallId);
    } else if ('toolCallId' in chunk) this.#readInput(chunk.toolCallId);

    const part = reduceToolPart(this.#parts[position] as AnyToolUIPart | undefined, chunk);
    if (!part) return;
    this.#put(part, position);
    if (part.state !== 'input-streaming') this.#openInputs.delete(part.toolCallId);
    else this.#openInputs.set(part.toolCallId, { unread: '' });
  }

  #applyData(chunk: DataChunk): void {
    const { type, id, data } = chunk;
    const position = this.#positions.get(dataKey(chunk));
    if (!chunk.transient) this.#put(compact({ type, id, data }), position);
    else if (type !== AGENT_DATA || position === undefined) return;
    else this.#parts[position] = withAgentDelta(this.#parts[position] as AgentPart<TextUIPart>, data as string);
    this.#isChanged = true;
  }

  #applyCallInfo({ toolCallId, info }: CallInfoChunk['data']): void {
    const part = this.call(toolCallId);
    if (!part) return;
    this.#put({ ...part, toolMetadata: withToolCallInfo(part, info) }, this.#positions.get(`call:${toolCallId}`));
    this.#isChanged = true;
  }

  #readInput(toolCallId: string): void {
    const open = this.#openInputs.get(toolCallId);
    const part = this.call(toolCallId);
    if (!open?.unread || part?.state !== 'input-streaming') return;

    const rawInput = (part.rawInput ?? '') + open.unread;
    const isText = part.inputEncoding === 'text';
    const parser = (open.parser ??= new PartialJsonParser());
    if (!isText) parser.push(open.unread);
    open.unread = '';
    const input = isText ? rawInput : parser.snapshot();
    this.#put(compact({ ...part, rawInput, input }), this.#positions.get(`call:${toolCallId}`));
  }

  #resetStep(): void {
    const kept = this.#parts.splice(0).slice(0, this.#stepStart);
    for (const index of [this.#positions, this.#openInputs, ...Object.values(this.openText)]) index.clear();
    for (const part of kept) this.#put(part);
  }
}

function dataKey({ type, id }: DataChunk): string {
  return JSON.stringify([type, id]);
}

/** A finished message after some more chunks. */
export function applyChunks(message: UIMessage, chunks: UIMessageChunk[]): UIMessage {
  if (chunks.length === 0) return message;
  const builder = new MessageBuilder(message);
  for (const chunk of chunks) builder.apply(chunk);
  return builder.snapshot();
}
