import type { ChatError } from '../errors.js';
import type { HistoryTransport, RequestOptions } from '../protocol/transport.js';
import type { Answer, Intent, MessageIntent, ThreadPage } from '../protocol/wire.js';
import { generateId } from '../id.js';
import { answerChunk, answeredCall, applyAnswers, takesAnswer } from '../call/answers.js';
import { applyChunks, MessageBuilder } from '../message/message-builder.js';
import { skipOpenCalls } from '../call/settle.js';
import { toolCallsOf, type AnyToolUIPart } from '../call/tool-part.js';
import type { UIMessage } from '../message/ui-message.js';
import { Publisher } from './publisher.js';
import type { ChatOptions, ChatState, ChatStatus } from './types.js';

/** A message, edit or regenerate that the server has not accepted yet. */
export interface Outgoing {
  intent: Intent;
  options: RequestOptions;
}

export function changeLast(messages: UIMessage[], change: (last: UIMessage) => UIMessage): UIMessage[] {
  const last = messages.at(-1);
  const changed = last?.role === 'assistant' ? change(last) : last;
  return changed && changed !== last ? messages.with(-1, changed) : messages;
}

/** The messages as they will be once the server has taken these answers and this intent. */
function withPending(history: UIMessage[], answers: Answer[], intent: Intent | undefined): UIMessage[] {
  const messages = changeLast(history, (last) => applyAnswers(last, answers).message);
  if (!intent) return messages;

  const target = intent.type === 'message' ? intent.replaces : (intent.messageId ?? messages.at(-1)?.id);
  const position = target === undefined ? -1 : messages.findLastIndex(({ id }) => id === target);
  const isKept = intent.type === 'regenerate' && messages[position]?.role !== 'assistant';
  const kept =
    position === -1
      ? changeLast(messages, (last) => applyChunks(last, skipOpenCalls(last)))
      : messages.slice(0, position + Number(isKept));
  return intent.type === 'message' ? [...kept, intent.message] : kept;
}

const isSameList = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);
const keepIfSame = <T>(previous: T[] | undefined, next: T[]): T[] =>
  previous && isSameList(previous, next) ? previous : next;

/**
 * A chat's state. What the server has accepted is kept apart from what it has not, and the two are
 * joined for display. So a refusal needs no undoing, and a reload of the thread loses nothing pending.
 */
export class Conversation {
  id: string | undefined;
  answers: Answer[] = [];
  /** The person's answers that failed to arrive. Their calls show as open again. */
  unsentAnswers: Answer[] = [];
  queue: Outgoing[] = [];
  unsent: Outgoing | undefined;
  status: ChatStatus = 'ready';
  /** While there is one, nothing is sent. */
  error: ChatError | undefined;
  #dismissedError: ChatError | undefined;
  isLoading = false;
  thread: Pick<ThreadPage, 'cursor' | 'branches' | 'allowances'> = { branches: {}, allowances: [] };
  runningHere: string[] = [];
  runningElsewhere: string[] = [];
  readonly publisher: Publisher<ChatState>;

  #history: UIMessage[];
  #reply: { builder: MessageBuilder; shownId: string } | undefined;
  #view: { sources: unknown[]; messages: UIMessage[] } | undefined;

