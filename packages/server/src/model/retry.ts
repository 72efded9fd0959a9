import { failureCode, fieldsOf } from './failure.js';

const FIRST_DELAY_MS = 2000;
const LONGEST_DELAY_MS = 60_000;

function requestedDelay(headers: Record<string, string> = {}): number | undefined {
  const after = headers['retry-after'] ?? '';
  const readings = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    after === '' ? Number.NaN : Number(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((milliseconds) => !Number.isNaN(milliseconds));
}

/** How long to wait before another try, or `undefined` when there is no point in one. */
export function retryDelay(error: unknown, retries: number): number | undefined {
  const { isRetryable, responseHeaders } = fieldsOf(error);
  if (!isRetryable || failureCode(error) === 'model_no_credit') return undefined;
  const delay = requestedDelay(responseHeaders) ?? Math.min(FIRST_DELAY_MS * 2 ** retries, LONGEST_DELAY_MS);
  return delay <= LONGEST_DELAY_MS ? Math.max(delay, 0) : undefined;
}
