import type { Outcome } from '../shared/driver.js';
import { query, run, type Integer, type Query, type Work } from '../shared/query.js';
import { THREAD_COLUMNS } from '../shared/rows.js';
import type { Save, Step } from '../shared/save-steps.js';

const COLUMNS = Object.keys(THREAD_COLUMNS);
const SELECT = 'select number, version, updated_at from toolchat_thread where owner = :owner and id = :id';
const INSERT = `
  insert into toolchat_thread (${COLUMNS.join(', ')}) values (${COLUMNS.map((name) => `:${name}`).join(', ')})
  returning number`;

function updateAllBut(...kept: string[]): string {
  const updates = COLUMNS.filter((name) => !kept.includes(name)).map((name) => `${name} = :${name}`);
  return `update toolchat_thread set ${updates.join(', ')} where number = :number`;
}

// SQLite rewrites the indexes of each column that is set, even to the value that it has.
const UPDATE = updateAllBut('owner', 'id');
const UPDATE_IN_PLACE = updateAllBut('owner', 'id', 'updated_at');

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

/** Gives the thread's number, unless its version does not match. */
function* swapThread({ thread, previousVersion }: Save): Work<Integer | undefined> {
  const [stored] = yield* run(query<{ number: Integer; version: string; updated_at: Integer }>(SELECT, thread));
  if (stored?.version !== previousVersion) return undefined;
  if (!stored) return (yield* run(query<{ number: Integer }>(INSERT, thread)))[0]!.number;

  const update = Number(stored.updated_at) === thread.updated_at ? UPDATE_IN_PLACE : UPDATE;
  yield [query(update, { number: stored.number, ...thread })];
  return stored.number;
}

export function* saveInSqlite(saves: Save[]): Work<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const save of saves) {
    const thread = yield* swapThread(save);
    outcomes.push(thread === undefined ? 'stale' : 'saved');
    if (thread === undefined) continue;
    const queries: Query[] = [];
    for (const [step, rows] of save.steps) {
      for (const row of rows) queries.push(query(statementOf(step), { thread, ...row }));
    }
    yield queries;
  }
  return outcomes;
}
