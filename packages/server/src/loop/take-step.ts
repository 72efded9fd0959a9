import { RunError, ToolChoiceViolationError, type FinishReason, type ModelMessage } from '#core';
import { containerOf, withAnthropicOptions } from '../model/anthropic-options.js';
import { failureCode } from '../model/failure.js';
import type { Warning } from '../model/language-model.js';
import { ThinkTagReader } from '../model/think-tags.js';
import { totalUsage } from '../model/usage.js';
import { admitCalls } from './admit-calls.js';
import { callModel } from './call-model.js';
import type { CallScope, OwedCalls } from './call.js';
import { executeCalls } from './execute-calls.js';
import { StepReader } from './step-reader.js';
import { joinText, sortContent, type StepResult } from './results.js';
import { expectResult } from './resume-calls.js';
import type { Loop } from './loop.js';
import type { LoopSettings } from './settings.js';
import { withReplayInfo } from '../prompt/replay-info.js';
import { buildRequest } from '../prompt/step-request.js';
import { conventionalProvider, type TracedWork } from './telemetry.js';

/** After a step, the model is called again, or a call waits for the person, or the turn is over. */
type Next = 'continue' | 'wait' | 'end';

export interface StepInput {
  settings: LoopSettings;
  messages: ModelMessage[];
  stepNumber: number;
  owed: OwedCalls;
  /** What the step's own warnings begin with. */
  warnings?: Warning[];
}

export interface FinishedStep {
  result: StepResult;
  /** The model has something new to read, and nobody is being waited for. */
  canContinue: boolean;
}

/** Throws unless the response is whole and keeps to `toolChoice`. */
function checkResponse(reader: StepReader, scope: CallScope, settings: LoopSettings): FinishReason {
  scope.loop.signal.throwIfAborted();
  const finishReason = reader.finish?.finishReason.unified;
  if (!finishReason || finishReason === 'interrupted' || finishReason === 'error') {
    throw new RunError('model_interrupted', "The model's reply broke off before its end.");
  }

  const { toolChoice = 'auto', model } = settings;
  const called = reader.calls.map(({ part }) => part.toolName);
  const isKept =
    typeof toolChoice === 'object'
      ? called.includes(toolChoice.toolName)
      : toolChoice === 'auto' || called.length > 0 === (toolChoice === 'required');
  if (isKept) return finishReason;
  const { provider, modelId } = model;
  throw new ToolChoiceViolationError({ toolChoice, provider, modelId, finishReason, content: [...scope.content] });
}

/** Kept on the calls, which travel with the messages, because their results may come in a later request. */
function keepContainer({ finish, calls }: StepReader): void {
  const container = containerOf(finish?.providerMetadata);
  if (container) {
    for (const { part } of calls) part.providerMetadata = withReplayInfo(part.providerMetadata, { container });
  }
}

/** Ends the calls that nobody has been offered, and that now nobody will be. */
function dropUnannounced({ calls }: StepReader): void {
  for (const call of calls) {
    if (call.isAnnounced || call.isSettled) continue;
    call.markInvalid();
    call.abandon('stopped');
  }
}

/** Ends the hosted calls whose result no later step will bring. */
function dropOwed(scope: CallScope): void {
  for (const call of scope.owed.values()) {
    call.scope = scope;
    call.abandon('unknown');
  }
}

async function settleCalls({ loop, owed }: CallScope, reader: StepReader): Promise<Next> {
  const ours = reader.calls.filter((call) => call.isComplete && (!call.part.providerExecuted || call.providerRequest));
  const admitted = await admitCalls(loop, ours, reader.allowedTools);
  dropUnannounced(reader);
  const hosted = new Set(admitted.filter(({ part }) => part.providerExecuted));
  hosted.forEach(expectResult);
  await executeCalls(
    loop,
    admitted.filter((call) => call.runsHere),
  );

  if (ours.some((call) => !call.isSettled && !hosted.has(call))) return 'wait';
  const hasNews = reader.calls.some((call) => !call.part.providerExecuted || call.providerRequest);
  // Anthropic pauses a long turn of its own tools, and goes on when it is sent that turn again.
  const isPaused = reader.finish?.finishReason.raw === 'pause_turn';
  return hasNews || isPaused || expectsDeferredResult(owed) ? 'continue' : 'end';
}

function expectsDeferredResult(owed: OwedCalls): boolean {
  return [...owed.values()].some(({ tool }) => tool?.supportsDeferredResults);
}

function traceRequest(span: TracedWork, { settings, messages, stepNumber }: StepInput): void {
  span.set({
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': conventionalProvider(settings.model.provider),
    'gen_ai.request.model': settings.model.modelId,
    'toolchat.step.number': stepNumber,
  });
  span.setInput('toolchat.instructions', settings.instructions);
  span.setInput('toolchat.messages', messages);
}

/** Calls the model once, and acts on its calls. Rejects only if the model never began to reply. */
export async function takeStep(loop: Loop, input: StepInput, span: TracedWork | undefined): Promise<FinishedStep> {
  const { settings, messages, stepNumber, owed } = input;
  const { model } = settings;
  if (span) traceRequest(span, input);
  const warnings = [...(input.warnings ?? [])];
  // The request is never named here, so the prompt can be collected while the reply streams.
  const opened = await loop
    .unlessHalted(buildRequest(withAnthropicOptions(settings, messages), messages, warnings))
    .then((request) => callModel(loop, model, request));

  const scope: CallScope = { loop, owed, messages, content: [] };
  const reader = new StepReader(scope, settings, warnings);
  let next: Next = 'end';
  loop.emit({ type: 'start-step' });
  try {
    const tagReader = new ThinkTagReader(reader, model);
    try {
      await opened.readInto(tagReader);
    } finally {
      tagReader.finish();
      reader.end();
    }
    if (reader.failure) loop.fail(reader.failure.error, failureCode(reader.failure.error));
    const finishReason = checkResponse(reader, scope, settings);
    keepContainer(reader);
    if (reader.pending.length > 0) await loop.unlessHalted(Promise.all(reader.pending));
    // After any other reason, such as `length`, a call may be only part of what the model meant.
    if (finishReason === 'stop' || finishReason === 'tool-calls') next = await settleCalls(scope, reader);
  } catch (error) {
    loop.stop('failed', error);
  }
  dropUnannounced(reader);
  if (next === 'end') dropOwed(scope);

  const { finish } = reader;
  const finishReason = finish?.finishReason.unified ?? (loop.halt?.outcome === 'aborted' ? 'interrupted' : 'error');
  loop.addUsage(finish?.usage);
  const usage = totalUsage([finish?.usage]);
  loop.emit({ type: 'finish-step', finishReason, usage, warnings });
  const result: StepResult = {
    stepNumber,
    text: joinText(scope.content, 'text'),
    reasoningText: joinText(scope.content, 'reasoning'),
    finishReason,
    rawFinishReason: finish?.finishReason.raw,
    usage,
    warnings,
    model: { provider: model.provider, modelId: model.modelId },
    response: reader.response,
    providerMetadata: finish?.providerMetadata,
    ...sortContent(scope.content),
  };
  span?.setResponse(result);
  span?.setOutput('toolchat.text', result.text);
  if (loop.halt?.outcome === 'failed') span?.fail(loop.halt.error);
  return { result, canContinue: next === 'continue' };
}
