import {
  QueryClient,
  QueryClientContext,
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  type InfiniteData,
} from '@tanstack/react-query';
import { useContext, useEffect, useMemo, useState } from 'react';
import {
  callHandler,
  CHANGE_CHANNEL,
  DEFAULT_API,
  readJson,
  threadPath,
  type ChatError,
  type ConnectionOptions,
  type ThreadList,
  type ThreadSummary,
} from '#core';

/** The options of `useThreads`. */
export interface UseThreadsOptions extends Omit<ConnectionOptions, 'body'> {
  /** Keeps the threads whose title holds this text. */
  search?: string;
  /** Lists the archive, in place of the other threads. */
  archived?: boolean;
}

/** The user's threads, newest first. A change shows at once, and is undone if the server refuses it. */
export interface UseThreadsResult {
  threads: ThreadSummary[];
  isLoading: boolean;
  /** Why the list or the latest change failed. */
  error: ChatError | undefined;
  hasMore: boolean;
  loadMore: () => Promise<void>;
  refresh: () => Promise<void>;
  rename: (id: string, title: string) => Promise<void>;
  archive: (id: string, archived?: boolean) => Promise<void>;
  remove: (id: string) => Promise<void>;
}

/** With no `fields`, the thread is deleted. */
interface ThreadEdit {
  id: string;
  fields?: Partial<Pick<ThreadSummary, 'title' | 'archived'>>;
}

type Pages = InfiniteData<ThreadList>;

function edited(data: Pages | undefined, { id, fields }: ThreadEdit): Pages | undefined {
  const edit = (thread: ThreadSummary): ThreadSummary[] => {
    if (thread.id !== id) return [thread];
    return fields && (fields.archived ?? thread.archived) === thread.archived ? [{ ...thread, ...fields }] : [];
  };
  return data && { ...data, pages: data.pages.map((page) => ({ ...page, threads: page.threads.flatMap(edit) })) };
}

/** The app's client if it has one, and otherwise one of our own. */
function useClient(): QueryClient {
  const appClient = useContext(QueryClientContext);
  const [ownClient] = useState(() => new QueryClient());
  useEffect(() => {
    if (appClient) return undefined;
    ownClient.mount();
    return () => ownClient.unmount();
  }, [appClient, ownClient]);
  return appClient ?? ownClient;
}

/** Lists, searches, renames, archives and deletes the user's threads. */
export function useThreads({ search = '', archived = false, ...connection }: UseThreadsOptions = {}): UseThreadsResult {
  const client = useClient();
  const { api = DEFAULT_API } = connection;
  const lists = useMemo(() => ({ queryKey: ['toolchat', 'threads', api] }), [api]);

  const list = useInfiniteQuery<ThreadList, ChatError, Pages, unknown[], string | undefined>(
    {
      queryKey: [...lists.queryKey, { search, archived }],
      async queryFn({ pageParam: cursor, signal }) {
        const query = new URLSearchParams({
          ...(search && { search }),
          ...(archived && { archived: 'true' }),
          ...(cursor && { cursor }),
        });
        return readJson<ThreadList>(await callHandler(connection, `?${query}`, { signal }));
      },
      initialPageParam: undefined,
      getNextPageParam: (page) => page.cursor,
      placeholderData: keepPreviousData,
      retry: (failures, error) => failures < 2 && (error.status ?? 500) >= 500,
      // The next person to sign in on this page must not see these titles.
      gcTime: 0,
    },
    client,
  );

  const change = useMutation<unknown, ChatError, ThreadEdit, Array<[readonly unknown[], Pages | undefined]>>(
    {
      mutationKey: lists.queryKey,
      mutationFn: ({ id, fields }) =>
        callHandler(connection, threadPath(id), { method: fields ? 'PATCH' : 'DELETE', json: fields }),
      async onMutate(edit) {
        await client.cancelQueries(lists);
        const before = client.getQueriesData<Pages>(lists);
        client.setQueriesData<Pages>(lists, (data) => edited(data, edit));
        return before;
      },
      onError(_error, _edit, before = []) {
        for (const [queryKey, data] of before) client.setQueryData(queryKey, data);
      },
      onSuccess(_response, { id }) {
        const channel = new BroadcastChannel(CHANGE_CHANNEL);
        channel.postMessage(id);
        channel.close();
      },
      onSettled() {
        // A reload while another change is on its way would undo that one for a moment.
        if (client.isMutating({ mutationKey: lists.queryKey }) === 1) void client.invalidateQueries(lists);
      },
    },
    client,
  );

  useEffect(() => {
    const channel = new BroadcastChannel(CHANGE_CHANNEL);
    channel.onmessage = () => {
      if (client.isMutating({ mutationKey: lists.queryKey }) === 0) void client.invalidateQueries(lists);
    };
    return () => channel.close();
  }, [client, lists]);

  const threads = useMemo(() => list.data?.pages.flatMap((page) => page.threads) ?? [], [list.data]);
  const apply = (edit: ThreadEdit): Promise<void> => change.mutateAsync(edit).then(ignore, ignore);
  return {
    threads,
    isLoading: list.isPending,
    error: change.error ?? list.error ?? undefined,
    hasMore: list.hasNextPage,
    loadMore: () => list.fetchNextPage({ cancelRefetch: false }).then(ignore),
    refresh: () => client.invalidateQueries(lists),
    rename: (id, title) => apply({ id, fields: { title } }),
    archive: (id, isArchived = true) => apply({ id, fields: { archived: isArchived } }),
    remove: (id) => apply({ id }),
  };
}

function ignore(): void {}
