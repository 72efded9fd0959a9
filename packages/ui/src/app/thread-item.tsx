import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ThreadSummary } from '#core';
import { isComposing } from '#react';
import { ARCHIVE, Icon, iconButton, MORE, PENCIL, TRASH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import { useLabels } from '../settings.js';
import { appLabels } from './app-labels.js';

interface ThreadItemProps {
  thread: ThreadSummary;
  isActive: boolean;
  onOpen: () => void;
  onRename: (title: string) => void;
  onArchive: () => void;
  onDelete: () => void;
}

type Mode = 'closed' | 'menu' | 'renaming' | 'deleting';

/** One thread in the sidebar, with its menu. */
export function ThreadItem({ thread, isActive, onOpen, onRename, onArchive, onDelete }: ThreadItemProps): ReactNode {
  const labels = useLabels(appLabels);
  const { cancel } = useLabels(threadLabels);
  const [mode, setMode] = useState<Mode>('closed');
  const menuButton = useRef<HTMLButtonElement>(null);
  const title = thread.title || labels.untitled;
  const hasMenu = mode === 'menu' || mode === 'deleting';

  function close(): void {
    menuButton.current?.focus();
    setMode('closed');
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || mode === 'closed' || isComposing(event.nativeEvent)) return;
    // Otherwise the drawer would close too.
    event.preventDefault();
    close();
  }

  function rename(text: string): void {
    setMode('closed');
    if (text.trim() && text.trim() !== thread.title) onRename(text.trim());
  }

  return (
    <li
      className="tc-thread-item"
      data-mode={mode}
      onKeyDown={closeOnEscape}
      onBlur={(event) => hasMenu && !event.currentTarget.contains(event.relatedTarget) && setMode('closed')}
    >
      {mode === 'renaming' ? (
        <TitleField title={thread.title} onDone={rename} onEnter={close} />
      ) : (
        <button
          type="button"
          className="tc-row"
          title={title}
          aria-current={isActive ? 'page' : undefined}
          onClick={onOpen}
        >
          <bdi className="tc-clipped">{title}</bdi>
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
      {mode === 'menu' && (
        <Menu>
          <button type="button" className="tc-row" onClick={() => setMode('renaming')}>
            <Icon path={PENCIL} />
            {labels.renameChat}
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
          <button type="button" className="tc-button" onClick={close}>
            {cancel}
          </button>
          <button
            type="button"
            className="tc-button"
            data-variant="danger"
            onClick={(event) => event.detail < 2 && onDelete()}
          >
            {labels.deleteChat}
          </button>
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

/** Leaving the field keeps what it holds. Escape puts the old title back first. */
function TitleField(props: { title: string; onDone: (title: string) => void; onEnter: () => void }): ReactNode {
  const { title, onDone, onEnter } = props;

  function handleKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(event.nativeEvent)) return;
    if (event.key === 'Escape') event.currentTarget.value = title;
    if (event.key !== 'Enter') return;
    event.preventDefault();
    onEnter();
  }

  return (
    <input
      className="tc-title-input"
      aria-label={useLabels(appLabels).chatTitle}
      dir="auto"
      defaultValue={title}
      autoFocus
      onFocus={(event) => event.target.select()}
      onBlur={(event) => onDone(event.target.value)}
      onKeyDown={handleKeyDown}
    />
  );
}
