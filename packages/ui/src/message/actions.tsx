import { useContext, type ReactNode } from 'react';
import { messageText } from '../../../core/src/message/ui-message.js';
import { useChatState } from '../../../react/src/chat-context.js';
import { RegenerateButton } from '../../../react/src/parts/buttons.js';
import { isReplying } from '../../../react/src/parts/selectors.js';
import type { MessageProps } from '../../../react/src/parts/thread-messages.js';
import { ViewContext } from '../chat/contexts.js';
import { thenFocusComposer } from '../chat/focus.js';
import { iconButton, PENCIL, REFRESH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { CopyButton } from '../markdown/copy-button.js';
import { useLabels } from '../settings.js';
import { Branches } from './branches.js';

/** The row under a finished message. */
export function Actions({ onEdit, ...props }: MessageProps & { onEdit: () => void }): ReactNode {
  const labels = useLabels(threadLabels);
  const { Actions: Replacement } = useContext(ViewContext).components ?? {};
  const { message } = props;
  const hasText = message.parts.some((part) => part.type === 'text');

  const buttons = (
    <>
      <Branches id={message.id} />
      {hasText && <CopyButton className="tc-icon-button" getText={() => messageText(message)} />}
      {message.role === 'user' ? (
        <EditButton id={message.id} onEdit={onEdit} />
      ) : (
        <RegenerateButton {...iconButton(REFRESH, labels.regenerate)} onClick={thenFocusComposer} />
      )}
    </>
  );

  return <div className="tc-actions">{Replacement ? <Replacement {...props}>{buttons}</Replacement> : buttons}</div>;
}

function EditButton({ id, onEdit }: { id: string; onEdit: () => void }): ReactNode {
  const labels = useLabels(threadLabels);
  const isLocked = useChatState((state) => isReplying(state) || state.unsentId === id);
  return <button {...iconButton(PENCIL, labels.editMessage)} disabled={isLocked} onClick={onEdit} />;
}
