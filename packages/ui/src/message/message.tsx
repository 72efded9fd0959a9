import { useContext, useRef, useState, type ReactNode } from 'react';
import { flag, type MessageProps } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { PartBoundary } from '../tools/part-boundary.js';
import { Actions } from './actions.js';
import { EditForm } from './edit-form.js';
import { Parts } from './parts.js';
import { Pending } from './pending.js';

export function Message(props: MessageProps): ReactNode {
  const { message, isLast, isStreaming } = props;
  const labels = useLabels(threadLabels);
  const { Message: Wrapper } = useContext(ViewContext).components ?? {};
  const [isEditing, setIsEditing] = useState(false);
  const element = useRef<HTMLElement>(null);
  if (message.role === 'system') return null;

  function stopEditing(): void {
    element.current?.focus({ preventScroll: true });
    setIsEditing(false);
  }

  const article = (
    <article
      ref={element}
      className="tc-message"
      tabIndex={-1}
      aria-label={message.role === 'user' ? labels.you : labels.assistant}
      aria-busy={isStreaming || undefined}
      data-role={message.role}
      data-last={flag(isLast)}
    >
      {isEditing ? (
        <EditForm message={message} onClose={stopEditing} />
      ) : (
        <PartBoundary resetKey={message}>
          <Parts message={message} isStreaming={isStreaming} />
          {isStreaming ? <Pending /> : <Actions {...props} onEdit={() => setIsEditing(true)} />}
        </PartBoundary>
      )}
    </article>
  );

  if (!Wrapper) return article;
  return (
    <PartBoundary resetKey={message} fallback={article}>
      <Wrapper {...props}>{article}</Wrapper>
    </PartBoundary>
  );
}
