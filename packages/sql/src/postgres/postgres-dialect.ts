import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler, sql, type RawBuilder } from 'kysely';
import { sqlWriter, type Dialect, type InputColumn } from '../shared/dialect.js';

/** "toolchat" in ASCII, as a 64-bit number. */
const MIGRATION_LOCK = 0x746f6f6c63686174n;

/** Each parameter is an array that holds one column of all the inputs. */
function inputTable(columns: InputColumn[]): RawBuilder<unknown> {
  const arrays = columns.map(({ type, parameter }) => sql`${parameter}::${sql.raw(type)}[]`);
  const names = columns.map(({ name }) => sql.id(name));
  return sql`(select * from unnest(${sql.join(arrays)}) as arrays(${sql.join(names)}))`;
}

export function postgresDialect(): Dialect {
  return {
    db: sqlWriter({
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    }),
    types: { key: sql`text collate "C"`, bytes: sql`bytea`, rowNumber: sql`bigint` },
    numbered: (column) => column.generatedAlwaysAsIdentity().primaryKey(),
    // An index entry is limited to about 2,700 bytes, and a title is not.
    searchColumns: [],
    migrationLock: sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
    findTable: (name) =>
      sql`select 1 from pg_tables where tablename = ${name} and schemaname = any(current_schemas(false))`,
    rowLock: sql`for update`,
    inputTable,
    contains: (text, part) => sql`strpos(${text}, ${part}) > 0`,
    isAnyOf: (text, list) => sql`${text} = any(${list}::text[])`,
  };
}
