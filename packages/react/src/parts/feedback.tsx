import { forwardRef } from 'react';
import { usesHandler, type Feedback } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { BaseButton, type ActionButton, type ActionButtonProps } from './action-button.js';
import { useMessageId } from './message-context.js';

/** What `useFeedback` gives. */
export interface FeedbackState {
  /** It changes at once, and changes back if the server does not get it. */
  feedback: Feedback | undefined;
  /** `null` takes it back. It is missing where the chat does not talk to the handler, which is what stores it. */
  sendFeedback: ((feedback: Feedback | null) => Promise<void>) | undefined;
}

/** What the person thinks of the surrounding reply. */
export function useFeedback(): FeedbackState {
  const chat = useChatContext();
  const id = useMessageId();
  const feedback = useChatState(({ messages }) => messages.findLast((message) => message.id === id)?.info?.feedback);
  return { feedback, sendFeedback: usesHandler(chat.getOptions()) ? (next) => chat.sendFeedback(id, next) : undefined };
}

function createRatingButton(name: string, rating: Feedback['rating']): ActionButton {
  const Button = forwardRef<HTMLButtonElement, ActionButtonProps>(function RatingButton(props, ref) {
    const { feedback, sendFeedback } = useFeedback();
    const isPressed = feedback?.rating === rating;
    const toggle = sendFeedback && (() => sendFeedback(isPressed ? null : { rating }));
    return <BaseButton aria-pressed={isPressed} {...props} buttonRef={ref} action={toggle} />;
  });
  Button.displayName = name;
  return Button;
}

/** Rates the surrounding reply as good, or takes that back. It sets `aria-pressed`. */
export const ThumbsUpButton = /* @__PURE__ */ createRatingButton('ThumbsUpButton', 'up');

/** Rates the surrounding reply as bad, or takes that back. It sets `aria-pressed`. */
export const ThumbsDownButton = /* @__PURE__ */ createRatingButton('ThumbsDownButton', 'down');
