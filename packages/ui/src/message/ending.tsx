import type { ReactNode } from 'react';
import type { ReplyEnd } from '#core';
import { announcerLabels, canContinue, ContinueButton, useChatState } from '#react';
import { useIsReadOnly } from '../chat/contexts.js';
import { thenFocusComposer } from '../chat/focus.js';
import { ALERT, Icon, STOPPED } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';

/** The lasting mark of a reply that did not end well. */
export function Ending({ id, end }: { id: string; end: ReplyEnd }): ReactNode {
  const { replyEnd } = useLabels(announcerLabels);
  const labels = useLabels(threadLabels);
  const isReadOnly = useIsReadOnly();
  const mayContinue = useChatState((state) => !isReadOnly && canContinue(state, id));
  // The error under it says the same, and more.
  const hasError = useChatState(({ error, messages }) => error !== undefined && messages.at(-1)?.id === id);
  if (end === 'failed' && hasError && !isReadOnly) return null;

  return (
    <div className="tc-ending" data-end={end}>
      <Icon path={end === 'stopped' ? STOPPED : ALERT} />
      <span className="tc-ending-text">{replyEnd[end]}</span>
      {mayContinue && (
        <ContinueButton className="tc-button" onClick={thenFocusComposer}>
          {labels.continueReply}
        </ContinueButton>
      )}
    </div>
  );
}
