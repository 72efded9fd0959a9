import type { ReactNode } from 'react';
import { messageText, withoutMentionIds, type UIMessage } from '#core';
import { MessageProvider, useChatState, WithdrawButton } from '#react';
import { useLabels } from '../settings.js';
import { thenFocusComposer } from './focus.js';
import { CROSS, iconButton } from './icon.js';
import { threadLabels } from './labels.js';

/** The messages that wait for the reply to end. */
export function Queue(): ReactNode {
  const labels = useLabels(threadLabels);
  const queue = useChatState((state) => state.queue);
  const summary = (message: UIMessage): string =>
    withoutMentionIds(messageText(message)) ||
    (message.parts.find((part) => part.type === 'file')?.filename ?? labels.file);

  return (
    <div className="tc-queue" aria-live="polite">
      {queue.map((message) => (
        <div key={message.id} className="tc-queued">
          <span className="tc-queued-label">{labels.queued}</span> <bdi className="tc-clipped">{summary(message)}</bdi>
          <MessageProvider id={message.id}>
            <WithdrawButton {...iconButton(CROSS, labels.withdraw)} onClick={thenFocusComposer} />
          </MessageProvider>
        </div>
      ))}
    </div>
  );
}
