import { useChatContext, useChatState } from '../chat-context.js';
import { createActionButton, type Action } from './action-button.js';
import { isSendable, useDraft, withdrawToDraft } from './draft.js';
import { useMessageId } from './message-context.js';
import { canContinue, canRetry, failedMessageId, isReplying } from './selectors.js';
import { useThreadViewport } from './thread-viewport.js';

/** Sends the draft of the surrounding `<Composer>`. It is disabled while there is nothing to send. */
export const SendButton = /* @__PURE__ */ createActionButton('SendButton', function useSend(): Action | undefined {
  return useDraft(isSendable) ? (event) => event.currentTarget.form?.requestSubmit() : undefined;
});

/** Cancels the reply. It is disabled while there is none. */
export const StopButton = /* @__PURE__ */ createActionButton('StopButton', function useStop(): Action | undefined {
  const chat = useChatContext();
  return useChatState(isReplying) ? () => chat.stop() : undefined;
});

/** Makes a new version of the surrounding reply. It is disabled during a reply. */
export const RegenerateButton = /* @__PURE__ */ createActionButton('RegenerateButton', function useRegenerate() {
  const chat = useChatContext();
  const messageId = useMessageId();
  return useChatState(isReplying) ? undefined : () => chat.regenerate({ messageId });
});

/** Carries on the surrounding reply. It is disabled unless that is the last one, and a limit cut it short. */
export const ContinueButton = /* @__PURE__ */ createActionButton('ContinueButton', function useContinue() {
  const chat = useChatContext();
  const id = useMessageId();
  return useChatState((state) => canContinue(state, id)) ? () => chat.continueReply() : undefined;
});

/** Repeats whatever failed. It is disabled while nothing has, or where trying again cannot help. */
export const RetryButton = /* @__PURE__ */ createActionButton('RetryButton', function useRetry() {
  const chat = useChatContext();
  return useChatState(canRetry) ? () => chat.retry() : undefined;
});

/** Takes the surrounding queued or unsent message back into the draft. */
export const WithdrawButton = /* @__PURE__ */ createActionButton('WithdrawButton', function useWithdraw() {
  const chat = useChatContext();
  const id = useMessageId();
  const canWithdraw = useChatState(
    (state) => failedMessageId(state) === id || state.queue.some((message) => message.id === id),
  );
  return canWithdraw ? () => withdrawToDraft(chat, id) : undefined;
});

/** Goes to the newest message and follows it. It is disabled while that is in view. */
export const NewestButton = /* @__PURE__ */ createActionButton('NewestButton', function useNewest() {
  const { isAway, scrollToNewest } = useThreadViewport();
  return isAway ? scrollToNewest : undefined;
});

/** Brings in older messages, for people who do not scroll. It is disabled when there are none. */
export const OlderButton = /* @__PURE__ */ createActionButton('OlderButton', function useOlder() {
  const { hasOlder, showOlder } = useThreadViewport();
  return hasOlder ? showOlder : undefined;
});
