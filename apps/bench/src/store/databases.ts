import { randomBytes } from 'node:crypto';
import { mkdtempSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import SQLite from 'better-sqlite3';
import { Pool } from 'pg';
import type { ChatStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';

/** The URL of a Postgres server, or `null` for SQLite. */
export type Database = string | null;

export interface Opened {
  store: ChatStore;
  /** Does what Postgres's autovacuum would have done by now in a database of this size. */
  settle: () => Promise<unknown>;
  /** Starts to count the bytes that are written to the database's log. */
  meterLog: () => Promise<() => Promise<number>>;
}

async function withSqlite<Result>(work: (opened: Opened) => Promise<Result>): Promise<Result> {
  const database = new SQLite(join(mkdtempSync(join(tmpdir(), 'sqlite-')), 'chat.db'));
  return work({
    store: sqliteStore(database),
    settle: async () => {},
    async meterLog() {
      database.exec('pragma wal_checkpoint(truncate); pragma wal_autocheckpoint = 0');
      return async () => statSync(`${database.name}-wal`).size;
    },
  });
}

/** Lends a store on an empty database. */
export async function withStore<Result>(
  database: Database,
  work: (opened: Opened) => Promise<Result>,
): Promise<Result> {
  if (database === null) return withSqlite(work);
  const schema = `bench_${randomBytes(8).toString('hex')}`;
  const pool = new Pool({ connectionString: database, options: `-c search_path=${schema}` });
  const logPosition = async (): Promise<number> =>
    Number((await pool.query<{ bytes: string }>(`select pg_current_wal_lsn() - '0/0' as bytes`)).rows[0]!.bytes);

  await pool.query(`create schema ${schema}`);
  try {
    return await work({
      store: postgresStore(pool),
      settle: () => pool.query('vacuum analyze toolchat_thread, toolchat_part, toolchat_approval, toolchat_listing'),
      async meterLog() {
        const start = await logPosition();
        return async () => (await logPosition()) - start;
      },
    });
  } finally {
    await pool.query(`drop schema ${schema} cascade`);
  }
}
