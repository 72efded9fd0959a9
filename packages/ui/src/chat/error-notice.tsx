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
import { Failure } from './failure.js';
import { thenFocusComposer } from './focus.js';
import { CROSS, iconButton } from './icon.js';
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
    <Failure title={failedId && labels.notSent} error={error}>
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
    </Failure>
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

  return <Failure className="tc-older-error" title={labels.olderFailed} error={error} onRetry={retry} />;
}
