import Database from 'better-sqlite3';
import pg from 'pg';
import type { ChatStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';

/** For child processes. Takes a Postgres URL or a SQLite path. */
export function openStore(location: string): ChatStore {
  if (!location.startsWith('postgres')) return sqliteStore(new Database(location));
  return postgresStore(new pg.Pool({ connectionString: location, allowExitOnIdle: true }));
}
