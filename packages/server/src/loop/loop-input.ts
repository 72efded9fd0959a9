import type { Awaitable, ModelMessage } from '#core';
import type { PairedHistory } from '../prompt/pair-calls.js';
import type { RefusedFile } from './refused-files.js';
import type { ResponseMessage, StepResult } from './results.js';

/** What the model is to read. Only a stored thread has the optional methods. */
export interface LoopMessages {
  /** The messages for the next step. */
  read(): Awaitable<ModelMessage[]>;
  /** Takes the results of the calls that the loop began with. */
  addResults(messages: ResponseMessage[]): void;
  addStep(messages: ResponseMessage[], step: StepResult): void;
  /** Shortens the messages after the provider has refused them as too long. Gives whether it could. */
  makeRoom?(refusal: unknown): Promise<boolean>;
  /** Whether such a refusal is due to the person's newest message alone. */
  isNewestTooLong?(refusal: unknown): boolean;
  /** Hears which files had to be left out, and the messages that were sent without them. */
  leaveOut?(files: RefusedFile[], sent: ModelMessage[]): void;
}

/** What a loop begins with. */
export interface LoopInput {
  /** The messages so far, and the calls in them that are open. */
  history: PairedHistory;
  messages: LoopMessages;
  /** Other calls wait for somebody, so the model cannot be called. */
  isWaiting?: boolean;
}

/** Messages that nothing stores or shortens. */
export class GrowingList implements LoopMessages {
  readonly #messages: ModelMessage[];

  constructor(initial: ModelMessage[]) {
    this.#messages = [...initial];
  }

  read(): ModelMessage[] {
    return [...this.#messages];
  }

  addResults(added: ModelMessage[]): void {
    this.#messages.push(...added);
  }

  addStep(added: ModelMessage[]): void {
    this.#messages.push(...added);
  }
}
