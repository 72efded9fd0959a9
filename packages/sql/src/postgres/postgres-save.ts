import type { ValueType } from '../shared/dialect.js';
import type { Outcome } from '../shared/driver.js';
import { query, returnsRows, run, type Work } from '../shared/query.js';
import { THREAD_COLUMNS } from '../shared/rows.js';
import type { Save } from '../shared/save-steps.js';

/** Whatever the app's default is, a commit is on disk before it is acknowledged. It lasts for one transaction. */
export const COMMIT_DURABLY = `
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;

const COLUMNS = Object.keys(THREAD_COLUMNS);
const UPDATES = COLUMNS.filter((name) => name !== 'owner' && name !== 'id').map((name) => `${name} = saves.${name}`);
const IS_THREAD = 't.owner = saves.owner and t.id = saves.id';
const IS_EXPECTED = `${IS_THREAD} and t.version = saves.previous_version`;

// A row that someone else holds is skipped, so that it keeps no other save waiting. Every process inserts in the same
// order, so two batches can't deadlock.
const SWAP_THREADS = `
  locked as (
    select t.number, save from saves join toolchat_thread t on ${IS_EXPECTED} for no key update of t skip locked
  ),
  updated as (
    update toolchat_thread t set ${UPDATES.join(', ')} from locked join saves using (save)
    where t.number = locked.number returning t.number, save
  ),
  inserted as (
    insert into toolchat_thread (${COLUMNS.join(', ')}) select ${COLUMNS.join(', ')} from saves
    where previous_version is null and (select 1 from toolchat_thread t where ${IS_THREAD}) is null order by owner, id
    on conflict (owner, id) do nothing returning number, owner, id
  ),
  swapped (thread, save) as (
    select number, save from updated union all select number, save from inserted join saves using (owner, id)
  )`;

const OUTCOMES = `
  select case
    when save in (select save from swapped) then 'saved'
    when (select 1 from toolchat_thread t where ${IS_EXPECTED}) is not null then 'locked'
    else 'stale'
  end as outcome, (${COMMIT_DURABLY}) from saves order by save`;

/** All the saves in one statement, which is its own transaction. Each column of each input is one array parameter. */
export function* saveInPostgres(saves: Save[]): Work<Outcome[]> {
  const values: Record<string, unknown[]> = {};

  function table(name: string, types: Record<string, ValueType>, rowsBySave: object[][]): string {
    values[`${name}_save`] = rowsBySave.flatMap((rows, save) => rows.map(() => save));
    const rows = rowsBySave.flat();
    for (const column in types) values[`${name}_${column}`] = rows.map((row): unknown => Reflect.get(row, column));
    const columns = Object.entries({ save: 'bigint', ...types });
    const arrays = columns.map(([column, type]) => `:${name}_${column}::${type}[]`);
    return `unnest(${arrays.join(', ')}) with ordinality as given(${columns.map(([column]) => column).join(', ')}, place)`;
  }

  const threads = saves.map(({ thread, previousVersion }) => [{ ...thread, previous_version: previousVersion }]);
  const clauses = [
    `saves as (select * from ${table('saves', { ...THREAD_COLUMNS, previous_version: 'text' }, threads)})`,
    SWAP_THREADS,
  ];
  let previous = 'swapped';
  for (const [index, [step]] of saves[0]!.steps.entries()) {
    const rowsBySave = saves.map(({ steps }) => steps[index]![1]);
    if (rowsBySave.every((rows) => rows.length === 0)) continue;
    const name = `step${index}`;
    // Counting the rows of the step before makes that one run first.
    const sql = step.sql(`(
      select thread, given.* from ${table(name, step.columns, rowsBySave)} join swapped using (save)
      where (select count(*) from ${previous}) >= 0 order by place
    ) as input`);
    clauses.push(`${name} as (${sql} ${returnsRows(sql) ? '' : 'returning 1'})`);
    previous = name;
  }

  const rows = yield* run(query<{ outcome: Outcome }>(`with ${clauses.join(', ')} ${OUTCOMES}`, values));
  return rows.map(({ outcome }) => outcome);
}
