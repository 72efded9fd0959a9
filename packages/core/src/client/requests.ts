import { asChatError, hasCode, type ChatError } from '../errors.js';
import type { RequestOptions } from '../protocol/transport.js';
import type { Answer } from '../protocol/wire.js';
import type { UIMessageChunk } from '../protocol/ui-chunk.js';
import type { Backend, ChunkStream } from './backend.js';
import type { BrowserCalls } from './browser-calls.js';
import type { Conversation, Outgoing } from './conversation.js';
import { HandlerBackend } from '../backends/handler-backend.js';
import { notify } from './notify.js';
import { readReply } from './read-reply.js';
import { toolResultReporter } from './tool-results.js';

const MAX_CONFLICTS = 10;

/** Makes a chat's requests, and applies what comes back. The turn decides which is due. */
export class Requests {
  /** The options of the current turn. */
  options: RequestOptions = {};
  wantsSync: boolean;
  isStreaming = false;
  isStopping = false;
  respondedAt = 0;
  /** Called when the server has accepted a request, which other tabs will want to know. */
  onAccepted: (() => void) | undefined;
  readonly reportResults: (isSilent?: boolean) => void;

  #handler: HandlerBackend;
  #controller = new AbortController();
  #conflicts = 0;
  /** After a refusal, answers go singly, to find the one at fault. */
  #isSendingSingly = false;

  constructor(
    private readonly conversation: Conversation,
    private readonly calls: BrowserCalls,
  ) {
    this.#handler = new HandlerBackend(conversation);
    this.wantsSync = conversation.isLoading;
    this.reportResults = toolResultReporter(conversation);
    this.reportResults(true);
  }

  get handler(): HandlerBackend | undefined {
    return this.conversation.historyTransport ? undefined : this.#handler;
  }

  get backend(): Backend {
    return this.conversation.historyTransport?.connect(this.conversation) ?? this.#handler;
  }

  abort(): void {
    this.#controller.abort();
  }

  /** Sends an intent, if there is one, and the answers given so far. */
  async send(outgoing: Outgoing | undefined): Promise<void> {
    const { conversation, calls } = this;
    const options = (this.options = outgoing?.options ?? this.options);
    const answers = conversation.answers.slice(0, this.#isSendingSingly ? 1 : undefined);
    conversation.status = 'submitted';
    conversation.publisher.now();

    const open = async (signal: AbortSignal): Promise<ChunkStream> =>
      this.backend.send({ outgoing, answers, options, signal, pageTools: await calls.describePageTools() });
    try {
      await this.#read(open, () => {
        conversation.accept(answers, outgoing);
        if (outgoing) calls.releaseAll();
        this.#conflicts = 0;
        this.#isSendingSingly &&= conversation.answers.length > 0;
        this.onAccepted?.();
        return !outgoing;
      });
    } catch (error) {
      if (this.handler && this.#recover(error, answers, outgoing)) return;
      this.#holdBackAnswers();
      throw error;
    }
  }

