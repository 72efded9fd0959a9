import { sql, type AliasedRawBuilder } from 'kysely';
import type { ThreadKey } from '#server';
import type { Dialect } from './dialect.js';
import { bulkStatement, parameters, statement } from './statement.js';
import type { EventsRow, FileRow, Integer, MessageRow, ThreadRow, TokenRow } from './tables.js';

type Input<Row> = AliasedRawBuilder<Row, 'input'>;
type Numbered<Columns extends keyof ThreadRow = never> = Pick<ThreadRow, Columns> & { number: Integer };

const KEY = { owner: 'text', id: 'text' } as const;
const STATE = { version: 'text', state: 'text' } as const;
const SUMMARY = {
  title: 'text',
  search_title: 'text',
  archived: 'integer',
  created_at: 'bigint',
  updated_at: 'bigint',
} as const;
const THREAD = { ...KEY, ...SUMMARY, ...STATE };
const MESSAGE = { thread: 'bigint', id: 'text', parent_id: 'text', json: 'text' } as const;
const EVENTS = { thread: 'bigint', position: 'bigint', json: 'text' } as const;

function namesOf<Columns extends object>(columns: Columns): (keyof Columns)[] {
  return Object.keys(columns) as (keyof Columns)[];
}

export type WriteStatements = ReturnType<typeof compileWrites>;

export function compileWrites(dialect: Dialect) {
  const { db } = dialect;
  const byKey = parameters<ThreadKey>();
  const byTime = parameters<{ time: number }>();
  const file = parameters<FileRow>();
  const token = parameters<TokenRow>();

  // Without a `where`, SQLite would read the `on` of a following `on conflict` as part of a join.
  const rowsOf = <Row>(input: Input<Row>) =>
    db
      .selectFrom(input)
      .selectAll()
      .where(sql<boolean>`true`);

  const updateThreads = <Columns extends keyof ThreadRow>(columns: Pick<typeof THREAD, Columns>) =>
    bulkStatement(dialect, { number: 'bigint', ...columns }, (input: Input<Numbered>) =>
      db
        .updateTable('toolchat_threads')
        .from(input)
        .set(Object.fromEntries(Object.keys(columns).map((name) => [name, sql.ref(`input.${name}`)])))
        .whereRef('toolchat_threads.number', '=', 'input.number'),
    );

  const deleteByThread = (table: 'toolchat_messages' | 'toolchat_events') =>
    bulkStatement(dialect, { number: 'bigint' }, (input: Input<Numbered>) =>
      db.deleteFrom(table).where('thread', 'in', db.selectFrom(input).select('input.number')),
    );

  return {
    // Every process locks in the same order, so two batches can't deadlock.
    lockThreads: bulkStatement(dialect, KEY, (input: Input<ThreadKey>) =>
      db
        .selectFrom(input)
        .innerJoin('toolchat_threads as t', (on) =>
          on.onRef('t.owner', '=', 'input.owner').onRef('t.id', '=', 'input.id'),
        )
        .select(['number', 't.owner', 't.id', 'title', 'archived', 'created_at', 'updated_at', 'version'])
        .orderBy('number')
        .modifyEnd(dialect.rowLock),
    ),
    insertThreads: bulkStatement(dialect, THREAD, (input: Input<ThreadRow>) =>
      db
        .insertInto('toolchat_threads')
        .columns(namesOf(THREAD))
        .expression(rowsOf(input).orderBy('owner').orderBy('id'))
        .onConflict((conflict) => conflict.columns(['owner', 'id']).doNothing())
        .returning(['number', 'owner', 'id']),
    ),
    // Apart, because most saves leave the summary alone, and SQLite rewrites the index of each column that is set.
    updateStates: updateThreads(STATE),
    updateSummaries: updateThreads(SUMMARY),
    putMessages: bulkStatement(dialect, MESSAGE, (input: Input<MessageRow>) =>
      db
        .insertInto('toolchat_messages')
        .columns(namesOf(MESSAGE))
        .expression(rowsOf(input))
        .onConflict((conflict) => conflict.columns(['thread', 'id']).doUpdateSet({ json: sql.ref('excluded.json') })),
    ),
    insertEvents: bulkStatement(dialect, EVENTS, (input: Input<EventsRow>) =>
      db.insertInto('toolchat_events').columns(namesOf(EVENTS)).expression(rowsOf(input)),
    ),
    deleteMessages: deleteByThread('toolchat_messages'),
    deleteEvents: deleteByThread('toolchat_events'),
    deleteThread: statement(
      byKey,
      db
        .deleteFrom('toolchat_threads')
        .where('owner', '=', byKey('owner'))
        .where('id', '=', byKey('id'))
        .returning('number'),
    ),
    deleteFiles: statement(
      byKey,
      db.deleteFrom('toolchat_files').where('owner', '=', byKey('owner')).where('thread_id', '=', byKey('id')),
    ),
    putFile: statement(
      file,
      db
        .insertInto('toolchat_files')
        .values({
          owner: file('owner'),
          thread_id: file('thread_id'),
          id: file('id'),
          media_type: file('media_type'),
          filename: file('filename'),
          bytes: file('bytes'),
        })
        .onConflict((conflict) =>
          conflict.columns(['owner', 'thread_id', 'id']).doUpdateSet((eb) => ({
            media_type: eb.ref('excluded.media_type'),
            filename: eb.ref('excluded.filename'),
            bytes: eb.ref('excluded.bytes'),
          })),
        ),
    ),
    insertToken: statement(
      token,
      db
        .insertInto('toolchat_tokens')
        .values({ digest: token('digest'), expires_at: token('expires_at') })
        .onConflict((conflict) => conflict.column('digest').doNothing())
        .returning('digest'),
    ),
    deleteTokens: statement(byTime, db.deleteFrom('toolchat_tokens').where('expires_at', '<', byTime('time'))),
  };
}
