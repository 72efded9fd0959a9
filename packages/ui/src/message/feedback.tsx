import { useId, useRef, useState, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { Feedback } from '#core';
import { isComposing, ThumbsDownButton, ThumbsUpButton, useFeedback } from '#react';
import { iconButton } from '../chat/icon.js';
import { useLabels } from '../settings.js';
import { feedbackLabels } from './feedback-labels.js';

const THUMB_UP =
  'M6.5 9v7.5h-3V9zl3-5.5a1.8 1.8 0 0 1 1.9 2.1L11 8h4a1.6 1.6 0 0 1 1.5 2l-1.2 5.2a1.7 1.7 0 0 1-1.6 1.3H6.5';
const THUMB_DOWN =
  'M6.5 11V3.5h-3V11zl3 5.5a1.8 1.8 0 0 0 1.9-2.1L11 12h4a1.6 1.6 0 0 0 1.5-2l-1.2-5.2a1.7 1.7 0 0 0-1.6-1.3H6.5';
/** The most that the handler takes. */
const MAX_COMMENT_LENGTH = 10_000;

type Rating = Feedback['rating'];

interface Comment {
  rating: Rating;
  text: string;
  isSent?: boolean;
}

/** The thumbs under a reply. A click is stored at once, and a comment may follow. */
export function FeedbackControls(): ReactNode {
  const labels = useLabels(feedbackLabels);
  const { feedback, sendFeedback } = useFeedback();
  const [comment, setComment] = useState<Comment>();
  const upButton = useRef<HTMLButtonElement>(null);
  const downButton = useRef<HTMLButtonElement>(null);
  if (!sendFeedback) return null;
  // A comment that does not arrive comes back in its form.
  const isThanked = comment?.isSent && feedback?.comment === comment.text.trim();

  function askWhy(rating: Rating): void {
    const text = isThanked ? '' : (comment?.text ?? '');
    setComment(feedback?.rating === rating ? undefined : { rating, text });
  }

  function leaveForm({ rating }: Comment, next?: Comment): void {
    (rating === 'up' ? upButton : downButton).current?.focus();
    setComment(next);
  }

  const send = (written: Comment): void => {
    void sendFeedback({ rating: written.rating, comment: written.text.trim() });
    leaveForm(written, { ...written, isSent: true });
  };

  return (
    <>
      <ThumbsUpButton ref={upButton} {...iconButton(THUMB_UP, labels.thumbsUp)} onClick={() => askWhy('up')} />
      <ThumbsDownButton
        ref={downButton}
        {...iconButton(THUMB_DOWN, labels.thumbsDown)}
        onClick={() => askWhy('down')}
      />
      {comment && (
        <span className="tc-feedback-thanks" role="status">
          {isThanked && labels.commentSent}
        </span>
      )}
      {comment && !isThanked && (
        <CommentForm
          comment={comment}
          onChange={(text) => setComment({ rating: comment.rating, text })}
          onSend={() => send(comment)}
          onClose={() => leaveForm(comment)}
        />
      )}
    </>
  );
}

interface CommentFormProps {
  comment: Comment;
  onChange: (text: string) => void;
  onSend: () => void;
  onClose: () => void;
}

function CommentForm({ comment, onChange, onSend, onClose }: CommentFormProps): ReactNode {
  const labels = useLabels(feedbackLabels);
  const fieldId = useId();

  function submit(event: FormEvent): void {
    event.preventDefault();
    onSend();
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
    event.preventDefault();
    onClose();
  }

  return (
    <div className="tc-feedback">
      <form className="tc-feedback-form" onSubmit={submit} onKeyDown={closeOnEscape}>
        <label className="tc-feedback-label" htmlFor={fieldId}>
          {labels.feedbackComment(comment.rating)}
        </label>
        <textarea
          id={fieldId}
          className="tc-feedback-text"
          dir="auto"
          rows={2}
          maxLength={MAX_COMMENT_LENGTH}
          value={comment.text}
          onChange={(event) => onChange(event.target.value)}
        />
        <div className="tc-feedback-buttons">
          <button type="button" className="tc-button" data-variant="quiet" onClick={onClose}>
            {labels.skipComment}
          </button>
          <button type="submit" className="tc-button" data-variant="primary" disabled={!comment.text.trim()}>
            {labels.sendComment}
          </button>
        </div>
      </form>
    </div>
  );
}
