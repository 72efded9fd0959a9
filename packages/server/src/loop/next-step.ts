import { compact, RunError, type ModelMessage } from '#core';
import { failureCode, fieldsOf } from '../model/failure.js';
import type { Warning } from '../model/language-model.js';
import { pairCalls } from '../prompt/pair-calls.js';
import type { OwedCalls } from './call.js';
import type { LoopMessages } from './loop-input.js';
import type { Loop } from './loop.js';
import type { RefusedFiles } from './refused-files.js';
import type { StepResult } from './results.js';
import { checkForeignOptions, checkModel } from './settings.js';
import type { StepMessage } from './step-message.js';
import { takeStep, type FinishedStep, type StepInput } from './take-step.js';
import { traced } from './telemetry.js';

const FILES_LEFT_OUT: Warning = {
  type: 'compatibility',
  feature: 'file parts',
  details: 'The model refused the request, so it was sent again with notes in place of some files.',
};

/** What the steps of one loop share. */
export interface StepState {
  messages: LoopMessages;
  files: RefusedFiles;
  owed: OwedCalls;
  steps: StepResult[];
}

/** The settings and messages for one step, after `prepareStep`. */
async function prepare(loop: Loop, messages: ModelMessage[], { steps, owed }: StepState): Promise<StepInput> {
  const stepNumber = steps.length;
  const { prepareStep, model } = loop.settings;
  if (!prepareStep) return { settings: loop.settings, messages, stepNumber, owed };

  const step = { stepNumber, steps: [...steps], messages: messages as StepMessage[], model, ...loop.origin };
  const { messages: replaced, providerOptions, ...changes } = (await loop.unlessHalted(prepareStep(step))) ?? {};
  const settings = { ...loop.settings, ...compact(changes) };
  // Merged by provider, so that setting one option does not drop an allow list.
  for (const [name, options] of Object.entries(providerOptions ?? {})) {
    settings.providerOptions = {
      ...settings.providerOptions,
      [name]: { ...settings.providerOptions?.[name], ...options },
    };
  }
  checkForeignOptions(changes);
  checkModel(settings.model);
  return { settings, messages: replaced ? pairCalls(replaced as ModelMessage[]).messages : messages, stepNumber, owed };
}

function isLoneMessage(messages: ModelMessage[]): boolean {
  return messages.filter(({ role }) => role !== 'system').length === 1;
}

/** Takes the next step. Where the provider refuses the prompt, it tries again with a summary or with fewer files. */
export async function nextStep(loop: Loop, state: StepState): Promise<FinishedStep> {
  const { messages, files } = state;
  const prepareInput = async (): Promise<StepInput> => prepare(loop, await messages.read(), state);
  let input = await prepareInput();
  for (;;) {
    const attempt = {
      ...input,
      messages: files.apply(input.messages),
      warnings: files.hasSuspects ? [FILES_LEFT_OUT] : [],
    };
    try {
      const step = await traced(loop.settings.telemetry, 'toolchat.step', (span) => takeStep(loop, attempt, span));
      const refused = files.confirm();
      if (refused.length > 0) messages.leaveOut?.(refused, attempt.messages);
      return step;
    } catch (error) {
      if (loop.halt || RunError.isInstance(error)) throw error;
      const code = failureCode(error);
      const isOverWindow = code === 'thread_too_long';
      const hasRoom = isOverWindow && !files.hasSuspects && (await messages.makeRoom?.(error));
      if (!hasRoom && (await files.leaveOut(error, attempt.settings, attempt.messages))) continue;

      files.acquit();
      // A body can be too large with no file in it, and then only a shorter thread helps.
      const isOverBodyLimit = !isOverWindow && fieldsOf(error).statusCode === 413;
      if (hasRoom || (isOverBodyLimit && (await messages.makeRoom?.(error)))) {
        input = await prepareInput();
        continue;
      }
      if (!isOverWindow && !isOverBodyLimit) loop.fail(error, code);
      else
        loop.fail(
          error,
          (messages.isNewestTooLong?.(error) ?? isLoneMessage(input.messages)) ? 'message_too_long' : 'thread_too_long',
        );
      throw error;
    }
  }
}
