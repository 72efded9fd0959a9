import { QueryClientContext, type QueryClient } from '@tanstack/react-query';
import { useContext, useEffect } from 'react';

/** The app's client if it has one, and otherwise `ownClient`. */
export function useQueryClientOr(ownClient: QueryClient): QueryClient {
  const client = useContext(QueryClientContext) ?? ownClient;
  // A client counts its mounts, so this does no harm to the app's.
  useEffect(() => {
    client.mount();
    return () => client.unmount();
  }, [client]);
  return client;
}
