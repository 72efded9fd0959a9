import { sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { sqlWriter, type Dialect } from '../shared/dialect.js';

/** A write transaction locks the whole file, so nothing else needs a lock. */
export function sqliteDialect(): Dialect {
  return {
    db: sqlWriter({
      createAdapter: () => new SqliteAdapter(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    }),
    types: { key: sql`text`, bytes: sql`blob`, rowNumber: sql`integer` },
    numbered: (column) => column.primaryKey(),
    searchColumns: ['search_title'],
    findTable: (name) => sql`select 1 from sqlite_master where name = ${name}`,
    rowLock: sql``,
    // One row: with no round trips to save, the statement runs once for each input.
    inputTable: (columns) =>
      sql`(select ${sql.join(columns.map(({ name, parameter }) => sql`${parameter} as ${sql.id(name)}`))})`,
    contains: (text, part) => sql`instr(${text}, ${part}) > 0`,
    isAnyOf: (text, list) => sql`${text} in (select value from json_each(${list}))`,
  };
}
