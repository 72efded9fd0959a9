import { setTimeout } from 'node:timers/promises';
import type { ChatStore } from '#server';
import type { Purpose } from '../shared/driver.js';
import type { Work } from '../shared/query.js';
import { sqlStore } from '../shared/sql-store.js';
import { unavailable } from '../shared/store-error.js';
import { Connection, hasCode, type SqliteDatabase } from './connection.js';
import { Reserve } from './reserve.js';
import { sqliteDialect } from './sqlite-dialect.js';
import { saveInSqlite } from './sqlite-save.js';

// better-sqlite3 builds SQLite so that WAL mode skips the sync at commit. A claim could then be lost in a power cut,
// and its action run again. `fullfsync` makes macOS flush the drive's cache too.
const DURABLE_SETTINGS = 'pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on';

const LOCK_WAIT_MS = 10_000;
const LOCK_RETRY_MS = 5;

/** A quota, and a full disk met outside the log, are reported as I/O errors. */
const mayBeFull = (error: unknown): boolean => hasCode(error, 'SQLITE_FULL') || hasCode(error, 'SQLITE_IOERR');

/**
 * Keeps threads in a database from better-sqlite3 or `node:sqlite`, in tables that it creates on first use.
 * Switches the database to WAL mode, with a sync at each commit.
 *
 * @example
 * createChatHandler({ model, user, store: sqliteStore(new Database('chat.db')) });
 */
export function sqliteStore(database: SqliteDatabase): ChatStore {
  if (typeof database?.prepare !== 'function' || !('inTransaction' in database || 'isTransaction' in database)) {
    throw new TypeError(
      "sqliteStore takes an open database, such as new Database('chat.db') from better-sqlite3, " +
        "or new DatabaseSync('chat.db') from node:sqlite in Node 22.16 or later.",
    );
  }
  const connection = new Connection(database);
  const reserve = new Reserve(connection);
  let isConfigured = false;

  function attempt<Result>(purpose: Purpose, start: () => Work<Result>): Result {
    if (!isConfigured && !connection.inTransaction) {
      connection.exec(DURABLE_SETTINGS);
      reserve.fill();
      isConfigured = true;
    }
    if (purpose === 'read') return connection.read(start());
    return connection.commit(start(), purpose === 'save' ? 'deferred' : 'immediate');
  }

  function attemptAtOnce<Result>(purpose: Purpose, start: () => Work<Result>): Result {
    // In WAL mode a read waits for no writer. Nor does SQLite wait in a transaction that has read first, as a save has.
    const cannotWait = isConfigured && (purpose === 'read' || purpose === 'save');
    try {
      return cannotWait ? attempt(purpose, start) : connection.withoutWaiting(() => attempt(purpose, start));
    } catch (error) {
      if (!mayBeFull(error) || (purpose !== 'read' && purpose !== 'delete')) throw error;
      return connection.withoutWaiting(() => reserve.lend(() => attempt(purpose, start)));
    }
  }

  async function perform<Result>(purpose: Purpose, start: () => Work<Result>): Promise<Result> {
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      let obstacle: unknown = 'the app has left a transaction open on this connection';
      try {
        // Inside the app's transaction, a save could be rolled back after it was acknowledged.
        const mayGoOn = purpose === 'read' || !connection.inTransaction;
        if (mayGoOn) return attemptAtOnce(purpose, start);
      } catch (error) {
        if (!hasCode(error, 'SQLITE_BUSY')) throw error;
        obstacle = error;
      }
      if (Date.now() >= deadline) throw unavailable(`Could not use SQLite for ${LOCK_WAIT_MS / 1000} s`, obstacle);
      await setTimeout(LOCK_RETRY_MS);
    }
  }

  return sqlStore({ dialect: sqliteDialect, concurrentSaves: 1, perform, save: saveInSqlite });
}
