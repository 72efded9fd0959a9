import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import pg from 'pg';
import type { ChatStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { onTestFinished } from 'vitest';
import { databaseUrl } from '../../../../test/requirements.js';

export const postgresUrl = databaseUrl();

// All of these are cleaned up when the test that made them ends.

export function temporaryFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'toolchat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

export function openSqlite(path = temporaryFile('chat.db'), options?: Database.Options): Database.Database {
  const database = new Database(path, options);
  onTestFinished(() => void database.close());
  return database;
}

export function openPool(connectionString: string, options: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({ connectionString, ...options });
  onTestFinished(() => (pool.ending ? undefined : pool.end()));
  return pool;
}

/** The URL of an empty schema. Its connections carry the schema's name as their `application_name`. */
export async function emptySchema(): Promise<string> {
  const schema = `test_${randomBytes(8).toString('hex')}`;
  const admin = openPool(postgresUrl!);
  await admin.query(`create schema ${schema}`);
  onTestFinished(async () => {
    await admin.query(`drop schema ${schema} cascade`);
  });
  const url = new URL(postgresUrl!);
  url.searchParams.set('options', `-c search_path=${schema}`);
  url.searchParams.set('application_name', schema);
  return url.href;
}

export interface Connection {
  store: ChatStore;
  /** Runs the app's own SQL on the store's database or pool. */
  query(sql: string): Promise<unknown[]>;
}

export interface TestDatabase {
  name: string;
  isMissing: boolean;
  /** Makes an empty database, and gives its path or URL. */
  create(): Promise<string>;
  connect(location: string): Connection;
}

export const databases: TestDatabase[] = [
  {
    name: 'SQLite',
    isMissing: false,
    create: async () => temporaryFile('chat.db'),
    connect(path) {
      const database = openSqlite(path);
      const query = async (sql: string): Promise<unknown[]> => {
        const statement = database.prepare(sql);
        return statement.reader ? statement.all() : [statement.run()];
      };
      return { store: sqliteStore(database), query };
    },
  },
  {
    name: 'Postgres',
    isMissing: !postgresUrl,
    create: emptySchema,
    connect(url) {
      const pool = openPool(url);
      return { store: postgresStore(pool), query: async (sql) => (await pool.query(sql)).rows };
    },
  },
];
