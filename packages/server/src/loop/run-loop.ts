import { compact, type ModelMessage } from '#core';
import { pairCalls } from '../prompt/pair-calls.js';
import type { ModelUsage } from '../model/language-model.js';
import { totalUsage } from '../model/usage.js';
import type { ContentPart } from './parts.js';
import { sortContent, type FinishEvent, type ResponseMessage, type StepResult } from './results.js';
import { resumeCalls } from './resume-calls.js';
import { runStep, type StepInput } from './run-step.js';
import type { Run } from './run.js';
import { checkModel, checkSettings, DEFAULTS } from './settings.js';
import { traced } from './telemetry.js';
import { toResponseMessages } from './to-response-messages.js';

export interface LoopInput {
  messages: ModelMessage[];
  /** The last message has calls that wait for someone, so the model cannot be called. */
  isWaiting?: boolean;
}

/** What a run has produced so far. */
interface Progress {
  /** The results of calls that were decided before the run began. */
  resumed: ContentPart[];
  steps: StepResult[];
  usage: Array<ModelUsage | undefined>;
  responseMessages: ResponseMessage[];
  maxStepsReached: boolean;
}

/** Calls one of the app's observers, whose failure is not the run's. */
async function observe<Event>(
  run: Run,
  observer: ((event: Event) => unknown) | undefined,
  event: Event,
): Promise<void> {
  try {
    await observer?.(event);
  } catch (error) {
    run.report({ error });
  }
}

/** The settings and messages for one step, after `prepareStep`. */
async function prepare(run: Run, messages: ModelMessage[], steps: StepResult[]): Promise<StepInput> {
  const stepNumber = steps.length;
  const { prepareStep, model } = run.settings;
  if (!prepareStep) return { settings: run.settings, messages, stepNumber };

  const prepared = await run.unlessHalted(prepareStep({ stepNumber, steps: [...steps], messages, model }));
  const { messages: replaced, providerOptions, ...changes } = prepared ?? {};
  const settings = { ...run.settings, ...compact(changes) };
  // Merged by provider, so that setting one option does not drop an allow list.
  for (const [name, options] of Object.entries(providerOptions ?? {})) {
    settings.providerOptions = {
      ...settings.providerOptions,
      [name]: { ...settings.providerOptions?.[name], ...options },
    };
  }
  checkModel(settings.model);
  return { settings, messages: replaced ? pairCalls(replaced).messages : messages, stepNumber };
}

async function shouldStop(run: Run, steps: StepResult[]): Promise<boolean> {
  for (const condition of [run.settings.stopWhen ?? []].flat()) {
    if (await run.unlessHalted(condition({ steps }))) return true;
  }
  return false;
}

/** Settles the calls that the messages end with. Gives the history, or `undefined` if a call is still open. */
async function resume(run: Run, input: LoopInput, progress: Progress): Promise<ModelMessage[] | undefined> {
  const history = pairCalls(input.messages);
  const lastStep = history.messages.findLastIndex(({ role }) => role === 'assistant');
  const scope = { run, content: progress.resumed, messages: history.messages.slice(0, lastStep) };
  try {
    return (await resumeCalls(scope, history)) && !input.isWaiting ? history.messages : undefined;
  } finally {
    progress.responseMessages.push(
      ...toResponseMessages(
        scope.content,
        history.decided.map(({ call }) => call),
      ),
    );
  }
}

async function advance(run: Run, history: ModelMessage[], progress: Progress): Promise<void> {
  const { steps, responseMessages } = progress;
  while (!run.halt) {
    run.setTimer('stepMs');
    const input = await prepare(run, [...history, ...responseMessages], steps);
    const step = await traced(run.settings.telemetry, 'toolchat.step', (span) => runStep(run, input, span));
    run.clearTimer('stepMs');
    steps.push(step.result);
    progress.usage.push(step.usage);
    responseMessages.push(...toResponseMessages(step.result.content));
    if (run.settings.onStepFinish) await run.unlessHalted(observe(run, run.settings.onStepFinish, step.result));

    if (run.halt || !step.canContinue || (await shouldStop(run, [...steps]))) return;
    progress.maxStepsReached = steps.length >= (run.settings.maxSteps ?? DEFAULTS.maxSteps);
    if (progress.maxStepsReached) return;
  }
}

function summarize(run: Run, { resumed, steps, usage, responseMessages, maxStepsReached }: Progress): FinishEvent {
  const last = steps.at(-1);
  const haltReason = run.halt?.outcome === 'aborted' ? 'interrupted' : 'error';
  return {
    text: last?.text ?? '',
    steps,
    finishReason: run.halt ? haltReason : (last?.finishReason ?? 'tool-calls'),
    maxStepsReached,
    responseMessages,
    usage: totalUsage(usage),
    warnings: steps.flatMap(({ warnings }) => warnings),
    outcome: 'finished',
    ...sortContent([...resumed, ...steps.flatMap(({ content }) => content)]),
    ...run.halt,
  };
}

/** The one tool loop. It never rejects: the event that it resolves to says how the run ended. */
export function runLoop(run: Run, readInput: () => Promise<LoopInput>): Promise<FinishEvent> {
  return traced(run.settings.telemetry, 'toolchat.run', async (span) => {
    const progress: Progress = { resumed: [], steps: [], usage: [], responseMessages: [], maxStepsReached: false };

    try {
      checkSettings(run.settings);
      run.setTimer('totalMs');
      const history = await run.unlessHalted(readInput()).then((input) => resume(run, input, progress));
      if (history) await advance(run, history, progress);
    } catch (error) {
      run.stop('failed', error);
    }
    run.close();

    const event = summarize(run, progress);
    span?.set({ 'gen_ai.conversation.id': run.environment.host?.threadId, 'toolchat.outcome': event.outcome });
    span?.setReply(event);
    if (event.outcome === 'failed') {
      span?.fail(event.error);
      // `generateText` throws it, so logging it as well would be noise.
      if (run.environment.emit || run.settings.onError) run.report({ error: event.error });
    }
    await observe(run, run.settings.onFinish, event);
    return event;
  });
}
