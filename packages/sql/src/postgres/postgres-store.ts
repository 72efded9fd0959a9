import type { ChatStore } from '#server';
import type { Purpose } from '../shared/driver.js';
import { query, run, type Work } from '../shared/query.js';
import { sqlStore } from '../shared/sql-store.js';
import { StoreError, unavailable } from '../shared/store-error.js';
import { ChannelListener } from './channel-listener.js';
import { execute, type Send } from './execute.js';
import { checkSameRequest } from './one-request.js';
import { ignoreError, isRefusal, withClient, type PostgresPool } from './pool.js';
import { CHANNEL_NAME, postgresDialect } from './postgres-dialect.js';
import { COMMIT_DURABLY, saveInPostgres } from './postgres-save.js';

// Whatever the app's defaults are, each statement sees the newest rows, a process that freezes loses its locks,
// and the server stops waiting for a lock before the store stops waiting for the server.
const BEGIN = `
  begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '10s';
  set local lock_timeout = '25s';
  ${COMMIT_DURABLY}`;

/** A deadlock, and a lost race where the app's default is stricter than read committed. Neither has written. */
const WORTH_RETRYING = ['40P01', '40001'];
const LOCK_TIMED_OUT = '55P03';
const ATTEMPTS = 10;
/** So that a save need not wait out the round trip of the one before. */
const CONCURRENT_SAVES = 4;

async function complete<Result>(send: Send, work: Work<Result>): Promise<Result> {
  let step = work.next();
  while (!step.done) step = work.next(await execute(send, step.value));
  return step.value;
}

async function commit<Result>(send: Send, work: Work<Result>): Promise<Result> {
  try {
    await send(BEGIN);
    const result = await complete(send, work);
    await send('commit');
    return result;
  } catch (error) {
    const isConnectionLost = error instanceof StoreError && error.code === 'store_unavailable';
    if (!isConnectionLost) await send('rollback').catch(ignoreError);
    throw error;
  }
}

/**
 * Keeps threads in Postgres, through a pg `Pool`, in tables that it creates on first use.
 * Any number of processes can share the database, directly or through a pooler such as PgBouncer.
 *
 * @example
 * createChatHandler({ model, user, store: postgresStore(new Pool({ connectionString })) });
 */
export function postgresStore(pool: PostgresPool): ChatStore {
  if (typeof pool?.connect !== 'function' || typeof pool.totalCount !== 'number') {
    throw new TypeError('postgresStore takes a pool, such as new Pool() from pg.');
  }
  // Taken off first, so that many stores on one pool add one listener.
  pool.off('error', ignoreError);
  pool.on('error', ignoreError);

  async function perform<Result>(purpose: Purpose, start: () => Work<Result>): Promise<Result> {
    checkSameRequest(pool);
    const carryOut = purpose === 'read' || purpose === 'save' ? complete : commit;
    for (let attempt = 1; ; attempt++) {
      try {
        return await withClient(pool, (send) => carryOut(send, start()));
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (error.code === LOCK_TIMED_OUT) throw unavailable('Could not get a lock in Postgres', error);
        if (attempt === ATTEMPTS || !WORTH_RETRYING.includes(error.code)) throw error;
      }
    }
  }

  const driver = { dialect: postgresDialect, concurrentSaves: CONCURRENT_SAVES, perform, save: saveInPostgres };
  return sqlStore(driver, ({ poll, audience, read }) => {
    async function findChannel(): Promise<string> {
      const [row] = await read(() => run(query<{ channel: string }>(`select ${CHANNEL_NAME} as channel`)));
      return row!.channel;
    }
    return new ChannelListener(pool, { poll, audience, findChannel });
  });
}
