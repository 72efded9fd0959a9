import { QueryClientContext } from '@tanstack/react-query';
import { useContext, useInsertionEffect, useMemo, useState, useSyncExternalStore } from 'react';
import {
  createChat,
  getToolName,
  ownValue,
  type Chat,
  type ChatActions,
  type ChatOptions,
  type ChatState,
  type UIMessage,
} from '#core';
import { toolQueryClients } from './cards/query-clients.js';
import { pageContextSlot } from './page-context/slot.js';
import { pageToolSlot } from './page-tools.js';
import type { ChatTools } from './tool-ui.js';

/** The options of `useChat`. */
export interface UseChatOptions<Message extends UIMessage = UIMessage> extends Omit<
  ChatOptions<Message>,
  'tools' | 'pageTools' | 'pageContext'
> {
  tools?: ChatTools<Message>;
}

/** The state and actions of a chat, and its store for `<ChatProvider>`. */
export type UseChatResult<Message extends UIMessage = UIMessage> = ChatState<Message> &
  ChatActions<Message> & { chat: Chat<Message> };

/** Like `useChat`, but gives only the store, so the component does not render as the chat changes. */
export function useChatStore<Message extends UIMessage = UIMessage>(
  options: UseChatOptions<Message> = {},
): Chat<Message> {
  const queryClient = useContext(QueryClientContext);
  const storeOptions: ChatOptions<Message> = {
    ...options,
    pageTools: pageToolSlot,
    pageContext: pageContextSlot,
    onToolResult(part) {
      for (const queryKey of ownValue(options.tools as ChatTools, getToolName(part))?.invalidates ?? []) {
        const clients = new Set([queryClient, ...toolQueryClients.values()]);
        for (const client of clients) void client?.invalidateQueries({ queryKey });
      }
      return options.onToolResult?.(part);
    },
  };

  let [current, setCurrent] = useState(() => ({ id: options.id, chat: createChat(storeOptions) }));
  if (current.id !== options.id) {
    // An app that copies the new thread's id into its URL is still showing the same thread.
    const isSameThread = options.id !== undefined && options.id === current.chat.getState().id;
    current = { id: options.id, chat: isSameThread ? current.chat : createChat(storeOptions) };
    setCurrent(current);
  }

  const { chat } = current;
  useInsertionEffect(() => chat.setOptions(storeOptions));
  return chat;
}

/** Holds a chat's typed messages, and the actions that move it on. */
export function useChat<Message extends UIMessage = UIMessage>(
  options?: UseChatOptions<Message>,
): UseChatResult<Message> {
  const chat = useChatStore(options);
  const state = useSyncExternalStore(chat.subscribe, chat.getState, chat.getState);
  return useMemo(() => ({ ...chat, ...state, chat }), [chat, state]);
}
