import { QueryClient, QueryClientContext } from '@tanstack/react-query';
import { useContext, useEffect, useInsertionEffect, useRef, useState } from 'react';
import { watchFeed, type ConnectionOptions } from '#core';

/** Changes that come closer together than this cost one reload. */
const RELOAD_GAP_MS = 250;

/** The app's client if it has one, and otherwise one of our own. */
export function useClient(): QueryClient {
  const appClient = useContext(QueryClientContext);
  const [ownClient] = useState(() => new QueryClient());
  useEffect(() => {
    if (appClient) return undefined;
    ownClient.mount();
    return () => ownClient.unmount();
  }, [appClient, ownClient]);
  return appClient ?? ownClient;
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
        await new Promise((resolve) => setTimeout(resolve, RELOAD_GAP_MS));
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
