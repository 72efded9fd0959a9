import { setTimeout } from 'node:timers/promises';
import type { ChatStore } from '#server';
import { sqlStore } from '../shared/sql-store.js';
import type { Query, Work } from '../shared/statement.js';
import { unavailable } from '../shared/store-error.js';
import { Subscriptions } from '../shared/subscriptions.js';
import { sqliteDialect } from './sqlite-dialect.js';

interface SqliteStatement {
  readonly reader: boolean;
  all(parameters: unknown[]): unknown[];
  run(parameters: unknown[]): unknown;
}

/** What the store needs of a better-sqlite3 `Database`. */
export interface SqliteDatabase {
  readonly inTransaction: boolean;
  prepare(sql: string): SqliteStatement;
  exec(sql: string): unknown;
}

// better-sqlite3 builds SQLite so that WAL mode skips the sync at commit. A claim could then be lost in a power cut,
// and its action run again. `fullfsync` makes macOS flush the drive's cache too.
const DURABLE_SETTINGS = 'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on';

const LOCK_WAIT_MS = 10_000;
const LOCK_RETRY_MS = 5;

const isBusy = (error: unknown): boolean => String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');

/**
 * Keeps threads in a better-sqlite3 database, in tables that it creates on first use.
 * Switches the database to WAL mode, with a sync at each commit.
 *
 * @example
 * createChatHandler({ model, user, store: sqliteStore(new Database('chat.db')) });
 */
export function sqliteStore(database: SqliteDatabase): ChatStore {
  if (typeof database?.prepare !== 'function') {
    throw new TypeError("sqliteStore takes an open database, such as new Database('chat.db') from better-sqlite3.");
  }
  const prepared = new Map<string, SqliteStatement>();
  let configured = false;

  function prepare(sql: string): SqliteStatement {
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    return statement;
  }

  function execute<Row>({ sql, inputs }: Query<Row>): Row[] {
    const statement = prepare(sql);
    return inputs.flatMap((input) => {
      const values = input.map((value) => (Array.isArray(value) ? JSON.stringify(value) : value));
      if (statement.reader) return statement.all(values) as Row[];
      statement.run(values);
      return [];
    });
  }

  /** Never awaits, so none of the app's statements can land inside the transaction. */
  function commit<Result>(work: Work<Result>): Result {
    if (!configured) database.exec(DURABLE_SETTINGS);
    configured = true;
    prepare('begin immediate').run([]);
    try {
      let step = work.next();
      while (!step.done) step = work.next(execute(step.value));
      prepare('commit').run([]);
      return step.value;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (database.inTransaction) database.exec('rollback');
    }
  }

  async function transact<Result>(start: () => Work<Result>): Promise<Result> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      let obstacle: unknown = 'the app has left a transaction open on this connection';
      try {
        // Inside the app's transaction, a save could be rolled back after it was acknowledged.
        if (!database.inTransaction) return commit(start());
      } catch (error) {
        // SQLite's own busy timeout doesn't cover two processes that switch to WAL mode at once.
        if (!isBusy(error)) throw error;
        obstacle = error;
      }
      if (Date.now() >= deadline) throw unavailable(`Could not write to SQLite for ${LOCK_WAIT_MS / 1000} s`, obstacle);
      await setTimeout(LOCK_RETRY_MS);
    }
  }

  return sqlStore({ dialect: sqliteDialect(), read: async (query) => execute(query), transact }, new Subscriptions());
}
