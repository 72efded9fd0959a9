import type { RequestOptions } from '../protocol/transport.js';
import { generateId } from '../id.js';
import type { UIMessage } from '../message/ui-message.js';
import { Conversation } from './conversation.js';
import type { HandlerBackend } from '../backends/handler-backend.js';
import { isFinalRefusal, outputAnswer, repeatDetector, userMessage } from './outgoing.js';
import { Turn } from './turn.js';
import type { Chat, ChatOptions, OutgoingMessage } from './types.js';
import { watchPage } from './watch-page.js';

/** Makes a chat's store. It does nothing until it is subscribed to or asked to act. */
export function createChat<Message extends UIMessage = UIMessage>(options: ChatOptions<Message> = {}): Chat<Message> {
  const conversation = new Conversation(options as ChatOptions);
  const { publisher } = conversation;
  const turn = new Turn(conversation);
  const { requests } = turn;
  let unwatch: (() => void) | undefined;
  const isRepeatedCall = repeatDetector();
  let olderPage: Promise<void> | undefined;

  function sendMessage(input?: OutgoingMessage, sendOptions: RequestOptions = {}): Promise<void> {
    if (input === undefined) return turn.resume(sendOptions);
    const outgoing = typeof input === 'string' ? { text: input } : input;
    if (isRepeatedCall(outgoing)) return turn.drive();
    const { error, unsent } = conversation;
    conversation.unsentAnswers = [];
    // A message that the server will never take, or a failed regenerate, must not hold up what comes after it.
    if (isFinalRefusal(error) || (error && unsent?.intent.type === 'regenerate')) {
      conversation.unsent = undefined;
    }

    const pending = outgoing.messageId === undefined ? undefined : conversation.withdraw(outgoing.messageId);
    const replaces = pending ? pending.replaces : outgoing.messageId;
    // The handler keeps both versions of an edited message, so each needs its own id.
    const message = userMessage((!requests.handler && replaces) || generateId(), outgoing);
    conversation.ensureId();
    conversation.queue.push({ intent: { type: 'message', message, replaces }, options: sendOptions });
    return turn.resume();
  }

  /** After an error, takes up the work where it broke off. Gives nothing if only a new reply will do. */
  function retry(retryOptions: RequestOptions): Promise<void> | undefined {
    const { error, unsent } = conversation;
    if (!error) return undefined;
    if (conversation.unsentAnswers.length > 0 && !publisher.state.error) {
      conversation.unsentAnswers = [];
      return undefined;
    }
    for (const answer of conversation.unsentAnswers) conversation.addAnswer(answer);
    if (unsent || conversation.answers.length > 0) return turn.resume();
    const way = requests.backend.prepareRetry();
    if (way !== 'sync') return way && turn.resume(retryOptions);

    // The person waits for this one, so it may not fail quietly as a look in the background does.
    conversation.status = 'submitted';
    requests.wantsSync = true;
    turn.calls.startReady(requests.isStreaming);
    return turn.resume();
  }

  function regenerate({ messageId, ...sendOptions }: RequestOptions & { messageId?: string } = {}): Promise<void> {
    const lastId = conversation.messages.at(-1)?.id;
    const retrying = (messageId ?? lastId) === lastId ? retry(sendOptions) : undefined;
    if (retrying) return retrying;

    const { error, unsent, queue } = conversation;
    if (error && unsent?.intent.type === 'regenerate') conversation.unsent = undefined;
    const isRepeat = [conversation.unsent, ...queue].some((pending) => pending?.intent.type === 'regenerate');
    if (!isRepeat && lastId !== undefined) {
      // Naming the message keeps the handler from replacing a reply that another tab has just added.
      const intent = {
        type: 'regenerate',
        id: generateId(),
        messageId: messageId ?? (requests.handler && lastId),
      } as const;
      queue.unshift({ intent, options: { ...requests.options, ...sendOptions } });
    }
    return turn.resume();
  }

  async function withHandler(act: (handler: HandlerBackend) => Promise<void>): Promise<void> {
    if (requests.handler) await act(requests.handler).catch((error: unknown) => void turn.fail(error));
    publisher.now();
  }

  function patchThread(change: object): Promise<void> {
    return withHandler(async (handler) => {
      await handler.patch(change);
      requests.onAccepted?.();
      await turn.sync();
    });
  }

  const chat: Chat = {
    sendMessage,
    regenerate,
    stop: () => turn.stop(),
    resumeStream: () => turn.sync(),
    switchBranch: (branch) => patchThread({ branch }),
    revokeAllowance: (revokeAllowance) => patchThread({ revokeAllowance }),

    clearError() {
      conversation.dismissError();
      publisher.now();
    },

    async addToolOutput({ toolCallId, output, errorText }) {
      turn.answer(errorText === undefined ? outputAnswer(toolCallId, output) : { toolCallId, errorText });
    },

    async addToolApprovalResponse({ id, approved, reason, input, allowSimilar }) {
      turn.answer({ id, approved, reason, input, ...(allowSimilar && { allowSimilar }) });
    },

    setMessages(messages) {
      requests.backend.setMessages(typeof messages === 'function' ? messages(conversation.messages) : messages);
      publisher.now();
    },

    withdraw(messageId) {
      const intent = conversation.withdraw(messageId);
      void turn.drive();
      return intent?.message;
    },

    loadOlder() {
      const { cursor } = conversation.thread;
      if (cursor === undefined) return Promise.resolve();
      return (olderPage ??= withHandler((handler) => handler.loadOlder(cursor)).finally(() => (olderPage = undefined)));
    },

    async runTool(toolCallId) {
      const part = conversation.calls.find((call) => call.toolCallId === toolCallId);
      if (part) turn.calls.start(part);
      await turn.resume();
    },

    getState: () => publisher.state,
    getOptions: () => conversation.options,
    setOptions: (next) => void (conversation.options = next),

    ensureId() {
      const id = conversation.ensureId();
      publisher.now();
      return id;
    },

    subscribe(listener) {
      const isFirst = publisher.listeners.size === 0;
      publisher.listeners.add(listener);
      if (isFirst) {
        unwatch = watchPage(conversation, turn);
        // While nobody watched, as under a hidden <Activity>, the thread may have moved on.
        if (conversation.options.id !== undefined || requests.respondedAt > 0) void turn.sync();
      }
      return () => {
        publisher.listeners.delete(listener);
        if (publisher.listeners.size === 0) unwatch?.();
      };
    },
  };
  return chat as unknown as Chat<Message>;
}
