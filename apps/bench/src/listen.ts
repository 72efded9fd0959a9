import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { toNodeHandler } from 'toolchat/node';
import type { Route } from './routes/route.js';

export interface Listening {
  url: string;
  close: () => void;
}

/** Serves a route on a free port of loopback. */
export async function listen(route: Route): Promise<Listening> {
  const server = createServer(toNodeHandler(route)).listen({ host: '127.0.0.1', port: 0, backlog: 4096 });
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
