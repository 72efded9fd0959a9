import { handlerReader } from '../backends/handler-reader.js';
import { getToolName } from '../call/tool-part.js';
import { asChatError, ChatError } from '../errors.js';
import { generateId } from '../id.js';
import type { UIMessage } from '../message/ui-message.js';
import type { RequestOptions } from '../protocol/request-options.js';
import { usesHandler } from '../protocol/request.js';
import type { Answer } from '../protocol/wire.js';
import { startEngine } from './engine.js';
import { lacksCodeFor, outputAnswer, repeatDetector, userMessage } from './outgoing.js';
import { initialState } from './state/opening.js';
import { failureOf, messageOf, nextOutgoing, shownCall } from './state/select.js';
import { queueOf } from './state/snapshot.js';
import type { Chat, ChatOptions, OutgoingMessage } from './types.js';

/** Makes a chat's store. It does nothing until it is subscribed to or asked to act. */
export function createChat<Message extends UIMessage = UIMessage>(initial: ChatOptions<Message> = {}): Chat<Message> {
  let options = initial as ChatOptions;
  const getOptions = (): ChatOptions => options;
  const engine = startEngine(initialState(options.id, usesHandler(options), options.messages), getOptions);
  const { getState, dispatch, act, actAndWait, publisher } = engine;
  const isRepeatedCall = repeatDetector();
  let olderPage: Promise<void> | undefined;

  function ensureId(): string {
    const id = getState().id ?? generateId();
    dispatch({ type: 'set', fields: { id } });
    return id;
  }

  function withdraw(messageId: string): ReturnType<Chat['withdraw']> {
    const state = getState();
    const failed = failureOf(state, 'command') && messageOf(nextOutgoing(state));
    const message = [failed, ...queueOf(state)].find((pending) => pending?.id === messageId);
    if (!message) return undefined;
    const { intent } = [...state.outbox, ...state.submitted].find((sent) => messageOf(sent)?.id === messageId) ?? {};
    act({ type: 'withdraw', messageId });
    return intent?.type === 'send' && intent.replaces !== undefined
      ? { ...message, replaces: intent.replaces }
      : message;
  }

  function sendMessage(input?: OutgoingMessage, sendOptions: RequestOptions = {}): Promise<void> {
    if (input === undefined) return actAndWait({ type: 'send-answers', options: sendOptions });
    const outgoing = typeof input === 'string' ? { text: input } : input;
    if (isRepeatedCall(outgoing)) return actAndWait({ type: 'set', fields: {} });

    // An edit of a message that is not in the thread yet takes its place.
    const pending = outgoing.messageId === undefined ? undefined : withdraw(outgoing.messageId);
    const replaces = pending ? pending.replaces : outgoing.messageId;
    const context = { ...options.pageContext?.current, ...outgoing.context };
    // A server keeps both versions of an edited message, so each needs its own id, and it notes the time itself.
    const message = getState().isRemote
      ? userMessage(generateId(), outgoing, context)
      : { ...userMessage(replaces ?? generateId(), outgoing, context), info: { createdAt: Date.now() } };
    ensureId();
    return actAndWait({ type: 'send', message, replaces, options: sendOptions });
  }

  function answer(given: Answer): void {
    act({ type: 'answer', answer: given, isPrompt: engine.hasJustResponded() });
  }

  async function loadOlder(): Promise<void> {
    const { cursor } = getState().thread;
    if (cursor === undefined) return;
    act({ type: 'older-error', error: undefined });
    await handlerReader(engine)
      .loadOlder(cursor)
      .then(
        (page) => act({ type: 'older-loaded', cursor, page }),
        (error: unknown) => act({ type: 'older-error', error: asChatError(error) }),
      );
  }

  const chat: Chat = {
    sendMessage,
    withdraw,
    retry: () => actAndWait({ type: 'retry' }),
    stop: () => actAndWait({ type: 'stop' }),
    resumeStream: () => actAndWait({ type: 'outdated' }),
    switchBranch: (branch) => actAndWait({ type: 'change', change: { branch } }),
    revokeAllowance: (revokeAllowance) => actAndWait({ type: 'change', change: { revokeAllowance } }),
    cancelCall: (cancel) => actAndWait({ type: 'change', change: { cancel } }),
    sendFeedback: (rate, feedback) => actAndWait({ type: 'change', change: { rate, feedback } }),
    runTool: (toolCallId) => actAndWait({ type: 'run-tool', toolCallId }),
    continueReply: () => actAndWait({ type: 'continue' }),
    regenerate: ({ messageId, ...sendOptions } = {}) =>
      actAndWait({ type: 'regenerate', messageId, options: sendOptions }),
    clearError: () => act({ type: 'clear-error' }),
    loadOlder: () => (olderPage ??= loadOlder().finally(() => (olderPage = undefined))),

    async callTool(name, input) {
      try {
        return (await engine.whenLive()).pageCalls.callTool(name, input) as Promise<never>;
      } catch (error) {
        act({ type: 'reject', error: asChatError(error) });
        return undefined;
      }
    },

    queryTool: async (name, input) => (await engine.whenLive()).pageCalls.queryTool(name, input),
    setToolState: async (...change) => (await engine.whenLive()).pageCalls.setToolState(...change),

    async addToolOutput({ toolCallId, output, errorText }) {
      answer(errorText === undefined ? outputAnswer(toolCallId, output) : { toolCallId, errorText });
    },

    async addToolApprovalResponse({ id, approved, reason, input, allowSimilar }) {
      const decision = { id, approved, reason, input, ...(allowSimilar && { allowSimilar }) };
      const part = shownCall(getState(), decision);
      if (!approved || part?.state !== 'approval-requested' || !lacksCodeFor(part, options)) return answer(decision);
      const message = `This page cannot run "${getToolName(part)}", so it was not approved. Approve it on a page that can.`;
      act({ type: 'reject', error: new ChatError('misuse', message) });
    },

    setMessages(messages) {
      if (getState().isRemote) {
        const advice = 'Edit with sendMessage({ messageId }), or delete the thread with useThreads.';
        throw new ChatError('misuse', `The server owns this thread, so setMessages cannot change it. ${advice}`);
      }
      publisher.refresh();
      act({
        type: 'set-messages',
        messages: typeof messages === 'function' ? messages(publisher.state.messages) : messages,
      });
    },

    getState: () => publisher.state,
    subscribe: engine.subscribe,
    getOptions,

    setOptions(next) {
      options = next;
      const isRemote = usesHandler(next);
      if (isRemote !== getState().isRemote) dispatch({ type: 'set', fields: { isRemote } });
    },

    ensureId() {
      const id = ensureId();
      publisher.now();
      return id;
    },
  };
  return chat as unknown as Chat<Message>;
}
