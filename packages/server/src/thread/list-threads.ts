import type { ThreadSummary } from '#core';
import { asString, pageSize } from '../http/fields.js';
import { refusal } from '../refusal.js';
import type { ChatStore, ThreadKey, ThreadQuery } from '../store/chat-store.js';
import { MAX_TITLE_LENGTH } from './title.js';

export type ListRequest = Omit<ThreadQuery, 'after' | 'limit'> & { cursor?: string; limit?: number | string };

function parseCursor(cursor: string): ThreadQuery['after'] {
  const [, updatedAt, id, owner = ''] = /^(\d{1,15}):([\w.~-]+)(?::(.+))?$/s.exec(cursor) ?? [];
  if (!id) throw refusal('bad_request', 'The cursor is not from this list.');
  return { updatedAt: Number(updatedAt), id, owner };
}

/** A page of threads, newest first. */
export async function listThreads(
  store: ChatStore,
  { cursor, limit: asked, search = '', ...filters }: ListRequest,
): Promise<{ threads: Array<ThreadSummary & ThreadKey>; cursor?: string }> {
  const limit = pageSize(asked);
  const found = await store.listThreads({
    ...filters,
    search: asString(search, 'search', MAX_TITLE_LENGTH).trim() || undefined,
    after: cursor === undefined ? undefined : parseCursor(cursor),
    limit: limit + 1,
  });
  const threads = found.slice(0, limit);
  const last = found.length > limit ? threads.at(-1) : undefined;
  const place = last && [last.updatedAt, last.id, ...(filters.owner === undefined ? [last.owner] : [])];
  return { threads, cursor: place?.join(':') };
}

/** Every thread that fits a query, a page at a time. */
export async function* eachThread(
  store: ChatStore,
  query: Omit<ThreadQuery, 'after' | 'limit'>,
): AsyncGenerator<ThreadSummary & ThreadKey> {
  const limit = 100;
  for (let after: ThreadQuery['after']; ;) {
    const threads = await store.listThreads({ ...query, after, limit });
    yield* threads;
    if (threads.length < limit) return;
    after = threads.at(-1);
  }
}
