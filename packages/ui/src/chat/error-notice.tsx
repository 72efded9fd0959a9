import type { MouseEvent, ReactNode } from 'react';
import type { ChatError } from '#core';
import {
  canRetry,
  failedMessageId,
  MessageProvider,
  RetryButton,
  useChatContext,
  useChatState,
  WithdrawButton,
} from '#react';
import { useLabels } from '../settings.js';
import { thenFocusComposer } from './focus.js';
import { ALERT, CROSS, Icon, iconButton } from './icon.js';
import { threadLabels } from './labels.js';

/** What went wrong, and the way on. A message that was not sent can be sent again or taken back. */
export function ErrorNotice(): ReactNode {
  const labels = useLabels(threadLabels);
  const chat = useChatContext();
  const error = useChatState((state) => state.error);
  const failedId = useChatState(failedMessageId);
  // That error stays until the thread arrives, or the thread would pass for an empty one.
  const failedToLoad = useChatState(({ messages }) => messages.length === 0);
  const mayRetry = useChatState(canRetry);
  if (!error) return null;

  function dismiss(event: MouseEvent): void {
    thenFocusComposer(event);
    chat.clearError();
  }

  return (
    <div className="tc-error">
      <Icon path={ALERT} />
      <p className="tc-error-text" role="alert" dir="auto">
        {failedId && <strong>{labels.notSent} </strong>}
        {labels.error(error)}
      </p>
      <div className="tc-error-buttons">
        {mayRetry && (
          <RetryButton className="tc-button" onClick={thenFocusComposer}>
            {labels.retry}
          </RetryButton>
        )}
        {failedId ? (
          <MessageProvider id={failedId}>
            <WithdrawButton className="tc-button" data-variant="quiet" onClick={thenFocusComposer}>
              {labels.editMessage}
            </WithdrawButton>
          </MessageProvider>
        ) : (
          !failedToLoad && <button {...iconButton(CROSS, labels.dismiss)} onClick={dismiss} />
        )}
      </div>
    </div>
  );
}

/** Stands where the earlier messages would. */
export function OlderErrorNotice({ error }: { error: ChatError }): ReactNode {
  const labels = useLabels(threadLabels);
  const chat = useChatContext();

  function retry({ currentTarget }: MouseEvent): void {
    currentTarget.closest<HTMLElement>('.tc-viewport')?.focus({ preventScroll: true });
    void chat.loadOlder();
  }

  return (
    <div className="tc-error tc-older-error">
      <Icon path={ALERT} />
      <p className="tc-error-text" role="alert" dir="auto">
        <strong>{labels.olderFailed} </strong>
        {labels.error(error)}
      </p>
      <div className="tc-error-buttons">
        <button type="button" className="tc-button" onClick={retry}>
          {labels.retry}
        </button>
      </div>
    </div>
  );
}
