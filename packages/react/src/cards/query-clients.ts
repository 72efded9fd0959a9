import type { QueryClient } from '@tanstack/react-query';

/** The client of each mounted `useToolQuery`, so that `invalidates` reaches it with or without the app's provider. */
export const toolQueryClients = new Map<object, QueryClient>();
