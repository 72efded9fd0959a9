import { ChatError, type ChatErrorCode } from '#core';

const STATUS = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  forbidden_origin: 403,
  not_found: 404,
  method_not_allowed: 405,
  busy: 409,
  already_answered: 409,
  already_claimed: 409,
  unknown_history: 409,
  too_large: 413,
  unsupported_media_type: 415,
  invalid_answer: 422,
  tool_failed: 422,
  rate_limited: 429,
  server_error: 500,
} satisfies Partial<Record<ChatErrorCode, number>>;

/** An error whose code and message go to whoever asked. */
export function refusal(code: keyof typeof STATUS, message: string, retryAfterMs?: number): ChatError {
  return new ChatError(code, message, { status: STATUS[code], retryAfterMs });
}

/** The HTTP status of a refusal, ours or the app's. Any other error has none, and its text stays on the server. */
export function refusalStatus(error: unknown): number | undefined {
  if (!ChatError.isInstance(error)) return undefined;
  return error.status ?? (STATUS as Partial<Record<ChatErrorCode, number>>)[error.code];
}

export function busyRefusal(): ChatError {
  return refusal('busy', 'A reply is still running in this thread. Wait for it, or stop it.');
}

export function noThreadRefusal(id: string): ChatError {
  return refusal('not_found', `There is no thread "${id}" for this user.`);
}

export function shuttingDownRefusal(): ChatError {
  return new ChatError('server_error', 'The server is restarting. Try again.', { status: 503, retryAfterMs: 1000 });
}

export function decidedRefusal(): ChatError {
  return refusal('already_answered', 'This request is no longer waiting. It was decided or withdrawn, or has expired.');
}
