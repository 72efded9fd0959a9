import { ChatError, type ChatErrorCode } from '#core';

const STATUS = {
  bad_request: 400,
  unauthorized: 401,
  forbidden_origin: 403,
  not_found: 404,
  method_not_allowed: 405,
  busy: 409,
  stale: 409,
  already_answered: 409,
  already_claimed: 409,
  unknown_history: 409,
  too_large: 413,
  unsupported_media_type: 415,
  invalid_answer: 422,
  rate_limited: 429,
  server_error: 500,
} satisfies Partial<Record<ChatErrorCode, number>>;

/** An error whose code and message go to the client. */
export function refusal(code: keyof typeof STATUS, message: string, retryAfterMs?: number): ChatError {
  return new ChatError(code, message, { status: STATUS[code], retryAfterMs });
}

export function busyRefusal(): ChatError {
  return refusal('busy', 'A reply is still running in this thread. Wait for it, or stop it.');
}

export function jsonResponse(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'cache-control': 'no-store' } });
}

export function emptyResponse(): Response {
  return new Response(null, { status: 204, headers: { 'cache-control': 'no-store' } });
}

export function errorResponse(error: ChatError & { reason?: string }): Response {
  const { code, message, reason, status = 500, retryAfterMs } = error;
  const response = jsonResponse({ code, message, reason }, status);
  if (retryAfterMs) response.headers.set('retry-after', String(Math.ceil(retryAfterMs / 1000)));
  return response;
}
