import { useContext, type ReactNode } from 'react';
import { messageText, toolCallsOf, whoActs } from '#core';
import { failedMessageId, flag, isReplying, RegenerateButton, useChatState, type MessageProps } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { thenFocusComposer } from '../chat/focus.js';
import { iconButton, PENCIL, REFRESH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { extra } from '../chat/load-extras.js';
import { CopyButton } from '../markdown/copy-button.js';
import { useLabels } from '../settings.js';
import { isBlank } from './parts.js';

const Branches = extra('Branches');
const FeedbackControls = extra('FeedbackControls');
const Time = extra('Time');

/** The row under a finished message. */
export function Actions({ onEdit, ...props }: MessageProps & { onEdit: () => void }): ReactNode {
  const labels = useLabels(threadLabels);
  const { components: { Actions: Replacement } = {}, timestamps, feedback } = useContext(ViewContext);
  const { message } = props;
  const hasText = message.parts.some((part) => part.type === 'text' && !isBlank(part));
  // A reply that waits for the person is not finished, and has buttons enough.
  const isWaiting =
    props.isLast &&
    toolCallsOf(message).some((call) => call.state === 'approval-requested' || whoActs(call) === 'browser');
  // Nor does one that failed before it said anything: its error has Retry.
  const hasFailed = useChatState(({ error }) => props.isLast && !!error) && message.parts.every(isBlank);

  const buttons = (
    <>
      <Branches id={message.id} />
      {hasText && <CopyButton getText={() => messageText(message)} />}
      {message.role === 'user' ? (
        <EditButton id={message.id} onEdit={onEdit} />
      ) : (
        !isWaiting &&
        !hasFailed && <RegenerateButton {...iconButton(REFRESH, labels.regenerate)} onClick={thenFocusComposer} />
      )}
      {feedback && message.role === 'assistant' && !isWaiting && !hasFailed && <FeedbackControls />}
    </>
  );

  return (
    <div className="tc-actions" data-failed={flag(hasFailed)}>
      {Replacement ? <Replacement {...props}>{buttons}</Replacement> : buttons}
      {timestamps && message.info?.createdAt !== undefined && <Time at={message.info.createdAt} />}
    </div>
  );
}

function EditButton({ id, onEdit }: { id: string; onEdit: () => void }): ReactNode {
  const labels = useLabels(threadLabels);
  const isLocked = useChatState(isReplying);
  // The error under an unsent message has its own Edit.
  const hasFailed = useChatState((state) => failedMessageId(state) === id);
  return !hasFailed && <button {...iconButton(PENCIL, labels.editMessage)} disabled={isLocked} onClick={onEdit} />;
}
