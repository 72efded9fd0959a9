import { ChatError, errorMessage, type ChatErrorCode } from '../errors.js';
import { isRecord } from '../json.js';
import type { RequestOptions, Resolvable } from './request-options.js';
import type { ConnectionOptions, HandlerTransport } from './transport.js';
import { CLIENT_HEADER, PROTOCOL_VERSION } from './wire.js';

export const DEFAULT_API = '/api/chat';

const STATUS_ERRORS: Record<number, [ChatErrorCode, string]> = {
  401: ['unauthorized', 'You are not signed in. Sign in and try again.'],
  404: ['bad_response', 'No chat handler answered. Mount it on `api` and every path below.'],
  413: ['too_large', "The server's host or proxy does not take a request of this size. Send less."],
  429: ['rate_limited', 'Too many requests. Try again soon.'],
};

const WAIT_LIMIT_MS = 60_000;

/** For what a turn waits on before its reply begins, such as a dead connection or a token that never comes. */
export function inTime<T>(work: T | PromiseLike<T>, limitMs = WAIT_LIMIT_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const cause = new DOMException(`Nothing came for ${limitMs} ms.`, 'TimeoutError');
      reject(new ChatError('network', 'The request took too long. Check the connection and try again.', { cause }));
    }, limitMs);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export const isTimeout = ({ cause }: ChatError): boolean =>
  cause instanceof DOMException && cause.name === 'TimeoutError';

const resolve = async <T>(value: Resolvable<T>): Promise<T> =>
  typeof value === 'function' ? inTime((value as () => T | PromiseLike<T>)()) : value;

/** The headers as they are now. Later sources win. */
export async function resolveHeaders(...sources: RequestOptions[]): Promise<Headers> {
  const headers = new Headers();
  for (const source of sources) {
    new Headers(await resolve(source.headers)).forEach((value, name) => headers.set(name, value));
  }
  return headers;
}

/** The body fields as they are now. Later sources win. */
export async function resolveBody(...sources: RequestOptions[]): Promise<object> {
  const body = {};
  for (const source of sources) Object.assign(body, await resolve(source.body));
  return body;
}

/** The wait that a `Retry-After` header asks for, in milliseconds. It holds seconds, or else a date. */
export function readRetryAfter(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const seconds = Number(header);
  const delay = Number.isNaN(seconds) ? Date.parse(header) - Date.now() : seconds * 1000;
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}

/** Only JSON is believed. Any other body is a proxy's page or a stack trace, and nobody should be shown those. */
async function responseError(response: Response): Promise<ChatError> {
  const { status } = response;
  const [code, advice] = STATUS_ERRORS[status] ?? [
    status < 500 ? 'bad_response' : 'server_error',
    `The server answered with status ${status}. Try again.`,
  ];
  const body: unknown = await response.json().catch(() => undefined);
  const fields = isRecord(body) ? body : { message: body };
  const message = [fields.message, fields.error].find((text) => typeof text === 'string') ?? advice;
  const details = { status, retryAfterMs: readRetryAfter(response.headers.get('retry-after')) };
  return new ChatError(typeof fields.code === 'string' ? (fields.code as ChatErrorCode) : code, message, details);
}

export interface Call extends RequestInit {
  headers: Headers;
  json?: unknown;
}

function jsonBody(json: unknown): string {
  try {
    return JSON.stringify(json);
  } catch (cause) {
    throw new ChatError('bad_request', `This cannot be sent, because it is not JSON: ${errorMessage(cause)}`, {
      cause,
    });
  }
}

/** `fetch`, where every failure is a `ChatError`. */
export async function checkedFetch(
  url: string,
  { json, ...init }: Call,
  send: HandlerTransport['fetch'] = fetch,
): Promise<Response> {
  if (json !== undefined) {
    init.method ??= 'POST';
    init.body = jsonBody(json);
    init.headers.set('content-type', 'application/json');
  }
  const response = await send(url, init).catch((cause: unknown) => {
    throw new ChatError('network', 'The server could not be reached. Check the connection and try again.', { cause });
  });
  if (!response.ok) throw await responseError(response);
  return response;
}

export function unexpectedResponse({ status }: Response, cause?: unknown): ChatError {
  const message = 'The server sent something else, such as a sign-in page. Try reloading.';
  return new ChatError('bad_response', message, { status, cause });
}

export function readJson<T>(response: Response): Promise<T> {
  return response.json().catch((cause: unknown) => {
    throw unexpectedResponse(response, cause);
  }) as Promise<T>;
}

/** The URL of one of the handler's routes. */
export function handlerUrl({ api = DEFAULT_API }: ConnectionOptions, path: string): string {
  return path ? api.replace(/\/$/, '') + path : api;
}

/** `anonymous()` gives its cookie with a redirect to the same route, which a transport's own `fetch` may not follow. */
function followingRedirect(send: HandlerTransport['fetch']): HandlerTransport['fetch'] {
  return async (url, init) => {
    const response = await send(url, init);
    const location = response.status === 307 && response.headers.get('location');
    // Only the query is taken, so the person's headers never go to another address.
    return location ? send(url.replace(/\?.*/, '') + new URL(location, 'http://localhost').search, init) : response;
  };
}

/** Calls one of the handler's routes. `extra` adds headers to those of the connection. */
export async function callHandler(
  connection: ConnectionOptions,
  path: string,
  init: Omit<Call, 'headers'> = {},
  ...extra: RequestOptions[]
): Promise<Response> {
  const { transport, credentials } = connection;
  const headers = await resolveHeaders(connection, ...extra);
  headers.set(CLIENT_HEADER, PROTOCOL_VERSION);
  const send = transport && 'fetch' in transport ? transport.fetch : undefined;
  // Firefox holds a request back for 20 seconds while an earlier stream from its URL has the entry in the cache.
  return checkedFetch(
    handlerUrl(connection, path),
    { cache: 'no-store', ...init, headers, credentials },
    send && followingRedirect(send),
  );
}

export function threadPath(id: string): string {
  return `/${encodeURIComponent(id)}`;
}

/** Whether the chat talks to the handler, and not to a backend that is sent the whole history. */
export function usesHandler({ transport }: ConnectionOptions): boolean {
  return !transport || 'fetch' in transport;
}
