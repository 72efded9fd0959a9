import { useInfiniteQuery, useQuery, type InfiniteData } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import {
  APPROVALS_PATH,
  asChatError,
  callHandler,
  DEFAULT_API,
  FEED_PATH,
  inTime,
  readJson,
  type ApprovalList,
  type ApprovalRequest,
  type ApprovalStatus,
  type ChatError,
  type ConnectionOptions,
  type Verdict,
} from '#core';
import { useClient, useLiveLists } from './live-lists.js';

/** The options of `useApprovals`. */
export interface UseApprovalsOptions extends Omit<ConnectionOptions, 'body'> {
  /** Default: `pending`. `decided` is any other status. */
  status?: ApprovalStatus | 'decided';
  /** Keeps the requests that this user made. */
  user?: string;
  toolName?: string;
  /** A request to give as `request`, whether or not it is in the list. */
  id?: string;
}

/** The requests that the signed-in person may decide, newest first, kept up to date. */
export interface UseApprovalsResult {
  approvals: ApprovalRequest[];
  isLoading: boolean;
  /** Why the list did not load. */
  error: ChatError | undefined;
  hasMore: boolean;
  loadMore: () => Promise<void>;
  refresh: () => Promise<void>;
  /** The request `id`, once it has loaded. */
  request: ApprovalRequest | undefined;
  /** Why that did not load. It is `not_found` for one that this person may not see. */
  requestError: ChatError | undefined;
  /**
   * Sends a verdict on a request as it was shown, and resolves to whether the server took it.
   * Nothing changes until then, and one that fails is never sent again by itself.
   */
  decide: (shown: Pick<ApprovalRequest, 'id' | 'version'>, verdict: Omit<Verdict, 'version'>) => Promise<boolean>;
  /** The latest verdict on each request, by id, while it is on its way or if it has failed. */
  verdicts: ReadonlyMap<string, { approved: boolean; error?: ChatError }>;
}

type Pages = InfiniteData<ApprovalList>;

const QUERY_OPTIONS = {
  retry: (failures: number, error: ChatError) => failures < 2 && (error.status ?? 500) >= 500,
  // Offline, a load fails and says so, and is made again when the network is back.
  networkMode: 'always',
  refetchOnReconnect: true,
  // The next person to sign in on this page must not see these requests.
  gcTime: 0,
} as const;

/** The feed speaks only of the first page of each list, so what is shown beyond it is looked at this often. */
const BEYOND_FEED_MS = 15_000;

const requestPath = (id: string): string => `${APPROVALS_PATH}/${encodeURIComponent(id)}`;

/** Lists and decides the requests for approval that wait for the signed-in person. */
export function useApprovals(options: UseApprovalsOptions = {}): UseApprovalsResult {
  const { status = 'pending', user, toolName, id, ...connection } = options;
  const { api = DEFAULT_API } = connection;
  const client = useClient();
  const all = useMemo(() => ({ queryKey: ['toolchat', 'approvals', api] }), [api]);
  const requestKey = (requestId: string | undefined): unknown[] => [...all.queryKey, 'request', requestId];
  useLiveLists(client, all, connection, APPROVALS_PATH + FEED_PATH);

  const ask = <Result>(path: string, init: { signal?: AbortSignal; json?: Verdict }): Promise<Result> =>
    inTime(callHandler(connection, path, init).then(readJson<Result>));

  const list = useInfiniteQuery<ApprovalList, ChatError, Pages, unknown[], string | undefined>(
    {
      ...QUERY_OPTIONS,
      queryKey: [...all.queryKey, 'list', { status, user, toolName }],
      queryFn({ pageParam: cursor, signal }) {
        const query = new URLSearchParams({
          status,
          ...(user !== undefined && { user }),
          ...(toolName !== undefined && { toolName }),
          ...(cursor && { cursor }),
        });
        return ask(`${APPROVALS_PATH}?${query}`, { signal });
      },
      initialPageParam: undefined,
      getNextPageParam: (page) => page.cursor,
      refetchInterval: ({ state }) => (state.data?.pages.length ?? 0) > 1 && BEYOND_FEED_MS,
    },
    client,
  );
  const approvals = useMemo(() => list.data?.pages.flatMap((page) => page.approvals) ?? [], [list.data]);

  const isOnFirstPage = list.data?.pages[0]?.approvals.some((request) => request.id === id);
  const one = useQuery<ApprovalRequest, ChatError>(
    {
      ...QUERY_OPTIONS,
      queryKey: requestKey(id),
      queryFn: ({ signal }) => ask(requestPath(id ?? ''), { signal }),
      enabled: Boolean(id),
      refetchInterval: ({ state: { data } }) => data?.status === 'pending' && !isOnFirstPage && BEYOND_FEED_MS,
      initialData: () => approvals.find((request) => request.id === id),
      // Never an app's default, which might show the last request under this one's id.
      placeholderData: undefined,
    },
    client,
  );

  const [verdicts, setVerdicts] = useState<UseApprovalsResult['verdicts']>(new Map());
  const sending = useRef(new Set<string>());

  function note(requestId: string, verdict?: { approved: boolean; error?: ChatError }): void {
    setVerdicts((before) => {
      const after = new Map(before);
      if (verdict) after.set(requestId, verdict);
      else after.delete(requestId);
      return after;
    });
  }

  async function show(decided: ApprovalRequest): Promise<void> {
    // A load that began before the verdict would bring the request back as it was.
    await client.cancelQueries(all);
    const replace = (request: ApprovalRequest): ApprovalRequest[] =>
      request.id !== decided.id ? [request] : decided.status === request.status ? [decided] : [];
    client.setQueriesData<ApprovalRequest>({ queryKey: requestKey(decided.id) }, decided);
    client.setQueriesData<Pages>(
      { queryKey: [...all.queryKey, 'list'] },
      (data) =>
        data && { ...data, pages: data.pages.map((page) => ({ ...page, approvals: page.approvals.flatMap(replace) })) },
    );
  }

  // Not a mutation, which an app's defaults could retry, pause while offline, or store and send after a reload.
  const decide: UseApprovalsResult['decide'] = async (shown, { approved, reason, input }) => {
    if (sending.current.has(shown.id)) return false;
    sending.current.add(shown.id);
    note(shown.id, { approved });
    try {
      await show(await ask(requestPath(shown.id), { json: { approved, reason, input, version: shown.version } }));
      note(shown.id);
      return true;
    } catch (error) {
      note(shown.id, { approved, error: asChatError(error) });
      return false;
    } finally {
      sending.current.delete(shown.id);
      void client.invalidateQueries(all);
    }
  };

  return {
    approvals,
    isLoading: list.isPending,
    error: list.error ?? undefined,
    hasMore: list.hasNextPage,
    async loadMore() {
      // Asking during a reload only joins that.
      if (list.isRefetching) await list.refetch({ cancelRefetch: false });
      await list.fetchNextPage({ cancelRefetch: false });
    },
    refresh: () => client.invalidateQueries(all),
    request: one.error?.code === 'not_found' ? undefined : one.data,
    requestError: one.error ?? undefined,
    decide,
    verdicts,
  };
}
