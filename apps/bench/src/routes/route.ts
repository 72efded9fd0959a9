import type { TextMessage } from '../replies/content.js';
import type { Reply } from '../replies/reply.js';

export type Route = (request: Request) => Promise<Response>;

/** A library's server, whose model gives `reply` to every request. */
export interface Backend {
  route: (reply: Reply, history?: TextMessage[]) => Route | Promise<Route>;
  /** What the library's client posts to start a turn. */
  body: (threadId: string) => object;
}

export const MAX_STEPS = 10;

export const HEADERS = { 'content-type': 'application/json', 'x-toolchat': '2' };

export const get = (path: string): Request => new Request(`http://127.0.0.1/api/chat${path}`, { headers: HEADERS });

export function post(body: object): Request {
  return new Request('http://127.0.0.1/api/chat', { method: 'POST', headers: HEADERS, body: JSON.stringify(body) });
}

export const question = (): object => ({
  id: crypto.randomUUID(),
  role: 'user',
  parts: [{ type: 'text', text: 'Go on' }],
});
