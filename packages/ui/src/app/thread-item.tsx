import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ChatError, ThreadSummary } from '#core';
import { ARCHIVE, Icon, iconButton, MORE, PENCIL, PIN, TRASH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { isUnusedEscape } from '../dialog.js';
import { useLabels } from '../settings.js';
import { AnswerButton, Button } from '../tools/controls.js';
import { appLabels } from './app-labels.js';
import { Snippet } from './snippet.js';
import { TitleField } from './title-field.js';

/** A new title that the server did not take. */
export interface TitleRefusal {
  title: string;
  error: ChatError;
}

interface ThreadItemProps {
  thread: ThreadSummary;
  isActive: boolean;
  /** The text that the list is searched for. */
  search: string;
  onOpen: () => void;
  refusal: TitleRefusal | undefined;
  onDismissRefusal: () => void;
  onRename: (title: string) => void;
  onPin: () => void;
  onArchive: () => void;
  onDelete: () => void;
}

type Mode = 'closed' | 'menu' | 'renaming' | 'deleting';

/** One thread in the sidebar, with its menu. */
export function ThreadItem(props: ThreadItemProps): ReactNode {
  const { thread, isActive, search, refusal, onOpen, onDismissRefusal, onRename, onPin, onArchive, onDelete } = props;
  const labels = useLabels(appLabels);
  const { cancel, error: describeError } = useLabels(threadLabels);
  const id = useId();
  const [chosenMode, setMode] = useState<Mode>('closed');
  const mode = refusal ? 'renaming' : chosenMode;
  const menuButton = useRef<HTMLButtonElement>(null);
  const title = thread.title || labels.untitled;
  const hasMenu = mode === 'menu' || mode === 'deleting';
  const describedBy = [thread.status !== 'idle' && `${id}status`, thread.match && `${id}match`].filter(Boolean);

  function close(): void {
    menuButton.current?.focus();
    setMode('closed');
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (mode === 'closed' || !isUnusedEscape(event)) return;
    // Otherwise the drawer would close too.
    event.preventDefault();
    close();
  }

  function rename(text: string, isSubmitted: boolean): void {
    // Leaving a refused title as it is neither sends it again nor loses it.
    if (text === refusal?.title && !isSubmitted) return;
    setMode('closed');
    if (text && text !== thread.title) onRename(text);
    else if (refusal) onDismissRefusal();
  }

  return (
    <li
      className="tc-thread-item"
      data-mode={mode}
      onKeyDown={closeOnEscape}
      onBlur={(event) => hasMenu && !event.currentTarget.contains(event.relatedTarget) && setMode('closed')}
    >
      {mode === 'renaming' ? (
        <TitleField
          title={thread.title}
          typed={refusal?.title}
          errorId={refusal && `${id}error`}
          onDone={rename}
          onEnter={close}
        />
      ) : (
        <button
          type="button"
          className="tc-row"
          title={title}
          aria-current={isActive ? 'page' : undefined}
          aria-describedby={describedBy.join(' ') || undefined}
          onClick={onOpen}
        >
          <bdi className="tc-clipped">{title}</bdi>
          {thread.status !== 'idle' && (
            <span
              id={`${id}status`}
              className="tc-thread-status"
              data-status={thread.status}
              title={labels.chatStatus[thread.status]}
              aria-label={labels.chatStatus[thread.status]}
              aria-hidden
            />
          )}
          {thread.match && <Snippet id={`${id}match`} text={thread.match.snippet} search={search} />}
        </button>
      )}
      <button
        {...iconButton(MORE, labels.chatOptions(title))}
        ref={menuButton}
        title={undefined}
        aria-expanded={hasMenu}
        onMouseDown={keepFocus}
        onClick={() => (hasMenu ? close() : setMode('menu'))}
      />
      {refusal && (
        <p id={`${id}error`} className="tc-title-error" role="alert">
          {describeError(refusal.error)}
        </p>
      )}
      {mode === 'menu' && (
        <Menu>
          <button type="button" className="tc-row" onClick={() => setMode('renaming')}>
            <Icon path={PENCIL} />
            {labels.renameChat}
          </button>
          <button type="button" className="tc-row" onClick={onPin}>
            <Icon path={PIN} />
            {thread.pinned ? labels.unpinChat : labels.pinChat}
          </button>
          <button type="button" className="tc-row" onClick={onArchive}>
            <Icon path={ARCHIVE} />
            {thread.archived ? labels.unarchiveChat : labels.archiveChat}
          </button>
          <button type="button" className="tc-row" data-variant="danger" onClick={() => setMode('deleting')}>
            <Icon path={TRASH} />
            {labels.deleteChat}
          </button>
        </Menu>
      )}
      {mode === 'deleting' && (
        <Menu question={labels.confirmDelete}>
          <Button onClick={close}>{cancel}</Button>
          <AnswerButton variant="danger" onAnswer={onDelete}>
            {labels.deleteChat}
          </AnswerButton>
        </Menu>
      )}
    </li>
  );
}

/** Safari gives a clicked button no focus, and the blur would close the menu before the click. */
function keepFocus(event: { preventDefault: () => void }): void {
  event.preventDefault();
}

function Menu({ question, children }: { question?: string; children: ReactNode }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current!.querySelector('button')?.focus({ preventScroll: true });
    // jsdom, where apps test, has no scrolling.
    element.current!.scrollIntoView?.({ block: 'nearest' });
  }, []);

  return (
    <div ref={element} className="tc-menu" role="group" aria-label={question} onMouseDown={keepFocus}>
      {question && <p className="tc-menu-question">{question}</p>}
      {children}
    </div>
  );
}
