import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { openPool, openSqlite, type TestDatabase } from './databases.js';

export const formatFile = (name: string): string =>
  readFileSync(new URL(`../formats/${name}`, import.meta.url), 'utf8');

/** Makes a database with the rows of a SQLite dump, and gives its path or URL. */
export async function loadDump(database: TestDatabase, name: string): Promise<string> {
  const location = await database.create();
  if (database.name === 'SQLite') {
    openSqlite(location).exec(`pragma journal_mode = wal; begin; ${formatFile(name)} commit`);
    return location;
  }

  const [source, pool] = [new Database(':memory:').exec(formatFile(name)), openPool(location)];
  await pool.query(formatFile(`${/^format-\d+/.exec(name)![0]}-postgres-schema.sql`));
  const tables = source.prepare(`select name from pragma_table_list where type = 'table' and name like 'toolchat%'`);
  for (const table of tables.pluck().all() as string[]) {
    for (const row of source.prepare(`select * from ${table}`).raw().all() as unknown[][]) {
      const values = row.map((_value, index) => `$${index + 1}`).join();
      await pool.query(`insert into ${table} overriding system value values (${values})`, row);
    }
  }
  const { rows } = await pool.query<{ name: string }>(
    'select sequencename as name from pg_sequences where schemaname = current_schema()',
  );
  // Past the numbers that were copied.
  for (const { name: sequence } of rows) await pool.query(`select setval('${sequence}', 1000)`);
  return location;
}
