import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';

/** What Express and Connect add to a request. */
interface MiddlewareRequest extends IncomingMessage {
  originalUrl?: string;
  body?: unknown;
}

/** Turns a web-standard handler into a listener for `node:http`, Express or Vite's middleware. */
export function toNodeHandler(
  handler: (request: Request) => Response | Promise<Response>,
): (request: IncomingMessage, response: ServerResponse) => void {
  return (incoming: MiddlewareRequest, outgoing) => {
    // A mounted middleware sees its path without the mount point.
    incoming.url = incoming.originalUrl ?? incoming.url;
    // A refused body stays unread, which would stall the next request on the same connection.
    outgoing.once('finish', () => incoming.removeAllListeners('data').resume());
    const parsed = incoming.readableEnded ? incoming.body : undefined;
    if (parsed === undefined) return createRequestListener((request) => handler(request))(incoming, outgoing);

    // A body parser has read the stream, so the request is made without it and given what the parser found.
    const body = typeof parsed === 'string' || parsed instanceof Uint8Array ? parsed : JSON.stringify(parsed);
    delete incoming.headers['content-length'];
    delete incoming.headers['transfer-encoding'];
    const withBody = (request: Request): Request =>
      request.method === 'GET' ? request : new Request(request, { method: request.method, body: body as BodyInit });
    createRequestListener((request) => handler(withBody(request)))(incoming, outgoing);
  };
}
