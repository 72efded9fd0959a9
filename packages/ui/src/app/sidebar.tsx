import { useRef, useState, type ReactNode } from 'react';
import type { ThreadSummary } from '#core';
import { ARCHIVE, COMPOSE, Icon, SEARCH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import type { ChatProps } from '../chat/props.js';
import { useLabels } from '../settings.js';
import { appLabels } from './app-labels.js';
import { ListError } from './list-error.js';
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
  const { groups, recent: list, listOf, lists } = useThreadGroups({ ...connection, search, archived });
  const isEmpty = groups.length === 0 && !list.isLoading && !list.error;

  function refusalOf(id: string): TitleRefusal | undefined {
    const { fields, error } = listOf(id).failedChanges.find((change) => change.id === id) ?? {};
    return error && fields?.title !== undefined ? { title: fields.title, error } : undefined;
  }

  function searchSoon(text: string): void {
    clearTimeout(searchTimer.current);
    searchTimer.current = setTimeout(setSearch, SEARCH_DELAY_MS, text.trim());
  }

  /** Runs an action that takes a thread out of this list, and with it the button that has the focus. */
  function takeOut(id: string, action: () => unknown): void {
    listElement.current?.focus({ preventScroll: true });
    action();
    if (id === activeId) onRemoveActive();
  }

  function pin({ id, pinned }: ThreadSummary): void {
    // The thread moves to another group, where it is drawn anew.
    listElement.current?.focus({ preventScroll: true });
    void listOf(id).pin(id, !pinned);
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
                  refusal={refusalOf(thread.id)}
                  onDismissRefusal={() => listOf(thread.id).dismiss(thread.id)}
                  onRename={(title) => void listOf(thread.id).rename(thread.id, title)}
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

      <ListError lists={lists} threads={groups.flatMap(([, threads]) => threads)} />
      {sidebarFooter && (
        <div className="tc-sidebar-slot" data-tc-slot="">
          {sidebarFooter}
        </div>
      )}
    </nav>
  );
}
