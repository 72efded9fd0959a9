import { totalUsage } from '../model/usage.js';
import type { OwedCalls } from './call.js';
import type { LoopInput, LoopMessages } from './loop-input.js';
import type { Loop } from './loop.js';
import { nextStep, type StepState } from './next-step.js';
import type { ContentPart } from './parts.js';
import { reportWarnings } from './report-warnings.js';
import { sortContent, type FinishEvent, type ResponseMessage, type StepResult } from './results.js';
import { resumeCalls } from './resume-calls.js';
import { checkSettings, DEFAULTS } from './settings.js';
import type { FinishedStep } from './take-step.js';
import { traced } from './telemetry.js';
import { toResponseMessages } from './to-response-messages.js';

/** What a loop has produced so far. */
interface Progress {
  /** The results of calls that were decided before the loop began. */
  resumed: ContentPart[];
  owed: OwedCalls;
  steps: StepResult[];
  responseMessages: ResponseMessage[];
  maxStepsReached: boolean;
}

/** Calls one of the app's observers, whose failure is not the loop's. */
async function observe<Event>(
  loop: Loop,
  observer: ((event: Event) => unknown) | undefined,
  event: Event,
): Promise<void> {
  try {
    await observer?.(event);
  } catch (error) {
    loop.report({ error });
  }
}

async function shouldStop(loop: Loop, steps: StepResult[]): Promise<boolean> {
  for (const condition of [loop.settings.stopWhen ?? []].flat()) {
    if (await loop.unlessHalted(condition({ steps }))) return true;
  }
  return false;
}

/** Settles the calls that the loop begins with. Gives what its steps share, if the model can be called after that. */
async function resume(
  loop: Loop,
  readInput: () => Promise<LoopInput>,
  { owed, resumed, steps, responseMessages }: Progress,
): Promise<StepState | undefined> {
  const { history, messages, isWaiting } = await loop.unlessHalted(readInput());
  const lastStep = history.messages.findLastIndex(({ role }) => role === 'assistant');
  const scope = { loop, owed, content: resumed, messages: history.messages.slice(0, lastStep) };
  try {
    return (await resumeCalls(scope, history)) && !isWaiting ? { messages, owed, steps } : undefined;
  } finally {
    const calls = [...history.decided.map(({ call }) => call), ...(history.agents ?? [])];
    const results = toResponseMessages(scope.content, loop.settings, calls);
    responseMessages.push(...results);
    messages.addResults(results);
  }
}

/** Keeps what a step has produced. Gives whether another is to follow. */
async function keepStep(loop: Loop, step: FinishedStep, messages: LoopMessages, progress: Progress): Promise<boolean> {
  const { steps, responseMessages } = progress;
  reportWarnings(loop, step.result, steps.at(-1));
  steps.push(step.result);
  const added = toResponseMessages(step.result.content, loop.settings);
  responseMessages.push(...added);
  messages.addStep(added, step.result);
  if (loop.settings.onStepFinish) {
    await loop.unlessHalted(observe(loop, loop.settings.onStepFinish, { ...step.result, ...loop.origin }));
  }

  if (loop.halt || !step.canContinue || (await shouldStop(loop, [...steps]))) return false;
  progress.maxStepsReached = steps.length >= (loop.settings.maxSteps ?? DEFAULTS.maxSteps);
  return !progress.maxStepsReached;
}

function finishEvent(loop: Loop, { resumed, steps, responseMessages, maxStepsReached }: Progress): FinishEvent {
  const last = steps.at(-1);
  const haltReason = loop.halt?.outcome === 'aborted' ? 'interrupted' : 'error';
  return {
    text: last?.text ?? '',
    steps,
    finishReason: loop.halt ? haltReason : (last?.finishReason ?? 'tool-calls'),
    maxStepsReached,
    responseMessages,
    usage: totalUsage(loop.usage),
    warnings: steps.flatMap(({ warnings }) => warnings),
    outcome: 'finished',
    ...sortContent([...resumed, ...steps.flatMap(({ content }) => content)]),
    ...loop.halt,
    ...loop.origin,
  };
}

/** The one tool loop. It never rejects: the event that it resolves to says how the loop ended. */
export function driveLoop(loop: Loop, readInput: () => Promise<LoopInput>): Promise<FinishEvent> {
  return traced(loop.settings.telemetry, 'toolchat.run', async (span) => {
    const progress: Progress = {
      resumed: [],
      owed: new Map(),
      steps: [],
      responseMessages: [],
      maxStepsReached: false,
    };

    try {
      checkSettings(loop.settings);
      loop.setTimer('totalMs');
      const state = await resume(loop, readInput, progress);
      while (state && !loop.halt) {
        loop.setTimer('stepMs');
        const step = await nextStep(loop, state);
        loop.clearTimer('stepMs');
        if (!(await keepStep(loop, step, state.messages, progress))) break;
      }
    } catch (error) {
      loop.stop('failed', error);
    }
    loop.close();

    const event = finishEvent(loop, progress);
    span?.set({ 'gen_ai.conversation.id': loop.environment.host?.threadId, 'toolchat.outcome': event.outcome });
    // Tokens are on the steps alone, so that a sum over all spans is right.
    span?.set({ 'gen_ai.response.finish_reasons': [event.finishReason] });
    if (event.outcome === 'failed') {
      span?.fail(event.error);
      // `generateText` throws it, so logging it as well would be noise.
      if (loop.environment.emit || loop.settings.onError) loop.report({ error: event.error });
    }
    await observe(loop, loop.settings.onFinish, event);
    return event;
  });
}
