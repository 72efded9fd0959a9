import { StoreError } from '../shared/store-error.js';
import type { PostgresPool } from './pool.js';

/** Each was made by the request that last used its pool. */
const witnesses = new WeakMap<PostgresPool, Response>();

/**
 * On Cloudflare Workers a socket belongs to the request that opened it, and another request that uses it hangs.
 * A response's body is bound in the same way, but throws. In a Durable Object, requests may share both.
 */
export function checkSameRequest(pool: PostgresPool): void {
  if (globalThis.navigator?.userAgent !== 'Cloudflare-Workers') return;
  try {
    witnesses.get(pool)?.clone();
  } catch (cause) {
    const message =
      'On Cloudflare Workers a pool cannot serve two requests. Make the pool and the handler inside `fetch`.';
    throw new StoreError('store_unavailable', message, { cause });
  }
  witnesses.set(pool, new Response('witness'));
}
