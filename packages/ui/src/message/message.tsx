import { useContext, useRef, type ReactNode } from 'react';
import type { UIMessage } from '#core';
import { flag, type MessageProps } from '#react';
import { ViewContext } from '../chat/contexts.js';
import { threadLabels } from '../chat/labels.js';
import { extra } from '../chat/load-extras.js';
import { useLabels } from '../settings.js';
import { PartBoundary } from '../tools/part-boundary.js';
import { Actions } from './actions.js';
import { useEditing } from './kept-edit.js';
import { Parts } from './parts.js';
import { Pending } from './pending.js';

const EditForm = extra('EditForm');
const Ending = extra('Ending');

function isWriting({ parts }: UIMessage): boolean {
  const last = parts.at(-1);
  return last?.type === 'text' && last.state === 'streaming' && last.text !== '';
}

export function Message(props: MessageProps): ReactNode {
  const { message, isLast, isStreaming } = props;
  const labels = useLabels(threadLabels);
  const { Message: Wrapper } = useContext(ViewContext).components ?? {};
  const editing = useEditing(message.id, message.role === 'user');
  const element = useRef<HTMLElement>(null);
  if (message.role === 'system') return null;

  function stopEditing(): void {
    element.current?.focus({ preventScroll: true });
    editing.close();
  }

  const end = isStreaming ? undefined : message.info?.end;
  const article = (
    <article
      ref={element}
      className="tc-message"
      tabIndex={-1}
      aria-label={message.role === 'user' ? labels.you : labels.assistant}
      aria-busy={isStreaming || undefined}
      data-message-id={message.id}
      data-role={message.role}
      data-end={end}
      data-last={flag(isLast)}
    >
      {editing.state !== 'closed' ? (
        <EditForm message={message} autoFocus={editing.state === 'opened'} onClose={stopEditing} />
      ) : (
        <PartBoundary resetKey={message}>
          <Parts message={message} isStreaming={isStreaming} />
          {end && <Ending id={message.id} end={end} />}
          {isStreaming ? <Pending isWriting={isWriting(message)} /> : <Actions {...props} onEdit={editing.open} />}
        </PartBoundary>
      )}
    </article>
  );

  return (
    <>
      {message.info?.isSummarized && <p className="tc-divider">{labels.summarized}</p>}
      {Wrapper ? (
        <PartBoundary resetKey={message} fallback={article}>
          <Wrapper {...props}>{article}</Wrapper>
        </PartBoundary>
      ) : (
        article
      )}
    </>
  );
}
