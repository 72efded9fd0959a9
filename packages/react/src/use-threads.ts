import { keepPreviousData, useInfiniteQuery, useMutation, type InfiniteData } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import {
  announceInPage,
  callHandler,
  DEFAULT_API,
  inTime,
  isRefusal,
  rememberDeletion,
  threadPath,
  type ChatError,
  type ConnectionOptions,
  type ThreadList,
  type ThreadSummary,
} from '#core';
import { askHandler, LIST_OPTIONS, loadNextPage, queryString, useListClient, useLiveLists } from './live-lists.js';

/** The options of `useThreads`. */
export interface UseThreadsOptions extends Omit<ConnectionOptions, 'body'> {
  /** Keeps the threads whose title or messages hold this text. */
  search?: string;
  /** Lists the archive, in place of the other threads. */
  archived?: boolean;
  /** Keeps only the threads that are pinned, or only the others. */
  pinned?: boolean;
}

/** The user's threads, newest first. A change shows at once, and is undone if the server refuses it. */
export interface UseThreadsResult {
  threads: ThreadSummary[];
  isLoading: boolean;
  /** Why the list or the latest change failed. */
  error: ChatError | undefined;
  /** The changes that did not go through, oldest first, and at most one for each thread. */
  failedChanges: FailedChange[];
  /** Gives up a thread's failed change, so that `retry` does not make it. */
  dismiss: (id: string) => void;
  hasMore: boolean;
  loadMore: () => Promise<void>;
  refresh: () => Promise<void>;
  /** Repeats whatever failed and caused `error`: the changes, or else the loading of the list. */
  retry: () => Promise<void>;
  rename: (id: string, title: string) => Promise<void>;
  archive: (id: string, archived?: boolean) => Promise<void>;
  pin: (id: string, pinned?: boolean) => Promise<void>;
  remove: (id: string) => Promise<void>;
}

/** With no `fields`, the thread is deleted. */
interface ThreadChange {
  id: string;
  fields?: Partial<Pick<ThreadSummary, 'title' | 'archived' | 'pinned'>>;
}

interface FailedChange extends ThreadChange {
  error: ChatError;
}

type Pages = InfiniteData<ThreadList>;

function edited(data: Pages | undefined, { id, fields }: ThreadChange): Pages | undefined {
  const edit = (thread: ThreadSummary): ThreadSummary[] => {
    if (thread.id !== id) return [thread];
    const changed = { ...thread, ...fields };
    const leavesList = !fields || changed.archived !== thread.archived;
    return leavesList ? [] : [changed];
  };
  return data && { ...data, pages: data.pages.map((page) => ({ ...page, threads: page.threads.flatMap(edit) })) };
}

/** Lists, searches, pins, renames, archives and deletes the user's threads. */
export function useThreads({
  search = '',
  archived = false,
  pinned,
  ...connection
}: UseThreadsOptions = {}): UseThreadsResult {
  const client = useListClient();
  const { api = DEFAULT_API } = connection;
  const lists = useMemo(() => ({ queryKey: ['toolchat', 'threads', api] }), [api]);
  const [failures, setFailures] = useState<FailedChange[]>([]);
  useLiveLists(client, lists, connection);

  const list = useInfiniteQuery<ThreadList, ChatError, Pages, unknown[], string | undefined>(
    {
      ...LIST_OPTIONS,
      queryKey: [...lists.queryKey, { search, archived, pinned }],
      queryFn({ pageParam: cursor, signal }) {
        const query = queryString({ search: search || undefined, archived: archived || undefined, pinned, cursor });
        return askHandler(connection, query, { signal });
      },
      initialPageParam: undefined,
      getNextPageParam: (page) => page.cursor,
      placeholderData: keepPreviousData,
    },
    client,
  );

  const change = useMutation<unknown, ChatError, ThreadChange, Array<[readonly unknown[], Pages | undefined]>>(
    {
      mutationKey: lists.queryKey,
      // Offline, a change fails and says so. It must not look done and wait.
      networkMode: 'always',
      retry: false,
      mutationFn: ({ id, fields }) =>
        inTime(callHandler(connection, threadPath(id), { method: fields ? 'PATCH' : 'DELETE', json: fields })),
      async onMutate(edit) {
        // A change that the server refused is not worth keeping for Retry once the person has gone on.
        setFailures((failed) => failed.filter((failure) => failure.id !== edit.id && !isRefusal(failure.error)));
        await client.cancelQueries(lists);
        const before = client.getQueriesData<Pages>(lists);
        client.setQueriesData<Pages>(lists, (data) => edited(data, edit));
        return before;
      },
      onError(error, edit, before = []) {
        setFailures((failed) => [...failed.filter(({ id }) => id !== edit.id), { ...edit, error }]);
        for (const [queryKey, data] of before) client.setQueryData(queryKey, data);
      },
      onSuccess(_response, { id, fields }) {
        if (fields) return;
        rememberDeletion(connection, id);
        announceInPage({ type: 'thread', id });
      },
      onSettled() {
        // A reload while another change is on its way would undo that one for a moment.
        if (client.isMutating({ mutationKey: lists.queryKey }) === 1) void client.invalidateQueries(lists);
      },
    },
    client,
  );

  const threads = useMemo(() => list.data?.pages.flatMap((page) => page.threads) ?? [], [list.data]);
  const apply = (edit: ThreadChange): Promise<void> => change.mutateAsync(edit).then(ignore, ignore);
  return {
    threads,
    isLoading: list.isPending,
    error: failures.at(-1)?.error ?? list.error ?? undefined,
    failedChanges: failures,
    dismiss: (id) => setFailures((failed) => failed.filter((failure) => failure.id !== id)),
    hasMore: list.hasNextPage,
    loadMore: () => loadNextPage(list),
    refresh: () => client.invalidateQueries(lists),
    async retry() {
      if (failures.length > 0) await Promise.all(failures.map(apply));
      else await (list.isFetchNextPageError ? list.fetchNextPage() : list.refetch());
    },
    rename: (id, title) => apply({ id, fields: { title } }),
    archive: (id, isArchived = true) => apply({ id, fields: { archived: isArchived } }),
    pin: (id, isPinned = true) => apply({ id, fields: { pinned: isPinned } }),
    remove: (id) => apply({ id }),
  };
}

function ignore(): void {}
