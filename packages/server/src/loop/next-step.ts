import { compact, RunError, type ModelMessage } from '#core';
import { failureCode, fieldsOf } from '../model/failure.js';
import type { Warning } from '../model/language-model.js';
import { pairCalls } from '../prompt/pair-calls.js';
import type { OwedCalls } from './call.js';
import type { LoopMessages } from './loop-input.js';
import type { Loop } from './loop.js';
import { RefusedFiles } from './refused-files.js';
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
  /** Present once the provider has refused a request. */
  files?: RefusedFiles;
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

function withoutRefusedFiles(input: StepInput, files: RefusedFiles): StepInput {
  const messages = files.apply(input.messages);
  return messages === input.messages
    ? input
    : { ...input, messages, warnings: files.isLeavingOut ? [FILES_LEFT_OUT] : [] };
}

/** The provider has refused the prompt as over the model's window, or the request as over its own limit. */
function isTooLarge(error: unknown): boolean {
  return failureCode(error) === 'thread_too_long' || fieldsOf(error).statusCode === 413;
}

/** Changes what the model is sent after a refusal, and gives what it changed, if anything could help. */
async function mend(
  error: unknown,
  sent: StepInput,
  messages: LoopMessages,
  files: RefusedFiles,
): Promise<'files' | 'thread' | undefined> {
  // A summary does more for a full window than dropping files would, and less for a body that is too large.
  if (failureCode(error) === 'thread_too_long' && !files.hasSuspects) {
    if (await files.leaveOutOversized(sent.settings, sent.messages)) return 'files';
    if (await messages.makeRoom?.(error)) return 'thread';
  }
  if (await files.leaveOut(error, sent.settings, sent.messages)) return 'files';
  files.acquit();
  return fieldsOf(error).statusCode === 413 && (await messages.makeRoom?.(error)) ? 'thread' : undefined;
}

/** Takes the next step. Where the provider refuses the prompt, it tries again with a summary or with fewer files. */
export async function nextStep(loop: Loop, state: StepState): Promise<FinishedStep> {
  const { messages } = state;
  let input = await prepare(loop, await messages.read(), state);
  for (;;) {
    const sent = state.files ? withoutRefusedFiles(input, state.files) : input;
    try {
      const step = await traced(loop.settings.telemetry, 'toolchat.step', (span) => takeStep(loop, sent, span));
      const refused = state.files?.confirm();
      if (refused?.length) messages.leaveOut?.(refused, sent.messages);
      return step;
    } catch (error) {
      if (loop.halt || RunError.isInstance(error)) throw error;
      const mended = await mend(error, sent, messages, (state.files ??= new RefusedFiles(loop)));
      if (mended === 'thread') input = await prepare(loop, await messages.read(), state);
      if (mended) continue;

      if (!isTooLarge(error)) loop.fail(error, failureCode(error));
      else if (messages.isNewestTooLong?.(error) ?? isLoneMessage(input.messages)) loop.fail(error, 'message_too_long');
      else loop.fail(error, 'thread_too_long');
      throw error;
    }
  }
}
