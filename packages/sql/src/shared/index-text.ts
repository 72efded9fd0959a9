// A save leaves its text out of the full-text index, which would cost more than all the rest of it. It is added later,
// owner by owner, so that a word which they have used in many messages is one change to the index.
import type { Dialect } from './dialect.js';
import { query, run, type Integer, type Work } from './query.js';
import { AWAITS_INDEX } from './schema.js';

/** Bounds how long one commit holds SQLite's event loop, or Postgres's row locks. */
const MAX_BATCH = { parts: 500, characters: 100_000 };

/** The numbers of the next parts to index. */
export function* findUnindexed(): Work<number[]> {
  const parts = yield* run(
    query<{ number: Integer; length: Integer }>(
      `select number, length(terms) as length from toolchat_part where ${AWAITS_INDEX} order by scope limit :limit`,
      { limit: MAX_BATCH.parts },
    ),
  );
  const numbers: number[] = [];
  let characters = 0;
  for (const { number, length } of parts) {
    numbers.push(Number(number));
    characters += Number(length);
    if (characters >= MAX_BATCH.characters) break;
  }
  return numbers;
}

/** Says whether it indexed any of the parts. Those that someone else holds are left, so that it waits for no lock. */
export function* indexParts(dialect: Dialect, numbers: number[]): Work<boolean> {
  const indexed = yield* run(
    query(
      `update toolchat_part set is_indexed = 1 where number in (
         select number from toolchat_part
         where number in (select value from ${dialect.list(':numbers', 'bigint', 'numbers')}) ${dialect.skipLocked}
       ) and is_indexed = 0 and terms is not null returning number`,
      { numbers },
    ),
  );
  return indexed.length > 0;
}