  /** What the person chose waits for them to send it again. A browser tool has run, so its result stays due. */
  #holdBackAnswers(): void {
    const { conversation, calls } = this;
    const chosen = conversation.answers.filter(
      (answer) => !('toolCallId' in answer && calls.isHeld(answer.toolCallId)),
    );
    conversation.drop(chosen);
    conversation.unsentAnswers = [...conversation.unsentAnswers, ...chosen];
  }

  async catchUp(): Promise<void> {
    const { conversation } = this;
    const wasLoading = conversation.isLoading;
    this.wantsSync = false;
    try {
      await this.#read(
        async (signal) => this.backend.catchUp(signal),
        () => {
          // Somebody else's reply is running, so ours waits.
          if (conversation.unsent) conversation.queue.unshift(conversation.unsent);
          conversation.unsent = conversation.error = undefined;
          conversation.status = 'streaming';
          return false;
        },
      );
    } catch (error) {
      conversation.isLoading = false;
      // A look in the background may fail without anyone being the worse for it.
      if (!conversation.error && (wasLoading || conversation.status !== 'ready')) throw error;
    }
  }

  async finishStop(): Promise<void> {
    try {
      await this.backend.finishStop(this.#controller.signal);
      this.onAccepted?.();
    } finally {
      this.#controller = new AbortController();
      this.isStopping = false;
      this.calls.releaseAll();
    }
  }

  /** Deals with a refusal by the handler, and says whether the turn can go on. */
  #recover(error: unknown, answers: Answer[], outgoing: Outgoing | undefined): boolean {
    const { conversation } = this;
    // A stream stops at its error, and the store has the rest.
    this.wantsSync ||= hasCode(error, 'run_failed', 'stale', 'busy', 'already_answered');
    if (hasCode(error, 'already_answered')) conversation.drop(answers, outgoing);
    if (hasCode(error, 'stale', 'busy', 'already_answered')) return ++this.#conflicts % MAX_CONFLICTS !== 0;

    const [answer, ...others] = answers;
    const isAnswerAtFault =
      hasCode(error, 'invalid_answer') || (!outgoing && hasCode(error, 'too_large', 'bad_request'));
    if (!answer || !isAnswerAtFault) return false;
    this.#isSendingSingly = true;
    if (others.length > 0) return true;

    conversation.drop(answers);
    // A person can answer again. A tool has run, so the model is told what became of its output.
    if (!('output' in answer) || !this.calls.isHeld(answer.toolCallId)) return false;
    conversation.addAnswer({
      toolCallId: answer.toolCallId,
      errorText: `The tool ran, but its output was refused. ${error.message}`,
    });
    return true;
  }

  /** Reads one response, and starts the browser tools that it calls. */
  async #read(open: (signal: AbortSignal) => Promise<ChunkStream>, onOpen: () => boolean): Promise<void> {
    const { conversation } = this;
    const { signal } = (this.#controller = new AbortController());
    const wasLoading = conversation.isLoading;
    let closing: UIMessageChunk | undefined;
    let failure: ChatError | undefined;
    const isGoingOn = (): boolean => !failure && !this.isStopping && closing?.type !== 'abort';

    try {
      await readReply(conversation, await open(signal), {
        onOpen: () => {
          this.isStreaming = true;
          return onOpen();
        },
        onClose: (chunk) => (closing = chunk),
        onProgress: (hasCalls) => {
          if (this.isStopping) this.backend.interrupt();
          if (hasCalls) this.#attendToCalls(isGoingOn());
          conversation.publisher.soon();
        },
      });
    } catch (error) {
      if (!signal.aborted) failure = asChatError(error);
    }

    const hadReply = this.isStreaming;
    this.isStreaming = false;
    this.respondedAt = Date.now();
    conversation.endReply();
    if (hadReply && (failure || closing?.type === 'abort')) this.backend.endBrokenReply?.();
    if (wasLoading && !hadReply) this.reportResults(true);
    this.#attendToCalls(hadReply && isGoingOn());
    if (hadReply) this.#announceFinish(closing, failure, signal.aborted);
    if (failure) throw failure;
  }

  #attendToCalls(mayStart: boolean): void {
    this.calls.releaseSettled(this.isStreaming);
    if (mayStart) this.calls.startReady(this.isStreaming);
    this.reportResults();
  }

  #announceFinish(closing: UIMessageChunk | undefined, failure: ChatError | undefined, isAborted: boolean): void {
    const { messages, options, publisher, error } = this.conversation;
    const message = messages.at(-1);
    // For `onFinish`. Subscribers hear of it with the status that follows, and so draw the reply's end once.
    publisher.refresh();
    if (!message) return;
    notify(options.onFinish, {
      message,
      messages,
      finishReason: closing?.type === 'finish' ? closing.finishReason : undefined,
      isAbort: isAborted || closing?.type === 'abort',
      isDisconnect: failure?.code === 'interrupted',
      isError: (failure ?? error) !== undefined,
    });
  }
}
