import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { ThreadSummary } from '#core';
import { isReplying, useChatState, useThreads } from '#react';
import { ARCHIVE, COMPOSE, Icon, SEARCH } from '../chat/icon.js';
import { threadLabels } from '../chat/labels.js';
import type { ChatProps } from '../chat/props.js';
import { useLabels } from '../settings.js';
import { appLabels } from './app-labels.js';
import { ThreadItem } from './thread-item.js';

const SEARCH_DELAY_MS = 200;
const DAY_MS = 86_400_000;

interface SidebarProps {
  options: ChatProps & { sidebarHeader?: ReactNode; sidebarFooter?: ReactNode };
  activeId: string | undefined;
  onOpen: (id: string | undefined) => void;
  onRemoveActive: () => void;
  /** Goes beside the New chat button. */
  children?: ReactNode;
}

type Period = 'today' | 'lastWeek' | 'earlier';

function byPeriod(threads: ThreadSummary[]): Array<[Period, ThreadSummary[]]> {
  if (threads.length === 0) return [];
  const midnight = new Date().setHours(0, 0, 0, 0);
  const periods: Record<Period, ThreadSummary[]> = { today: [], lastWeek: [], earlier: [] };
  for (const thread of threads) {
    const daysAgo = (midnight - thread.updatedAt) / DAY_MS;
    periods[daysAgo <= 0 ? 'today' : daysAgo <= 7 ? 'lastWeek' : 'earlier'].push(thread);
  }
  return (Object.entries(periods) as Array<[Period, ThreadSummary[]]>).filter(([, group]) => group.length > 0);
}

/** The list hears of a new message by itself, but a title that a model writes comes later. */
function useRefreshAfterReply(refresh: () => unknown): void {
  const isBusy = useChatState(isReplying);
  const wasBusy = useRef(isBusy);
  useEffect(() => {
    if (wasBusy.current && !isBusy) refresh();
    wasBusy.current = isBusy;
  });
}

/** The person's threads, to search, open, rename, archive and delete. */
export function Sidebar({ options, activeId, onOpen, onRemoveActive, children }: SidebarProps): ReactNode {
  const labels = { ...useLabels(threadLabels), ...useLabels(appLabels) };
  const { api, headers, credentials, transport, sidebarHeader, sidebarFooter } = options;
  const [search, setSearch] = useState('');
  const [archived, setArchived] = useState(false);
  const searchTimer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const listElement = useRef<HTMLDivElement>(null);

  const list = useThreads({ api, headers, credentials, transport, search, archived });
  useRefreshAfterReply(list.refresh);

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
        {byPeriod(list.threads).map(([period, threads]) => (
          <div key={period}>
            <p className="tc-period">{labels[period]}</p>
            <ul className="tc-period-threads" aria-label={labels[period]}>
              {threads.map((thread) => (
                <ThreadItem
                  key={thread.id}
                  thread={thread}
                  isActive={thread.id === activeId}
                  onOpen={() => onOpen(thread.id)}
                  onRename={(title) => void list.rename(thread.id, title)}
                  onArchive={() => takeOut(thread.id, () => list.archive(thread.id, !thread.archived))}
                  onDelete={() => takeOut(thread.id, () => list.remove(thread.id))}
                />
              ))}
            </ul>
          </div>
        ))}
        <p className="tc-list-note" role="status">
          {list.threads.length === 0 &&
            !list.isLoading &&
            !list.error &&
            (search || archived ? labels.noMatches : labels.noChats)}
        </p>
        {list.hasMore && (
          <button type="button" className="tc-row tc-detail" onClick={() => void list.loadMore()}>
            {labels.moreChats}
          </button>
        )}
      </div>

      {list.error && (
        <div className="tc-list-error">
          <span role="alert">{labels.error(list.error)}</span>
          <button type="button" className="tc-button" onClick={() => void list.refresh()}>
            {labels.retry}
          </button>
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
