import { compact, type ProviderMetadata } from '#core';
import { toBase64 } from '../base64.js';
import { withReplayInfo } from '../prompt/replay-info.js';
import type { ModelPart, ModelPartOf, ResponseInfo, Warning } from '../model/language-model.js';
import type { CallScope } from './call.js';
import type { TextContent, WholePart } from './parts.js';
import type { LoopSettings } from './settings.js';
import { allowedToolNames } from '../prompt/step-request.js';
import { StreamedCall } from './streamed-call.js';

type Kind = TextContent['type'];

interface Block {
  id: string;
  content: TextContent;
}

function fileUrl({ data, mediaType }: ModelPartOf<'file' | 'reasoning-file'>): string {
  // V3 models give the bytes with no tag.
  const tagged = typeof data === 'string' || data instanceof Uint8Array ? ({ type: 'data', data } as const) : data;
  return tagged.type === 'url' ? String(tagged.url) : `data:${mediaType};base64,${toBase64(tagged.data)}`;
}

/** Turns one response of a model into content and stream parts, as it arrives. It forgives missing starts, ends and ids. */
export class StepReader {
  readonly calls: StreamedCall[] = [];
  /** Results that are still passing through `toModelOutput`. */
  readonly pending: Array<Promise<void>> = [];
  response: ResponseInfo = {};
  finish: ModelPartOf<'finish'> | undefined;
  failure: ModelPartOf<'error'> | undefined;

  // Collections are made when first needed, since most steps need only one, and a process holds thousands of readers.
  readonly #blocks: Partial<Record<Kind, Map<string, Block>>> = {};
  /** Calls whose input is streaming, by the provider's id. */
  #streaming: Map<string, StreamedCall[]> | undefined;
  /** A hosted call that waits one part, to see whether a request for approval follows it. */
  #held: StreamedCall | undefined;
  #allowedTools: ReadonlySet<string> | undefined;

  constructor(
    private readonly scope: CallScope,
    private readonly settings: LoopSettings,
    readonly warnings: Warning[],
  ) {}

  get allowedTools(): ReadonlySet<string> {
    return (this.#allowedTools ??= allowedToolNames(this.settings));
  }

  read(part: ModelPart): void {
    if (this.#held && part.type !== 'tool-approval-request') this.#release();
    switch (part.type) {
      case 'text-delta':
        return this.#addText('text', part);
      case 'reasoning-delta':
        return this.#addText('reasoning', part);
      case 'tool-input-delta':
        return this.#streaming?.get(part.id)?.at(-1)?.addDelta(part);
      case 'text-start':
      case 'reasoning-start':
        return void this.#openBlock(part.type === 'text-start' ? 'text' : 'reasoning', part);
      case 'text-end':
      case 'reasoning-end':
        return this.#closeBlock(part.type === 'text-end' ? 'text' : 'reasoning', part);
      case 'tool-input-start':
        if (part.providerExecuted && this.scope.owed.has(part.id)) return;
        this.#streaming ??= new Map();
        return void this.#streaming.set(part.id, [...(this.#streaming.get(part.id) ?? []), this.#openCall(part)]);
      case 'tool-input-end':
        return this.#endInput(part);
      case 'tool-call':
        return this.#completeCall(part);
      case 'tool-result':
        return this.#addResult(part);
      case 'tool-approval-request':
        return this.#addRequest(part);
      case 'source':
      case 'custom':
        return this.#add(part);
      case 'file':
      case 'reasoning-file': {
        const providerMetadata = part.type === 'file' ? part.providerMetadata : this.#sign(part.providerMetadata);
        return this.#add(compact({ type: part.type, mediaType: part.mediaType, url: fileUrl(part), providerMetadata }));
      }
      case 'stream-start':
        return void this.warnings.push(...part.warnings);
      case 'response-metadata':
        this.response = {
          ...this.response,
          ...compact({ id: part.id, modelId: part.modelId, timestamp: part.timestamp }),
        };
        return;
      case 'finish':
        this.finish = part;
        return;
      case 'error':
        this.failure ??= part;
    }
  }

  end(): void {
    this.#release();
    for (const kind of ['reasoning', 'text'] as const) {
      for (const id of this.#blocks[kind]?.keys() ?? []) this.#closeBlock(kind, { id });
    }
  }

  #add(part: WholePart): void {
    this.scope.content.push(part);
    this.scope.loop.emit(part);
  }

  /** Signed reasoning is only good for the model that made it. */
  #sign(metadata: ProviderMetadata | undefined): ProviderMetadata | undefined {
    const { provider, modelId } = this.settings.model;
    return metadata && withReplayInfo(metadata, { provider, modelId });
  }

  #keepMetadata({ content }: Block, metadata: ProviderMetadata | undefined): ProviderMetadata | undefined {
    if (!metadata) return undefined;
    return (content.providerMetadata = content.type === 'reasoning' ? this.#sign(metadata) : metadata);
  }

  #openBlock(kind: Kind, part: { id: string; providerMetadata?: ProviderMetadata }): Block {
    this.#closeBlock(kind, { id: part.id });
    const block: Block = { id: this.scope.loop.nextBlockId(), content: { type: kind, text: '' } };
    (this.#blocks[kind] ??= new Map()).set(part.id, block);
    this.scope.content.push(block.content);
    const providerMetadata = this.#keepMetadata(block, part.providerMetadata);
    this.scope.loop.emit(compact({ type: `${kind}-start`, id: block.id, providerMetadata }));
    return block;
  }

  #addText(kind: Kind, part: ModelPartOf<'text-delta' | 'reasoning-delta'>): void {
    const block = this.#blocks[kind]?.get(part.id) ?? this.#openBlock(kind, { id: part.id });
    const { type, delta: text } = part;
    block.content.text += text;
    const providerMetadata = this.#keepMetadata(block, part.providerMetadata);
    if (providerMetadata) this.scope.loop.emit({ type, id: block.id, text, providerMetadata });
    else if (text !== '') this.scope.loop.emit({ type, id: block.id, text });
  }

