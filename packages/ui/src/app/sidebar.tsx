import { useRef, useState, type ReactNode } from 'react';
import type { ChatError, ThreadSummary } from '#core';
import { ARCHIVE, COMPOSE, Icon, SEARCH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import type { ChatProps } from '../chat/props.js';
import { useLabels } from '../settings.js';
import { Button } from '../tools/controls.js';
import { appLabels } from './app-labels.js';
import { ThreadItem, type TitleRefusal } from './thread-item.js';
import { useThreadGroups } from './use-thread-groups.js';

const SEARCH_DELAY_MS = 200;

interface SidebarProps {
  options: ChatProps & { sidebarHeader?: ReactNode; sidebarFooter?: ReactNode };
  activeId: string | undefined;
  /** `messageId` is where a search found its text. */
  onOpen: (id: string | undefined, messageId?: string) => void;
  onRemoveActive: () => void;
  /** Goes beside the New chat button. */
  children?: ReactNode;
}

/** The person's threads, to search, open, pin, rename, archive and delete. */
export function Sidebar({ options, activeId, onOpen, onRemoveActive, children }: SidebarProps): ReactNode {
  const labels = { ...useLabels(threadLabels), ...useLabels(appLabels) };
  const { api, headers, credentials, transport, sidebarHeader, sidebarFooter } = options;
  const [search, setSearch] = useState('');
  const [archived, setArchived] = useState(false);
  const searchTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const listElement = useRef<HTMLDivElement>(null);

  const connection = { api, headers, credentials, transport };
  const { groups, recent: list, listOf, failed } = useThreadGroups({ ...connection, search, archived });
  const error = failed?.error;

  // A title that the server refuses goes back into its field, and the error with it.
  const [renamed, setRenamed] = useState<{ id: string; title: string }>();
  const [dismissed, setDismissed] = useState<ChatError>();
  function refusalOf({ id, title }: ThreadSummary): TitleRefusal | undefined {
    if (!error || error === dismissed || renamed?.id !== id || renamed.title === title) return undefined;
    return { title: renamed.title, error };
  }
  const isErrorAtTitle = groups.some(([, threads]) => threads.some(refusalOf));
  const isEmpty = groups.length === 0 && !list.isLoading && !list.error;

  function rename(id: string, title: string): void {
    setDismissed(error);
    setRenamed({ id, title });
    void listOf(id).rename(id, title);
  }

  function change(action: () => unknown): void {
    setRenamed(undefined);
    action();
  }

  function searchSoon(text: string): void {
    clearTimeout(searchTimer.current);
    searchTimer.current = setTimeout(setSearch, SEARCH_DELAY_MS, text.trim());
  }

  /** Runs an action that takes a thread out of this list, and with it the button that has the focus. */
  function takeOut(id: string, action: () => unknown): void {
    listElement.current?.focus({ preventScroll: true });
    change(action);
    if (id === activeId) onRemoveActive();
  }

  function pin({ id, pinned }: ThreadSummary): void {
    // The thread moves to another group, where it is drawn anew.
    listElement.current?.focus({ preventScroll: true });
    change(() => listOf(id).pin(id, !pinned));
  }

  function loadMoreNearEnd(): void {
    const { scrollHeight, scrollTop, clientHeight } = listElement.current!;
    if (list.hasMore && !list.error && scrollHeight - scrollTop < clientHeight * 1.5) void list.loadMore();
  }

  return (
    <nav className="tc-sidebar" aria-label={labels.chats}>
      {sidebarHeader && (
        <div className="tc-sidebar-slot" data-tc-slot="">
          {sidebarHeader}
        </div>
      )}
      <div className="tc-sidebar-top">
        <button type="button" className="tc-row" onClick={() => onOpen(undefined)}>
          <Icon path={COMPOSE} />
          {labels.newChat}
        </button>
        {children}
      </div>
      <label className="tc-row tc-search">
        <Icon path={SEARCH} />
        <input
          className="tc-search-input"
          type="search"
          dir="auto"
          aria-label={labels.searchChats}
          placeholder={labels.searchChats}
          onChange={(event) => searchSoon(event.target.value)}
        />
      </label>
      <button type="button" className="tc-row" aria-pressed={archived} onClick={() => setArchived(!archived)}>
        <Icon path={ARCHIVE} />
        {labels.archivedChats}
      </button>

      <div
        ref={listElement}
        className="tc-thread-list"
        tabIndex={-1}
        aria-busy={list.isLoading}
        onScroll={loadMoreNearEnd}
      >
        {groups.map(([period, threads]) => (
          <div key={period}>
            <p className="tc-period">{labels[period]}</p>
            <ul className="tc-period-threads" aria-label={labels[period]}>
              {threads.map((thread) => (
                <ThreadItem
                  key={thread.id}
                  thread={thread}
                  isActive={thread.id === activeId}
                  onOpen={() => onOpen(thread.id, thread.match?.messageId)}
                  search={search}
                  refusal={refusalOf(thread)}
                  onDismissRefusal={() => setDismissed(error)}
                  onRename={(title) => rename(thread.id, title)}
                  onPin={() => pin(thread)}
                  onArchive={() => takeOut(thread.id, () => listOf(thread.id).archive(thread.id, !thread.archived))}
                  onDelete={() => takeOut(thread.id, () => listOf(thread.id).remove(thread.id))}
                />
              ))}
            </ul>
          </div>
        ))}
        <p className="tc-list-note" role="status">
          {isEmpty && (search || archived ? labels.noMatches : labels.noChats)}
        </p>
        {list.hasMore && (
          <button type="button" className="tc-row tc-detail" onClick={() => void list.loadMore()}>
            {labels.moreChats}
          </button>
        )}
      </div>

      {error && error !== dismissed && !isErrorAtTitle && (
        <div className="tc-list-error">
          <span role="alert">{labels.error(error)}</span>
          {error.isRetryable && <Button onClick={() => void failed.retry()}>{labels.retry}</Button>}
        </div>
      )}
      {sidebarFooter && (
        <div className="tc-sidebar-slot" data-tc-slot="">
          {sidebarFooter}
        </div>
      )}
    </nav>
  );
}
