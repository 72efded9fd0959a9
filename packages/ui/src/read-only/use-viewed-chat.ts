import { useInsertionEffect, useMemo } from 'react';
import { ChatError, createChat, type Chat, type ChatOptions, type UIMessage } from '#core';
import type { ChatProps } from '../chat/props.js';

/** What a read-only chat keeps of a store. Any other member is an action, and does nothing. */
const READING = new Set(['getState', 'subscribe', 'getOptions', 'loadOlder', 'resumeStream', 'clearError']);

const ignore = async (): Promise<void> => {};
const refuse = (): Promise<never> => Promise.reject(new ChatError('misuse', 'This chat is read-only.'));

function withoutActions(chat: Chat): Chat {
  const members = Object.entries(chat).map(([name, member]) => [name, READING.has(name) ? member : ignore]);
  // All that can have failed is a load.
  return { ...(Object.fromEntries(members) as Chat), retry: chat.resumeStream, queryTool: refuse };
}

/** Shows the given messages. Its store gets no subscriber, so it makes no request. */
function stillChat(messages: UIMessage[]): Chat {
  const chat = createChat({ messages, transport: { fetch: refuse } });
  return { ...chat, subscribe: () => () => {}, resumeStream: ignore };
}

/** The connection alone, with no tools. Any request but a GET is refused, since a store would send a waiting queue by itself. */
function readingOptions({ id, api, headers, credentials, transport, onError }: ChatProps): ChatOptions {
  const send = transport && 'fetch' in transport ? transport.fetch : fetch;
  const read = (url: string, init: RequestInit): Promise<Response> => (init.method ? refuse() : send(url, init));
  return { id, api, headers, credentials, onError, transport: { fetch: read } };
}

/** The chat that `<Chat readOnly>` shows: the app's store, or else its `messages`, or else the thread `id`. */
export function useViewedChat(props: ChatProps): Chat {
  const { chat: given, id, messages } = props;
  const followed = useMemo(() => createChat({ id }), [id]);
  useInsertionEffect(() => followed.setOptions(readingOptions(props)));

  return useMemo(
    () => withoutActions(given ?? (messages || id === undefined ? stillChat(messages ?? []) : followed)),
    [given, messages, id, followed],
  );
}
