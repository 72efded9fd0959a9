import type { Outcome } from '../shared/driver.js';
import { query, run, type Integer, type Work } from '../shared/query.js';
import { THREAD_COLUMNS, type ThreadRow } from '../shared/rows.js';
import type { Save, Step } from '../shared/save-steps.js';

const COLUMNS = Object.keys(THREAD_COLUMNS) as (keyof ThreadRow)[];
const SELECT = 'select * from toolchat_thread where owner = :owner and id = :id';
const INSERT = `
  insert into toolchat_thread (${COLUMNS.join(', ')}) values (${COLUMNS.map((name) => `:${name}`).join(', ')})
  returning number`;

const statements = new WeakMap<Step, string>();

/** With no round trips to save, a step runs once for each row of its input. */
function statementOf(step: Step): string {
  let sql = statements.get(step);
  if (sql === undefined) {
    const columns = ['thread', ...Object.keys(step.columns)].map((name) => `:${name} as ${name}`);
    sql = step.sql(`(select ${columns.join(', ')}) as input`);
    statements.set(step, sql);
  }
  return sql;
}

const isSame = (stored: unknown, next: unknown): boolean =>
  next === (typeof stored === 'bigint' ? Number(stored) : stored);

/** Gives the thread's number, unless its version does not match. */
function* swapThread({ thread, previousVersion }: Save): Work<Integer | undefined> {
  const [stored] = yield* run(query<ThreadRow & { number: Integer }>(SELECT, thread));
  if (stored?.version !== previousVersion) return undefined;
  if (!stored) return (yield* run(query<{ number: Integer }>(INSERT, thread)))[0]!.number;

  // SQLite rewrites the indexes of each column that is set, even to the value that it has.
  const changed = COLUMNS.filter((name) => name === 'version' || !isSame(stored[name], thread[name]));
  const updates = changed.map((name) => `${name} = :${name}`).join(', ');
  yield* run(
    query(`update toolchat_thread set ${updates} where number = :number`, { ...thread, number: stored.number }),
  );
  return stored.number;
}

export function* saveInSqlite(saves: Save[]): Work<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const save of saves) {
    const thread = yield* swapThread(save);
    outcomes.push(thread === undefined ? 'stale' : 'saved');
    if (thread === undefined) continue;
    yield save.steps.flatMap(([step, rows]) => rows.map((row) => query(statementOf(step), { ...row, thread })));
  }
  return outcomes;
}
