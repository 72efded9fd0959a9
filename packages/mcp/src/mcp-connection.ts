import type { Awaitable } from '#core';
import { callTool, readResource, type CallOptions, type CallParams, type McpClient } from './client.js';
import { ConnectError, isSessionLost } from './failures.js';

type Closable = McpClient & { close(): Promise<void> };

/** A client that connects when it is first needed, and again when its server has restarted. */
export interface McpConnection extends McpClient {
  /** Closes the connection once its requests have ended. The next request opens a new one. */
  close: () => Promise<void>;
}

interface Session {
  client: Promise<Closable>;
  requests: Set<Promise<unknown>>;
}

/**
 * Keeps a client connected, for `mcpTools`. A request is sent again only if it reached no tool.
 *
 * @example
 * const wiki = mcpConnection(async () => {
 *   const client = new Client({ name: 'my-app', version: '1.0.0' });
 *   await client.connect(new StreamableHTTPClientTransport(url));
 *   return client;
 * });
 */
export function mcpConnection(connect: () => Awaitable<Closable>): McpConnection {
  let current: Session | undefined;

  async function retire(session: Session | undefined): Promise<void> {
    if (!session || session !== current) return;
    current = undefined;
    await Promise.allSettled(session.requests);
    await session.client.then((client) => client.close()).catch(() => {});
  }

  async function request<Result>(send: (client: McpClient) => Promise<Result>, isRepeat = false): Promise<Result> {
    const session = (current ??= { client: Promise.resolve().then(connect), requests: new Set() });
    const response = session.client.then(send, (cause: unknown) => {
      void retire(session);
      throw new ConnectError(cause);
    });
    session.requests.add(response);
    try {
      return await response;
    } catch (error) {
      if (isRepeat || !isSessionLost(error)) throw error;
      void retire(session);
      return await request(send, true);
    } finally {
      session.requests.delete(response);
    }
  }

  return {
    listTools: (params, options) => request((client) => client.listTools(params, options)),
    callTool: (params: CallParams, options: CallOptions) => request((client) => callTool(client, params, options)),
    readResource: (params, options) => request((client) => readResource(client, params, options)),
    close: () => retire(current),
  };
}
