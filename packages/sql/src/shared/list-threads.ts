import type { ThreadSummary } from '#core';
import { queryTerms, snippetOf, type ThreadKey, type ThreadQuery } from '#server';
import type { Dialect } from './dialect.js';
import { query, run, whole, type Integer, type Query, type Work } from './query.js';
import { keyRow, readKey, readSummary, SUMMARY_COLUMNS, type SummaryRow } from './rows.js';
import { decodeText, encodeText, searchScope, searchText } from './stored-text.js';

type Listed = ThreadSummary & ThreadKey;
type PageRow = SummaryRow & { number: Integer; part: Integer | null };

/** With more hits than this, it is quicker to look through the newest threads than to sort all that were hit. */
const MANY_HITS = 2_000;

/** How a page's query learns that the thread `t` has a message that matches. */
interface TextMatch {
  condition: string;
  /** The number of the part, unless `partOf` knows it. */
  part: string;
  values: object;
  partOf(row: PageRow): Integer | null | undefined;
}

const NO_MATCH: TextMatch = { condition: 'false', part: 'null', values: {}, partOf: () => null };

function* matchText(dialect: Dialect, owner: string, terms: string[]): Work<TextMatch> {
  const scope = searchScope(owner);
  const prefixes = terms.map((term) => scope + term);
  const hits = dialect.findParts(prefixes, MANY_HITS);
  const threads = yield* run(
    query<{ thread: Integer; part: Integer; hits: Integer }>(
      `select thread, min(number) as part, count(*) as hits from (${hits.sql}) as hit group by thread`,
      hits.values,
    ),
  );

  if (threads.reduce((sum, thread) => sum + Number(thread.hits), 0) < MANY_HITS) {
    const parts = new Map(threads.map(({ thread, part }) => [Number(thread), part]));
    return {
      condition: `number in (select value from ${dialect.list(':threads', 'bigint', 'threads')})`,
      part: 'null',
      values: { threads: [...parts.keys()] },
      partOf: (row) => parts.get(Number(row.number)),
    };
  }

  const holdsAll = terms.map((_term, index) => dialect.contains('terms', `:term${index}`)).join(' and ');
  const part = `(
    select number from toolchat_part where thread = t.number and ${holdsAll} order by message_id, position limit 1)`;
  const values = Object.fromEntries(terms.map((term, index) => [`term${index}`, ` ${term}`]));
  return { condition: `${part} is not null`, part, values, partOf: (row) => row.part };
}

function selectPage(dialect: Dialect, wanted: ThreadQuery, match: TextMatch): Query<PageRow> {
  const { owner, archived, pinned, search, updatedBefore = Infinity, after, limit } = wanted;
  const conditions = [
    'updated_at <= :latest',
    owner !== undefined && 'owner = :owner',
    archived !== undefined && 'archived = :archived',
    pinned !== undefined && 'pinned = :pinned',
    after && '(updated_at < :afterTime or (id, owner) < (:afterId, :afterOwner))',
    search && `(${dialect.contains('search_title', ':search')} or ${match.condition})`,
  ].filter(Boolean);
  const afterKey = after && keyRow(after);

  return query(
    `select number, ${SUMMARY_COLUMNS}, ${match.part} as part from toolchat_thread t
     where ${conditions.join(' and ')} order by updated_at desc, id desc, owner desc limit :limit`,
    {
      ...match.values,
      latest: Math.min(whole(updatedBefore) - 1, whole(after?.updatedAt ?? Infinity)),
      owner: owner && encodeText(owner),
      archived: Number(archived),
      pinned: Number(pinned),
      afterTime: after && whole(after.updatedAt),
      afterId: afterKey?.id,
      afterOwner: afterKey?.owner,
      search: search && searchText(search),
      limit: whole(limit),
    },
  );
}

export function* listThreads(dialect: Dialect, wanted: ThreadQuery): Work<Listed[]> {
  const { owner, search = '' } = wanted;
  const terms = queryTerms(search);
  const match = owner !== undefined && terms.length > 0 ? yield* matchText(dialect, owner, terms) : NO_MATCH;
  const page = yield* run(selectPage(dialect, wanted, match));
  const numbers = page.flatMap((row) => match.partOf(row) ?? []).map(Number);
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
