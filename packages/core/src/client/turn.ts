import { asChatError, ChatError } from '../errors.js';
import { inTime } from '../protocol/request.js';
import type { RequestOptions } from '../protocol/transport.js';
import type { Answer } from '../protocol/wire.js';
import { BrowserCalls } from './browser-calls.js';
import type { Conversation } from './conversation.js';
import { notify } from './notify.js';
import { Requests } from './requests.js';

const MAX_ROUNDS = 20;
const STOP_TIMEOUT_MS = 5000;
/** An answer that comes sooner than this after a response is a program's, and counts as a round. */
const HUMAN_DELAY_MS = 500;

/**
 * The one state machine that moves a chat on. Actions only change the conversation and call `drive`,
 * which takes one step at a time. So there is never a second request, and app code never runs under a lock.
 */
export class Turn {
  readonly calls: BrowserCalls;
  readonly requests: Requests;
  /** Called each time that there is nothing left to do. */
  onIdle: (() => void) | undefined;

  #waiting: Array<() => void> = [];
  #isDriving = false;
  #isDirty = false;
  #mustSend = false;
  #rounds = 0;
  #stopTimer: ReturnType<typeof setTimeout> | undefined;
  #reportedError: ChatError | undefined;

  constructor(private readonly conversation: Conversation) {
    this.calls = new BrowserCalls(conversation, {
      handler: () => this.requests.handler,
      answer: (answer) => this.answer(answer),
      onClaimLost: () => void this.sync(),
      onChange: (error) => void (error ? this.fail(error) : this.drive()),
    });
    this.requests = new Requests(conversation, this.calls);
  }

  /** Acts on what has changed. Resolves once the chat is at rest. */
  drive(): Promise<void> {
    const { conversation, requests } = this;
    const isToolRunning = conversation.runningHere.length > 0;
    if (isToolRunning) conversation.status = 'streaming';
    else if (!requests.isStreaming && !requests.isStopping && !conversation.error) {
      if (conversation.answers.length === 0) conversation.unsent ??= conversation.queue.shift();
      if (conversation.unsent) conversation.status = 'submitted';
    }

    // The caller may be a browser tool, which the turn is waiting for.
    const mayWait = !isToolRunning || requests.isStopping;
    const atRest = new Promise<void>((resolve) => (mayWait ? this.#waiting.push(resolve) : resolve()));
    this.#isDirty = true;
    if (!this.#isDriving) void this.#loop();
    conversation.publisher.now();
    return atRest;
  }

  sync(): Promise<void> {
    this.requests.wantsSync = true;
    return this.drive();
  }

  fail(error: unknown): Promise<void> {
    this.conversation.error = asChatError(error);
    return this.drive();
  }

  /** Takes up whatever an error has held back. With options, the answers so far are sent whatever the rule says. */
  resume(sendWith?: RequestOptions): Promise<void> {
    this.conversation.error = undefined;
    this.#rounds = 0;
    if (sendWith) {
      this.requests.options = { ...this.requests.options, ...sendWith };
      this.#mustSend = true;
    }
    return this.drive();
  }

  answer(answer: Answer): void {
    const { conversation, requests, calls } = this;
    const toolCallId = 'toolCallId' in answer ? answer.toolCallId : '';
    const isByTool = conversation.runningHere.includes(toolCallId);
    if (isByTool && requests.isStopping) return;
    if (!isByTool && Date.now() - requests.respondedAt > HUMAN_DELAY_MS) this.#rounds = 0;
    calls.markAnswered(toolCallId);

    const part = conversation.addAnswer(answer);
    if (part) {
      conversation.error = undefined;
      // With no handler to hear of an approval first, an approved browser tool starts now.
      if (!requests.handler) calls.start(part);
      requests.reportResults();
    } else if (isByTool) {
      // A reply that is being replayed may not have got to the call yet.
      conversation.answers = [...conversation.answers, answer];
    }
    void this.drive();
  }

  stop(): Promise<void> {
    const { requests } = this;
    requests.isStopping = true;
    this.calls.abortAll();
    if (!requests.backend.interrupt()) requests.abort();
    this.#stopTimer ??= setTimeout(() => {
      requests.abort();
      void this.fail(new ChatError('network', 'Stop was not confirmed. The reply may still be running.'));
    }, STOP_TIMEOUT_MS);
    return this.drive();
  }

  async #loop(): Promise<void> {
    const { conversation } = this;
    this.#isDriving = true;
    // Answers given in one go leave in one request.
    await Promise.resolve();
    while (this.#isDirty) {
      this.#isDirty = false;
      try {
        if (await this.#step()) this.#isDirty = true;
      } catch (error) {
        conversation.error = asChatError(error);
        this.#isDirty = true;
      }
    }
    this.#isDriving = false;
    this.#rest();
  }

  /** Does the one thing that is due, and says whether there was any. */
  async #step(): Promise<boolean> {
    const { conversation, requests } = this;
    // The handler can only stop a run that it has, so a message on its way is delivered first.
    const isDelivering = conversation.unsent && !conversation.error && requests.handler;
    if (requests.wantsSync) await requests.catchUp();
    else if (requests.isStopping && !isDelivering) await requests.finishStop().finally(() => this.#clearStopTimer());
    else if (conversation.error || conversation.runningHere.length > 0) return false;
    else if (!conversation.unsent && (await this.#areAnswersDue())) await this.#sendAnswers();
    else if ((conversation.unsent ??= conversation.queue.shift())) {
      this.#rounds = 0;
      await requests.send(conversation.unsent);
    } else return false;
    return true;
  }

  async #areAnswersDue(): Promise<boolean> {
    const { conversation, requests } = this;
    conversation.dropOvertakenAnswers();
    const { answers, messages, options } = conversation;
    const isForced = this.#mustSend;
    this.#mustSend = false;
    if (isForced) return answers.length > 0 || (!requests.handler && messages.length > 0);
    if (answers.length === 0) return false;
    const isDue = await inTime(
      options.sendAutomaticallyWhen?.({ messages }) ?? requests.backend.isReadyForAnswers?.() ?? true,
    );
    return isDue && !requests.isStopping;
  }

  #sendAnswers(): Promise<void> {
    if (++this.#rounds <= MAX_ROUNDS) return this.requests.send(undefined);
    throw new ChatError('too_many_rounds', `The reply paused after ${MAX_ROUNDS} browser calls. Retry to go on.`);
  }

  #clearStopTimer(): void {
    clearTimeout(this.#stopTimer);
    this.#stopTimer = undefined;
  }

  #rest(): void {
    const { conversation } = this;
    const { error, runningHere } = conversation;
    const isNewError = error && error !== this.#reportedError;
    const waiting = runningHere.length > 0 ? [] : this.#waiting.splice(0);
    this.#reportedError = error;
    conversation.status = runningHere.length > 0 ? 'streaming' : 'ready';
    conversation.publisher.now();
    if (isNewError) notify(conversation.options.onError, error);
    for (const resolve of waiting) resolve();
    this.onIdle?.();
  }
}
