import { useInfiniteQuery, useQuery, type InfiniteData } from '@tanstack/react-query';
import { useMemo, useRef, useState } from 'react';
import {
  APPROVALS_PATH,
  asChatError,
  DEFAULT_API,
  FEED_PATH,
  type ApprovalList,
  type ApprovalRequest,
  type ApprovalStatus,
  type ChatError,
  type ConnectionOptions,
  type Verdict,
} from '#core';
import { askHandler, LIST_OPTIONS, loadNextPage, queryString, useListClient, useLiveLists } from './live-lists.js';

/** The options of `useApprovals`. */
export interface UseApprovalsOptions extends Omit<ConnectionOptions, 'body'> {
  /** Default: `pending`. `decided` is any other status. */
  status?: ApprovalStatus | 'decided';
  /** Keeps the requests that this user made. */
  user?: string;
  toolName?: string;
  /** A request to give as `request`, whether or not it is in the list. */
  id?: string | undefined;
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

/** The feed can miss how the call of an old request ended, so what is shown beyond the first page is looked at this often. */
const BEYOND_FEED_MS = 15_000;

const requestPath = (id: string): string => `${APPROVALS_PATH}/${encodeURIComponent(id)}`;

/** Lists and decides the requests for approval that wait for the signed-in person. */
export function useApprovals(options: UseApprovalsOptions = {}): UseApprovalsResult {
  const { status = 'pending', user, toolName, id, ...connection } = options;
  const { api = DEFAULT_API } = connection;
  const client = useListClient();
  const all = useMemo(() => ({ queryKey: ['toolchat', 'approvals', api] }), [api]);
  const requestKey = (requestId: string | undefined): unknown[] => [...all.queryKey, 'request', requestId];
  useLiveLists(client, all, connection, APPROVALS_PATH + FEED_PATH);

  const list = useInfiniteQuery<ApprovalList, ChatError, Pages, unknown[], string | undefined>(
    {
      ...LIST_OPTIONS,
      queryKey: [...all.queryKey, 'list', { status, user, toolName }],
      queryFn: ({ pageParam: cursor, signal }) =>
        askHandler(connection, APPROVALS_PATH + queryString({ status, user, toolName, cursor }), { signal }),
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
      ...LIST_OPTIONS,
      queryKey: requestKey(id),
      queryFn: ({ signal }) => askHandler(connection, requestPath(id ?? ''), { signal }),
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
    function replace(request: ApprovalRequest): ApprovalRequest[] {
      if (request.id !== decided.id) return [request];
      // With another status, it belongs to another list.
      return decided.status === request.status ? [decided] : [];
    }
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
      const json: Verdict = { approved, reason, input, version: shown.version };
      await show(await askHandler(connection, requestPath(shown.id), { json }));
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
    loadMore: () => loadNextPage(list),
    refresh: () => client.invalidateQueries(all),
    request: one.error?.code === 'not_found' ? undefined : one.data,
    requestError: one.error ?? undefined,
    decide,
    verdicts,
  };
}
