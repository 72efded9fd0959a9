import { readRetryAfter } from '#core';
import { failureCode, fieldsOf } from './failure.js';

const FIRST_DELAY_MS = 2000;
const LONGEST_DELAY_MS = 60_000;

function requestedDelay(headers: Record<string, string> = {}): number | undefined {
  const milliseconds = Number.parseFloat(headers['retry-after-ms'] ?? '');
  return Number.isNaN(milliseconds) ? readRetryAfter(headers['retry-after']) : milliseconds;
}

/** How long to wait before another try, or `undefined` when there is no point in one. */
export function retryDelay(error: unknown, retries: number): number | undefined {
  const { isRetryable, responseHeaders } = fieldsOf(error);
  if (!isRetryable || failureCode(error) === 'model_no_credit') return undefined;
  const delay = requestedDelay(responseHeaders) ?? Math.min(FIRST_DELAY_MS * 2 ** retries, LONGEST_DELAY_MS);
  return delay <= LONGEST_DELAY_MS ? Math.max(delay, 0) : undefined;
}
