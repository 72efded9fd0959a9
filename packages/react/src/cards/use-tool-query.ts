import {
  keepPreviousData,
  QueryClient,
  useQuery,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Chat, ChatError, ToolsOf, UIMessage } from '#core';
import { useChatContext, useChatState } from '../chat-context.js';
import { useQueryClientOr } from '../use-query-client.js';
import { toolQueryClients } from './query-clients.js';

/** The options of `useToolQuery`, which are those of `useQuery`. */
export type UseToolQueryOptions<Output = unknown> = Omit<
  UseQueryOptions<Output, ChatError>,
  'queryKey' | 'queryFn' | 'select'
>;

const ownClients = /* @__PURE__ */ new WeakMap<Chat, QueryClient>();

function ownClient(chat: Chat): QueryClient {
  if (!ownClients.has(chat)) ownClients.set(chat, new QueryClient());
  return ownClients.get(chat)!;
}

/** Without a client of the app's, a chat's cards share one. */
function useClient(chat: Chat): QueryClient {
  const client = useQueryClientOr(ownClient(chat));
  useEffect(() => {
    const owner = {};
    toolQueryClients.set(owner, client);
    return () => void toolQueryClients.delete(owner);
  }, [client]);
  return client;
}

/**
 * The output of a tool that has `pageAccess: 'query'`: `useToolQuery<ChatMessage, 'listOrders'>('listOrders', input)`.
 * Its key begins with the name and the input, so `invalidates: [['listOrders']]` refreshes it.
 */
export function useToolQuery<
  Message extends UIMessage = UIMessage,
  Name extends keyof ToolsOf<Message> & string = keyof ToolsOf<Message> & string,
>(
  name: Name,
  input: ToolsOf<Message>[Name]['input'],
  options?: UseToolQueryOptions<ToolsOf<Message>[Name]['output']>,
): UseQueryResult<ToolsOf<Message>[Name]['output'], ChatError> {
  const chat = useChatContext();
  const threadId = useChatState((state) => state.id);
  return useQuery<ToolsOf<Message>[Name]['output'], ChatError>(
    {
      placeholderData: keepPreviousData,
      retry: (failures, error) => failures < 2 && (error.code === 'network' || error.code === 'server_error'),
      // The next person to sign in on this page must not see this output.
      gcTime: 0,
      ...options,
      queryKey: [name, input, { toolchat: chat.getOptions().api, threadId }],
      queryFn: () => chat.queryTool(name, input),
    },
    useClient(chat),
  );
}