  constructor(public options: ChatOptions) {
    this.id = options.id;
    this.#history = options.messages ?? [];
    this.isLoading = options.id !== undefined && !this.historyTransport;
    this.publisher = new Publisher((previous) => this.#snapshot(previous));
  }

  /** The transport, if the history lives here and not with the handler. */
  get historyTransport(): HistoryTransport | undefined {
    const { transport } = this.options;
    return transport && 'connect' in transport ? transport : undefined;
  }

  /** What the server has accepted, with the reply so far. */
  get history(): UIMessage[] {
    const reply = this.#reply;
    const message = reply?.builder.snapshot();
    const last = this.#history.at(-1);
    if (reply && message && message !== last) {
      this.#history = last?.id === reply.shownId ? this.#history.with(-1, message) : [...this.#history, message];
      reply.shownId = message.id;
    }
    return this.#history;
  }

  set history(messages: UIMessage[]) {
    this.#history = messages;
  }

  /** What the person sees. */
  get messages(): UIMessage[] {
    const { history, answers } = this;
    // A regenerate that has failed gives the old reply back.
    const intent = this.error && this.unsent?.intent.type === 'regenerate' ? undefined : this.unsent?.intent;
    const sources = [history, answers, intent];
    if (!this.#view || !isSameList(this.#view.sources, sources)) {
      this.#view = { sources, messages: withPending(history, answers, intent) };
    }
    return this.#view.messages;
  }

  /** The calls of the newest reply, with the answers given so far. */
  get calls(): AnyToolUIPart[] {
    return toolCallsOf(this.messages.at(-1));
  }

  /** The same calls, as the server has them. */
  get storedCalls(): AnyToolUIPart[] {
    return toolCallsOf(this.history.at(-1));
  }

  ensureId(): string {
    return (this.id ??= generateId());
  }

  /** Hides the error. What it held back stays put until the person acts, or else a failing request would loop. */
  dismissError(): void {
    this.#dismissedError = this.error;
  }

  /** Takes an answer, if its call still waits for one, and gives the call as it is now. */
  addAnswer(answer: Answer): AnyToolUIPart | undefined {
    const last = this.messages.at(-1);
    const builder = last && new MessageBuilder(last);
    if (!builder || !takesAnswer(answeredCall(builder, answer), answer)) return undefined;
    this.answers = [...this.answers, answer];
    const part = answeredCall(builder, answer);
    this.unsentAnswers = this.unsentAnswers.filter((unsent) => answeredCall(builder, unsent) !== part);
    builder.apply(answerChunk(answer));
    return answeredCall(builder, answer);
  }

  /** Takes back a message that is queued, or that has failed to send. */
  withdraw(messageId: string): MessageIntent | undefined {
    const { queue, unsent, error } = this;
    const isIt = (pending: Outgoing | undefined): boolean =>
      pending?.intent.type === 'message' && pending.intent.message.id === messageId;
    const found = queue.find(isIt) ?? (error && isIt(unsent) ? unsent : undefined);
    this.queue = queue.filter((pending) => pending !== found);
    if (found && found === unsent) this.unsent = this.error = undefined;
    return found?.intent as MessageIntent | undefined;
  }

  /** Moves what a request carried into the history. */
  accept(answers: Answer[], outgoing: Outgoing | undefined): void {
    this.history = withPending(this.history, answers, outgoing?.intent);
    this.drop(answers, outgoing);
  }

  drop(answers: Answer[], outgoing?: Outgoing): void {
    this.answers = this.answers.filter((answer) => !answers.includes(answer));
    if (this.unsent === outgoing) this.unsent = undefined;
  }

  /** Forgets the answers whose calls have been settled in some other way. */
  dropOvertakenAnswers(): void {
    const last = this.history.at(-1);
    this.answers = last ? applyAnswers(last, this.answers).taken : [];
    this.unsentAnswers = last ? applyAnswers(last, this.unsentAnswers).taken : [];
  }

  /** Starts a reply, which takes the place of the last message if it has that message's id. */
  beginReply(message: UIMessage): MessageBuilder {
    this.endReply();
    this.#reply = { builder: new MessageBuilder(message), shownId: message.id };
    return this.#reply.builder;
  }

  endReply(): void {
    this.#history = this.history;
    this.#reply = undefined;
  }

  #snapshot(previous: ChatState | undefined): ChatState {
    const { id, messages, isLoading, thread } = this;
    const error = this.error === this.#dismissedError ? undefined : this.error;
    const unsent = this.unsent?.intent;
    const queued = this.queue.flatMap(({ intent }) => (intent.type === 'message' ? [intent.message] : []));
    return {
      id,
      messages,
      status: error ? 'error' : this.error ? 'ready' : this.status,
      error,
      queue: keepIfSame(previous?.queue, queued),
      unsentAnswers: keepIfSame(previous?.unsentAnswers, this.unsentAnswers),
      unsentId: unsent?.type === 'message' ? unsent.message.id : undefined,
      isLoading,
      hasOlder: thread.cursor !== undefined,
      branches: thread.branches,
      allowances: thread.allowances,
      runningCalls: keepIfSame(previous?.runningCalls, [...new Set([...this.runningHere, ...this.runningElsewhere])]),
    };
  }
}
