import type { HandlerTransport } from '#core';

/**
 * Connects a chat straight to a handler, with no network. It keeps cookies as a browser does,
 * so one transport is one `anonymous()` person, and chats that share it are that person's tabs.
 */
export function inProcessTransport(handler: (request: Request) => Response | Promise<Response>): HandlerTransport {
  const cookies = new Map<string, string>();

  return {
    // The signal is left out, because jsdom's is not one that Node's `Request` accepts.
    async fetch(url, { signal, ...init }) {
      signal?.throwIfAborted();
      const request = new Request(new URL(url, 'http://localhost').href, init);
      if (cookies.size > 0) request.headers.append('cookie', [...cookies.values()].join('; '));
      const response = await handler(request);
      for (const header of response.headers.getSetCookie()) {
        const [pair = ''] = header.split(';');
        cookies.set(pair.slice(0, pair.indexOf('=')), pair);
      }
      return response;
    },
  };
}
