import type { ThreadSummary } from '#core';
import { queryTerms, snippetOf, type ThreadKey, type ThreadQuery } from '#server';
import type { Dialect } from './dialect.js';
import { matchText, NO_MATCH } from './match-text.js';
import { query, run, whole, type Integer, type Query, type Work } from './query.js';
import { keyRow, readKey, readSummary, SUMMARY_COLUMNS, type SummaryRow } from './rows.js';
import { decodeText, encodeText, searchText } from './stored-text.js';

type Listed = ThreadSummary & ThreadKey;
type PageRow = SummaryRow & { number: Integer; part: Integer | null };

/** Selects from the threads `t` that the query's filters and a further condition keep, newest first. */
function selectThreads(columns: string, wanted: ThreadQuery, condition?: string): Query {
  const { owner, archived, pinned, updatedBefore = Infinity, after } = wanted;
  const conditions = [
    'updated_at <= :latest',
    owner !== undefined && 'owner = :owner',
    archived !== undefined && 'archived = :archived',
    pinned !== undefined && 'pinned = :pinned',
    after && '(updated_at < :afterTime or (id, owner) < (:afterId, :afterOwner))',
    condition,
  ].filter(Boolean);
  const afterKey = after && keyRow(after);

  return query(
    `select ${columns} from toolchat_thread t
     where ${conditions.join(' and ')} order by updated_at desc, id desc, owner desc`,
    {
      latest: Math.min(whole(updatedBefore) - 1, whole(after?.updatedAt ?? Infinity)),
      owner: owner && encodeText(owner),
      archived: Number(archived),
      pinned: Number(pinned),
      afterTime: after && whole(after.updatedAt),
      afterId: afterKey?.id,
      afterOwner: afterKey?.owner,
    },
  );
}

export function* listThreads(dialect: Dialect, wanted: ThreadQuery): Work<Listed[]> {
  const { owner, search = '', limit } = wanted;
  const terms = queryTerms(search);
  const match =
    owner !== undefined && terms.length > 0
      ? yield* matchText(dialect, { owner, terms, candidates: selectThreads('number', wanted) })
      : NO_MATCH;

  const isFound = search && `(${dialect.contains('search_title', ':search')} or ${match.condition})`;
  const { sql, values } = selectThreads(`number, ${SUMMARY_COLUMNS}, ${match.part} as part`, wanted, isFound);
  const page = yield* run(
    query<PageRow>(`${sql} limit :limit`, {
      ...values,
      ...match.values,
      search: searchText(search),
      limit: whole(limit),
    }),
  );
  const numbers = page.flatMap((row) => row.part ?? match.parts?.get(Number(row.number)) ?? []).map(Number);
  if (numbers.length === 0) return page.map(readSummary);

  const parts = yield* run(
    query<{ thread: Integer; message_id: string; text: string }>(
      `select thread, message_id, text from toolchat_part
       where number in (select value from ${dialect.list(':numbers', 'bigint', 'numbers')}) and text is not null`,
      { numbers },
    ),
  );
  const byThread = new Map(parts.map((part) => [Number(part.thread), part]));
  return page.map((row) => {
    const part = byThread.get(Number(row.number));
    if (!part) return readSummary(row);
    const snippet = snippetOf(decodeText(part.text), terms);
    return { ...readSummary(row), match: { messageId: decodeText(part.message_id), snippet } };
  });
}

export function* listDue(now: number, limit: number): Work<ThreadKey[]> {
  const sql = 'select owner, id from toolchat_thread where due_at <= :now order by due_at limit :limit';
  const rows = yield* run(query<ThreadKey>(sql, { now: whole(Math.floor(now)), limit: whole(limit) }));
  return rows.map(readKey);
}
