// The full-text index is quick for rare words, but gathers every use of a common one. For those it is quicker to look
// through the newest threads until the page is full. Both ways find the same.
import type { Dialect } from './dialect.js';
import { query, run, type Integer, type Query, type Work } from './query.js';
import { AWAITS_INDEX } from './schema.js';
import { searchScope } from './stored-text.js';

/** A word is common if some of the newest threads have it in one of a few parts. */
const SAMPLE = { threads: 50, partsEach: 8, common: 6 };
/** With this many hits, the words are common together after all. */
const MANY_HITS = 1_000;

/** How a page's query learns that the thread `t` has a message that matches. */
export interface TextMatch {
  condition: string;
  /** Selects the number of the part that matches, unless `parts` has it by the thread's number. */
  part: string;
  parts?: Map<number, Integer>;
  values: object;
}

export const NO_MATCH: TextMatch = { condition: 'false', part: 'null', values: {} };

interface Search {
  owner: string;
  terms: string[];
  /** The `number` of each thread that could be on the page, newest first. */
  candidates: Query;
}

export function* matchText(dialect: Dialect, { owner, terms, candidates }: Search): Work<TextMatch> {
  const values = Object.fromEntries(terms.map((term, index) => [`term${index}`, ` ${term}`]));
  const holdsEach = terms.map((_term, index) => dialect.contains('terms', `:term${index}`));
  const holdsAll = holdsEach.join(' and ');
  const someParts = (condition: string, limit: number): string =>
    `select number from toolchat_part where thread = t.number and ${condition} order by message_id, position limit ${limit}`;
  const firstPart = `(${someParts(holdsAll, 1)})`;
  const byLookingThrough = { condition: `${firstPart} is not null`, part: firstPart, values };

  const counts = [holdsAll, ...holdsEach].map(
    (holds, index) => `count(distinct case when ${holds} then t.number end) as count${index}`,
  );
  const [sample] = yield* run(
    query<Record<string, Integer>>(
      `select ${counts.join(', ')} from (${candidates.sql} limit ${SAMPLE.threads}) as t
       ${dialect.joinEach('toolchat_part', 'number', someParts('terms is not null', SAMPLE.partsEach))}`,
      { ...candidates.values, ...values },
    ),
  );
  const [areCommonTogether, ...areCommon] = Object.values(sample!).map((count) => Number(count) >= SAMPLE.common);
  if (areCommonTogether) return byLookingThrough;

  const rare = terms.filter((_term, index) => !areCommon[index]);
  const scope = searchScope(owner);
  const prefixes = (rare.length > 0 ? rare : terms).map((term) => scope + term);
  const indexed = dialect.findParts(prefixes, MANY_HITS);
  const unindexed = `
    select thread, number, terms from toolchat_part
    where ${AWAITS_INDEX} and scope = :scope and ${holdsAll} limit ${MANY_HITS}`;
  const threads = yield* run(
    query<{ thread: Integer; part: Integer | null; hits: Integer }>(
      `select thread, min(case when ${holdsAll} then number end) as part, count(*) as hits
       from (select * from (${indexed.sql}) as old_hit union all select * from (${unindexed}) as new_hit) as hit
       group by thread`,
      { scope, ...indexed.values, ...values },
    ),
  );
  if (threads.reduce((sum, thread) => sum + Number(thread.hits), 0) >= MANY_HITS) return byLookingThrough;

  const parts = new Map(threads.flatMap(({ thread, part }) => (part === null ? [] : [[Number(thread), part]])));
  const condition = `number in (select value from ${dialect.list(':threads', 'bigint', 'threads')})`;
  return { condition, part: 'null', parts, values: { threads: [...parts.keys()] } };
}
