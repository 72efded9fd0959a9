import { compact, errorMessage, InvalidToolInputError, type ProviderMetadata, type ToolCallOptions } from '#core';
import { withReplayInfo } from '../prompt/replay-info.js';
import type { LanguageModel, ModelPartOf } from '../model/language-model.js';
import { isTooDeep, MAX_NESTING } from '../nesting.js';
import { Call, type CallScope } from './call.js';

type Opening = Omit<ModelPartOf<'tool-input-start'>, 'type'>;

/** A call that the model is making in this step. It gets our own id, because providers repeat or omit theirs. */
export class StreamedCall extends Call {
  /** The tool's `onInput*` callbacks so far, which run in order. */
  callbacks: Promise<unknown> | undefined;
  /** Set when the input is not JSON. */
  inputError: InvalidToolInputError | undefined;
  /** The provider's own request for approval. */
  providerRequest: ModelPartOf<'tool-approval-request'> | undefined;
  isComplete = false;
  isAnnounced = false;
  providerId: string;

  constructor(
    scope: CallScope,
    private readonly model: LanguageModel,
    opening: Opening,
    private readonly isAllowed: boolean,
  ) {
    super(scope, crypto.randomUUID(), opening);
    this.providerId = opening.id;
    this.setMetadata(opening.providerMetadata);
    scope.content.push(this.part);

    const { type: _type, toolCallId: id, input: _input, ...fields } = this.part;
    scope.loop.emit(compact({ type: 'tool-input-start', id, ...fields, inputEncoding: opening.inputEncoding }));
    const onInputStart = this.tool?.onInputStart;
    if (onInputStart) this.notify(onInputStart);
  }

  setMetadata(metadata: ProviderMetadata | undefined): void {
    const info = { provider: this.model.provider, callId: this.providerId };
    this.part.providerMetadata = withReplayInfo(metadata ?? this.part.providerMetadata, info);
  }

  addDelta({ delta, providerMetadata }: ModelPartOf<'tool-input-delta'>): void {
    if (providerMetadata) this.setMetadata(providerMetadata);
    if (delta === '') return;
    this.scope.loop.emit({ type: 'tool-input-delta', id: this.part.toolCallId, delta });
    const onInputDelta = this.tool?.onInputDelta;
    if (onInputDelta) this.notify((options) => onInputDelta({ ...options, inputTextDelta: delta }));
  }

  complete({ toolCallId, input, providerMetadata, providerExecuted }: ModelPartOf<'tool-call'>): void {
    this.isComplete = true;
    this.providerId = toolCallId;
    this.setMetadata(providerMetadata);
    if (providerExecuted) {
      this.part.providerExecuted = true;
      this.addInfo({ answeredBy: 'provider' });
    }
    try {
      const parsed: unknown = input?.trim() ? JSON.parse(input) : {};
      if (isTooDeep(parsed)) throw new RangeError(`it is nested more than ${MAX_NESTING} levels deep`);
      this.part.input = parsed;
    } catch (error) {
      this.part.input = input;
      this.inputError = new InvalidToolInputError(this.part.toolName, `it is not usable JSON (${errorMessage(error)})`);
    }
  }

  announce(): void {
    this.isAnnounced = true;
    this.scope.loop.emit(this.part);
  }

  /** Queues a callback. One that throws fails this call, once the step is over. */
  notify(callback: (options: ToolCallOptions) => unknown): void {
    if (!this.isAllowed) return;
    this.callbacks = (this.callbacks ?? Promise.resolve()).then(async () => callback(await this.options()));
    this.callbacks.catch(() => {});
  }
}
