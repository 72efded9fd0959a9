// What the list of threads and that of approvals share.
import { QueryClient, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect, useInsertionEffect, useRef, useState } from 'react';
import {
  callHandler,
  inTime,
  isRefusal,
  readJson,
  sleep,
  watchFeed,
  type Call,
  type ChatError,
  type ConnectionOptions,
} from '#core';
import { useQueryClientOr } from './use-query-client.js';

/** Changes that come closer together than this cost one reload. */
const RELOAD_GAP_MS = 250;

export const LIST_OPTIONS = {
  retry: (failures: number, error: ChatError) => failures < 2 && !isRefusal(error),
  // Offline, a load fails and says so, and is made again when the network is back.
  networkMode: 'always',
  refetchOnReconnect: true,
  // The next person to sign in on this page must not see what this one loaded.
  gcTime: 0,
} as const;

export function askHandler<Result>(
  connection: ConnectionOptions,
  path: string,
  init: Pick<Call, 'signal' | 'json'>,
): Promise<Result> {
  return inTime(callHandler(connection, path, init).then(readJson<Result>));
}

/** A query string of the fields that have a value. */
export function queryString(fields: Record<string, string | boolean | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export async function loadNextPage(list: UseInfiniteQueryResult<unknown, ChatError>): Promise<void> {
  // Asked for during a reload, the next page would only join that, and never come.
  if (list.isRefetching) await list.refetch({ cancelRefetch: false });
  await list.fetchNextPage({ cancelRefetch: false });
}

export function useListClient(): QueryClient {
  const [ownClient] = useState(() => new QueryClient());
  return useQueryClientOr(ownClient);
}

/** Reloads the lists when the feed says that something has changed, one reload at a time. */
export function useLiveLists(
  client: QueryClient,
  lists: { queryKey: unknown[] },
  connection: ConnectionOptions,
  feedPath?: string,
): void {
  const latest = useRef(connection);
  useInsertionEffect(() => void (latest.current = connection));

  useEffect(() => {
    let isOutdated = false;
    let isReloading = false;
    async function reload(): Promise<void> {
      isOutdated = true;
      if (isReloading) return;
      isReloading = true;
      while (isOutdated) {
        // A load that is under way may have missed the change. A change of our own reloads when it has ended.
        isOutdated = client.isFetching(lists) > 0;
        if (client.isMutating({ mutationKey: lists.queryKey }) === 0) {
          await client.invalidateQueries(lists, { cancelRefetch: false });
        }
        await sleep(RELOAD_GAP_MS);
      }
      isReloading = false;
    }
    const unwatch = watchFeed(
      () => latest.current,
      () => void reload(),
      feedPath,
    );
    return () => {
      isOutdated = false;
      unwatch();
    };
  }, [client, lists, feedPath]);
}
