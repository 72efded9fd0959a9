import type { ChatError } from '#core';
import type { Runtime } from '../handler/runtime.js';
import type { ChatStore } from '../store/chat-store.js';
import type { Session } from '../thread/thread.js';
import { readJsonBody } from './read-body.js';

/** One request, from someone who is signed in. */
export interface Exchange {
  runtime: Runtime;
  store: ChatStore;
  request: Request;
  query: URLSearchParams;
  actor: { role: 'owner'; session: Session; request: Request };
  /** An anonymous browser that has no cookie yet, and so nothing stored. */
  isStranger: boolean;
  /** False for the AI SDK's client and for plain HTTP. */
  isOwnClient: boolean;
}

export function bodyOf({ request, runtime }: Exchange): Promise<Record<string, unknown>> {
  return readJsonBody(request, runtime.limits.bodyBytes);
}

export function jsonResponse(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store' } });
}

export function emptyResponse(): Response {
  return new Response(null, { status: 204, headers: { 'cache-control': 'no-store' } });
}

export function errorResponse(
  { code, message, reason, retryAfterMs }: ChatError & { reason?: string },
  status: number,
): Response {
  const response = jsonResponse({ code, message, reason }, status);
  if (retryAfterMs) response.headers.set('retry-after', String(Math.ceil(retryAfterMs / 1000)));
  return response;
}
