import type { Dialect } from '../shared/dialect.js';
import { query } from '../shared/query.js';
import { IS_INDEXED, scopedTerms } from '../shared/schema.js';

/** "toolchat" in ASCII, as a 64-bit number. */
const MIGRATION_LOCK = 0x746f6f6c63686174n;

/** The terms are already split and folded, so they bypass Postgres's parser, which depends on the locale. */
const TERMS_VECTOR = `array_to_tsvector(string_to_array(${scopedTerms()}, ' '))`;

/** Notifications reach the whole database. Naming the channel after the table keeps schemas apart. */
export const CHANNEL_NAME = `'toolchat_' || 'toolchat_notice'::regclass::oid`;

/** `offset 0` keeps the planner from turning the subquery back into a join. */
const lookUp: Dialect['lookUp'] = (table, alias, condition) =>
  `cross join lateral (select * from ${table} as ${alias} where ${condition} offset 0) as ${alias}`;

export const postgresDialect: Dialect = {
  types: {
    key: 'text collate "C"',
    bytes: 'bytea',
    rowNumber: 'bigint generated always as identity primary key',
    // A sequence would not do: a lower number can be committed after a higher one has been polled.
    noticeNumber: 'bigint not null default txid_current()',
  },
  compact: '',
  ownSchema: [
    // Every search reads all of the pending list, so it is kept short.
    `create index toolchat_search on toolchat_part using gin ((${TERMS_VECTOR}))
     with (gin_pending_list_limit = 256) where ${IS_INDEXED}`,
    'create index toolchat_notice_number on toolchat_notice (number)',
    // A table without a primary key refuses deletes while it is published for logical replication.
    'alter table toolchat_notice replica identity full',
  ],
  migrationLock: `select pg_advisory_xact_lock(${MIGRATION_LOCK})`,
  lockTables: (tables) => `lock table ${tables.join(', ')}`,
  skipLocked: 'for no key update skip locked',
  findTable: 'select 1 from pg_tables where tablename = :name and schemaname = any(current_schemas(false))',

  list: (parameter, type, alias) => `unnest(${parameter}::${type}[]) as ${alias}(value)`,
  lookUp,
  joinEach: (table, key, select) =>
    `cross join lateral (${select}) as keys ${lookUp(table, 'hit', `hit.${key} = keys.${key}`)}`,
  contains: (text, part) => `strpos(${text}, ${part}) > 0`,
  commaJoined: (column) => `string_agg(${column}, ',')`,
  jsonArray: (column) => `json_agg(${column})::text`,
  // Materialized, so that the limit does not tempt the planner to pass over the index.
  findParts: (prefixes, limit) =>
    query(
      `with found as materialized (
         select thread, number, terms from toolchat_part where ${IS_INDEXED} and ${TERMS_VECTOR} @@ :match::tsquery
       ) select * from found limit :limit`,
      { match: prefixes.map((prefix) => `'${prefix}':*`).join(' & '), limit },
    ),

  announce: `returning pg_notify(${CHANNEL_NAME}, json)`,
  // The cursor is a snapshot. New to it are the transactions that had not begun, and those that were under way.
  noticesSince: (cursor) =>
    query(
      `select cursor, json from (select txid_current_snapshot()::text as cursor) as now
       left join (
         select number, json from toolchat_notice where number >= txid_snapshot_xmax(:cursor::txid_snapshot)
         union all
         select number, json from toolchat_notice where number in (select txid_snapshot_xip(:cursor::txid_snapshot))
       ) as notices on true order by number`,
      { cursor: cursor ?? null },
    ),
};
