import type { InspectedCall, InspectedStep } from '#core';
import type { CallPart, StreamPart } from '../loop/parts.js';
import type { LanguageModel, ModelRequest } from '../model/language-model.js';
import type { ThreadKey } from '../store/chat-store.js';
import { clip, describeError, describeRequest, describeValue, MAX_VALUE_LENGTH } from './describe.js';
import type { ReplyKey, StepLog } from './step-log.js';

const since = (start: number): number => Math.round(performance.now() - start);

/** Writes what one loop does into the inspector's log. */
export class StepRecorder {
  #step: InspectedStep | undefined;
  #startedAt = 0;
  #lastError: unknown;
  readonly #toolStarts = new Map<string, number>();

  constructor(
    private readonly log: StepLog,
    private readonly reply: ReplyKey,
    private readonly agentPath: string[] | undefined,
  ) {}

  readonly request = ({ provider, modelId }: LanguageModel, request: ModelRequest): void => {
    this.#lastError = undefined;
    this.#begin(`${provider} ${modelId}`, describeRequest(request));
  };

  toolStarted(toolCallId: string): void {
    this.#toolStarts.set(toolCallId, performance.now());
  }

  error(error: unknown, toolCallId?: string): void {
    if (toolCallId !== undefined) return this.#changeCall(toolCallId, { error: describeError(error) });
    // A failed request is told of when it fails, and again if it ends the loop.
    if (error === this.#lastError) return;
    this.#lastError = error;
    const step = this.#step ?? this.#begin('', undefined);
    const text = describeError(error);
    step.errors.push(text);
    this.log.charge(step, text.length);
  }

  /** Notes the time of the step that is under way. */
  endStep(): void {
    if (this.#step) this.#step.durationMs ??= since(this.#startedAt);
  }

  part(part: StreamPart): void {
    switch (part.type) {
      case 'text-delta':
        return this.#addOutput('text', part.text);
      case 'reasoning-delta':
        return this.#addOutput('reasoning', part.text);
      case 'tool-input-start':
        return this.#addOutput('text', '');
      case 'tool-call':
        return this.#addCall(part);
      case 'tool-approval-request':
        return this.#changeCall(part.toolCallId, {
          verdict: part.isAutomatic ? 'approved' : 'user-approval',
          reason: part.reason && clip(part.reason),
        });
      case 'tool-approval-response':
        return part.approved ? undefined : this.#changeCall(part.toolCall.toolCallId, { verdict: 'denied' });
      case 'tool-result':
        if (part.preliminary) return;
        return this.#endCall(part.toolCallId, { input: describeValue(part.input), output: describeValue(part.output) });
      case 'tool-error':
        return this.#endCall(part.toolCallId, { error: describeError(part.error), errorText: clip(part.errorText) });
      case 'finish-step':
        return this.#finish(part);
    }
  }

  #begin(model: string, request: InspectedStep['request']): InspectedStep {
    this.endStep();
    this.#step = this.log.add(this.reply, { model, agentPath: this.agentPath, request });
    this.#startedAt = performance.now();
    return this.#step;
  }

  #addOutput(field: 'text' | 'reasoning', delta: string): void {
    const step = this.#step;
    if (!step) return;
    step.firstOutputMs ??= since(this.#startedAt);
    if (step[field].length > MAX_VALUE_LENGTH) return;
    step[field] = clip(step[field] + delta);
    this.log.charge(step, Math.min(delta.length, MAX_VALUE_LENGTH));
  }

  #addCall({ toolCallId, toolName, input, invalid }: CallPart): void {
    const calls = this.#step?.calls;
    if (calls?.every((call) => call.toolCallId !== toolCallId)) calls.push({ toolCallId, toolName, input: '' });
    this.#changeCall(toolCallId, { input: describeValue(input), verdict: invalid ? undefined : 'not-applicable' });
  }

  #endCall(toolCallId: string, change: Partial<InspectedCall>): void {
    const start = this.#toolStarts.get(toolCallId);
    this.#changeCall(toolCallId, { ...change, durationMs: start === undefined ? undefined : since(start) });
  }

  /** A call that waited for approval belongs to a step of an earlier loop. */
  #changeCall(toolCallId: string, change: Partial<InspectedCall>): void {
    const isIt = (call: InspectedCall): boolean => call.toolCallId === toolCallId;
    const step = this.log.stepsOf(this.reply).findLast(({ calls }) => calls.some(isIt));
    const call = step?.calls.find(isIt);
    if (!step || !call) return;
    Object.assign(call, change);
    this.log.charge(step, JSON.stringify(change).length);
  }

  #finish({ finishReason, usage }: Extract<StreamPart, { type: 'finish-step' }>): void {
    if (!this.#step) return;
    this.endStep();
    this.#step.finishReason = finishReason;
    this.#step.tokens = {
      input: usage.inputTokens,
      cached: usage.inputTokenDetails.cacheReadTokens,
      output: usage.outputTokens,
      reasoning: usage.outputTokenDetails.reasoningTokens,
    };
  }
}

/** What makes the recorder for each loop of a reply, if the inspector is on. */
export function recorderOf(
  log: StepLog | undefined,
  { owner, id }: ThreadKey,
  messageId: string,
): ((agentPath: string[] | undefined) => StepRecorder) | undefined {
  return log && ((agentPath) => new StepRecorder(log, { owner, id, messageId }, agentPath));
}
