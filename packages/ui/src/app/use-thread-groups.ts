import { useEffect } from 'react';
import type { ThreadSummary } from '#core';
import { useThreads, type UseThreadsOptions, type UseThreadsResult } from '#react';

const DAY_MS = 86_400_000;

type GroupName = 'pinnedChats' | 'today' | 'lastWeek' | 'earlier';

interface ThreadGroups {
  /** Each group that has a thread, from the top. */
  groups: Array<[GroupName, ThreadSummary[]]>;
  /** The list that pages. */
  recent: UseThreadsResult;
  /** The list that holds a thread, and so shows a change to it at once. */
  listOf: (id: string) => UseThreadsResult;
  /** Both lists. */
  lists: UseThreadsResult[];
}

function group(threads: ThreadSummary[]): ThreadGroups['groups'] {
  if (threads.length === 0) return [];
  const midnight = new Date().setHours(0, 0, 0, 0);
  const groups: Record<GroupName, ThreadSummary[]> = { pinnedChats: [], today: [], lastWeek: [], earlier: [] };
  for (const thread of threads) {
    const daysAgo = (midnight - thread.updatedAt) / DAY_MS;
    const period = daysAgo <= 0 ? 'today' : daysAgo <= 7 ? 'lastWeek' : 'earlier';
    groups[thread.pinned ? 'pinnedChats' : period].push(thread);
  }
  return (Object.entries(groups) as ThreadGroups['groups']).filter(([, members]) => members.length > 0);
}

/** The sidebar's threads. Pinned ones have a list of their own, since they may be far older than the first page. */
export function useThreadGroups({ search, archived, ...connection }: UseThreadsOptions): ThreadGroups {
  const recent = useThreads({ ...connection, search, archived });
  const pinned = useThreads({ ...connection, pinned: true });
  const { hasMore, error, loadMore, threads: pinnedThreads } = pinned;
  // oxlint-disable-next-line react/exhaustive-deps -- once for each page that arrives
  useEffect(() => void (hasMore && !error && loadMore()), [hasMore, pinnedThreads.length]);

  const recentIds = new Set(recent.threads.map(({ id }) => id));
  const olderPinned = search || archived ? [] : pinnedThreads.filter(({ id }) => !recentIds.has(id));
  return {
    groups: group([...recent.threads, ...olderPinned]),
    recent,
    listOf: (id) => (recentIds.has(id) ? recent : pinned),
    lists: [recent, pinned],
  };
}