  #closeBlock(kind: Kind, part: Omit<ModelPartOf<'text-end'>, 'type'>): void {
    const block = this.#blocks[kind]?.get(part.id);
    if (!block) return;
    this.#blocks[kind]?.delete(part.id);
    const { citations } = part;
    if (citations) block.content.citations = citations;
    const providerMetadata = this.#keepMetadata(block, part.providerMetadata);
    this.scope.loop.emit(compact({ type: `${kind}-end`, id: block.id, citations, providerMetadata }));
  }

  #openCall(opening: Omit<ModelPartOf<'tool-input-start'>, 'type'>): StreamedCall {
    const call = new StreamedCall(this.scope, this.settings.model, opening, this.allowedTools.has(opening.toolName));
    this.calls.push(call);
    return call;
  }

  #endInput({ id, providerMetadata }: ModelPartOf<'tool-input-end'>): void {
    const call = this.#streaming?.get(id)?.at(-1);
    if (!call) return;
    call.setMetadata(providerMetadata);
    this.scope.loop.emit({ type: 'tool-input-end', id: call.part.toolCallId });
  }

  #takeStreaming(id: string, toolName: string): StreamedCall | undefined {
    const calls = this.#streaming?.get(id) ?? [];
    const index = calls.findIndex((call) => call.part.toolName === toolName);
    return index < 0 ? undefined : calls.splice(index, 1)[0];
  }

  #completeCall(part: ModelPartOf<'tool-call'>): void {
    const { toolCallId: id, toolName } = part;
    const { owed } = this.scope;
    const streamed = this.#takeStreaming(id, toolName) ?? this.#takeStreaming('', toolName);
    // A provider names an approved call again when it runs it.
    if (!streamed && part.providerExecuted && owed.has(id)) return;

    const call = streamed ?? this.#openCall({ ...part, id });
    call.complete(part);
    if (!call.part.providerExecuted) return;
    owed.set(id, call);
    const onInputAvailable = call.tool?.onInputAvailable;
    if (onInputAvailable) call.notify((options) => onInputAvailable({ ...options, input: call.part.input }));
    this.#release();
    if (call.part.dynamic) this.#held = call;
    else call.announce();
  }

  #release(): void {
    if (!this.#held?.providerRequest) this.#held?.announce();
    this.#held = undefined;
  }

  #addRequest(request: ModelPartOf<'tool-approval-request'>): void {
    const call = this.calls.findLast(({ providerId, isComplete }) => isComplete && providerId === request.toolCallId);
    if (!call) return;
    call.providerRequest = request;
    this.scope.owed.delete(request.toolCallId);
  }

  #addResult({ toolCallId, result, isError, preliminary, providerMetadata }: ModelPartOf<'tool-result'>): void {
    const { loop, owed } = this.scope;
    const call = owed.get(toolCallId);
    if (!call) return;
    if (preliminary) return loop.emit(call.resultPart(result, { preliminary, providerMetadata }));

    for (const [id, other] of owed) if (other === call) owed.delete(id);
    call.scope = this.scope;
    if (isError) {
      const errorText = typeof result === 'string' ? result : JSON.stringify(result);
      return call.settle(call.errorPart(result, errorText, { providerMetadata }));
    }
    // The result keeps its place in the content, which the provider needs when it reads it back.
    const part = call.resultPart(result ?? null, { providerMetadata });
    call.settle(part);
    if (call.tool?.toModelOutput) this.pending.push(call.addModelOutput(part));
  }
}
