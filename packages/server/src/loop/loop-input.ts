import type { Awaitable, ModelMessage } from '#core';
import type { PairedHistory } from '../prompt/pair-calls.js';
import type { ResponseMessage, StepResult } from './results.js';

/** What the model is to read. The loop adds to it, and never changes what is there. */
export interface LoopMessages {
  /** The messages for the next step. */
  read(): Awaitable<ModelMessage[]>;
  /** Takes the results of the calls that the loop began with. */
  addResults(messages: ResponseMessage[]): void;
  addStep(messages: ResponseMessage[], step: StepResult): void;
}

/** What a loop begins with. */
export interface LoopInput {
  /** The messages so far, and the calls in them that are open. */
  history: PairedHistory;
  messages: LoopMessages;
  /** Other calls wait for somebody, so the model cannot be called. */
  isWaiting?: boolean;
}
