import type { ColumnDefinitionBuilder, Compilable } from 'kysely';
import type { Dialect } from './dialect.js';
import { once, run, type Work } from './statement.js';
import { StoreError } from './store-error.js';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

function createTables({ db, types, numbered, searchColumns }: Dialect): Compilable[] {
  return [
    db.schema.createTable('toolchat_format').addColumn('version', 'integer', (column) => column.primaryKey()),

    db.schema
      .createTable('toolchat_threads')
      .addColumn('number', types.rowNumber, numbered)
      .addColumn('owner', types.key, required)
      .addColumn('id', types.key, required)
      .addColumn('title', 'text', required)
      .addColumn('search_title', types.key, required)
      .addColumn('archived', 'integer', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('updated_at', 'bigint', required)
      .addColumn('version', 'text', required)
      .addColumn('state', 'text', required)
      .addUniqueConstraint('toolchat_threads_key', ['owner', 'id']),
    // If `owner` came first, Postgres could take this index to find one thread, and read all of that owner's.
    db.schema
      .createIndex('toolchat_threads_list')
      .on('toolchat_threads')
      .columns(['archived', 'owner', 'updated_at', 'id', ...searchColumns]),

    db.schema
      .createTable('toolchat_messages')
      .addColumn('number', types.rowNumber, numbered)
      .addColumn('thread', 'bigint', required)
      .addColumn('id', types.key, required)
      .addColumn('parent_id', types.key)
      .addColumn('json', 'text', required)
      .addUniqueConstraint('toolchat_messages_key', ['thread', 'id']),
    // Holds the whole tree, so that reading it touches no message's JSON.
    db.schema
      .createIndex('toolchat_messages_links')
      .on('toolchat_messages')
      .columns(['thread', 'number', 'id', 'parent_id']),

    db.schema
      .createTable('toolchat_events')
      .addColumn('thread', 'bigint', required)
      .addColumn('position', 'bigint', required)
      .addColumn('json', 'text', required)
      .addPrimaryKeyConstraint('toolchat_events_key', ['thread', 'position']),

    db.schema
      .createTable('toolchat_files')
      .addColumn('owner', types.key, required)
      .addColumn('thread_id', types.key, required)
      .addColumn('id', types.key, required)
      .addColumn('media_type', 'text', required)
      .addColumn('filename', 'text', required)
      .addColumn('bytes', types.bytes, required)
      .addPrimaryKeyConstraint('toolchat_files_key', ['owner', 'thread_id', 'id']),

    db.schema
      .createTable('toolchat_tokens')
      .addColumn('digest', types.key, (column) => column.primaryKey())
      .addColumn('expires_at', 'bigint', required),
    db.schema.createIndex('toolchat_tokens_expiry').on('toolchat_tokens').column('expires_at'),
  ];
}

/** Entry `n` turns format `n` into format `n + 1`. A released entry never changes. */
const MIGRATIONS = [createTables];

function* storedFormat({ db, findTable }: Dialect): Work<number> {
  const tables = yield* run(once(findTable('toolchat_format').compile(db)));
  if (tables.length === 0) return 0;
  const applied = yield* run(once(db.selectFrom('toolchat_format').select('version').compile()));
  return Math.max(0, ...applied.map((row) => Number(row.version)));
}

/** Creates the tables, or brings them up to date. Changes nothing, and needs no right to, when they are. */
export function* migrate(dialect: Dialect): Work<void> {
  const { db, migrationLock } = dialect;
  if (migrationLock) yield once(migrationLock.compile(db));

  let version = yield* storedFormat(dialect);
  if (version > MIGRATIONS.length) {
    throw new StoreError(
      'store_too_new',
      `The toolchat tables in this database have format ${version}, and this version of toolchat ` +
        `only knows format ${MIGRATIONS.length}. Upgrade toolchat.`,
    );
  }
  for (const migration of MIGRATIONS.slice(version)) {
    for (const step of migration(dialect)) yield once(step.compile());
    version += 1;
    yield once(db.insertInto('toolchat_format').values({ version }).compile());
  }
}
