import { generateId } from '#core';
import type { ChatStore } from '#server';
import type { Driver } from '../shared/driver.js';
import { sqlStore } from '../shared/sql-store.js';
import type { Query, Work } from '../shared/statement.js';
import { unavailable } from '../shared/store-error.js';
import { digest } from '../shared/stored-text.js';
import { Subscriptions } from '../shared/subscriptions.js';
import { ChannelListener } from './channel-listener.js';
import { readNotices, sendNotices } from './notices.js';
import { ignoreError, withClient, type PostgresClient, type PostgresPool } from './pool.js';
import { postgresDialect } from './postgres-dialect.js';

// Whatever the app's defaults are, a locked read sees the newest row, a process that freezes
// loses its locks, and a commit is on disk before it is acknowledged.
const BEGIN = `
  begin isolation level read committed;
  set local idle_in_transaction_session_timeout = '10s';
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`;

// Statements have no names, because a pooler in transaction mode may not keep named ones.
async function execute<Row>(client: PostgresClient, { sql, inputs, bulk }: Query<Row>): Promise<Row[]> {
  const [first = []] = inputs;
  const values = first.map((value, column) => (bulk ? inputs.map((input) => input[column]) : value));
  const { rows } = await client.query(sql, values);
  return rows as Row[];
}

async function commit<Result>(client: PostgresClient, work: Work<Result>): Promise<Result> {
  await client.query(BEGIN);
  let step = work.next();
  while (!step.done) step = work.next(await execute(client, step.value));
  await client.query('commit').catch((error: unknown) => {
    throw unavailable('Postgres did not confirm a commit, which may have been applied', error);
  });
  return step.value;
}

/**
 * Keeps threads in Postgres, through a pg `Pool`, in tables that it creates on first use.
 * Any number of processes can share the database. Each opens one more connection, to hear of the others' changes.
 *
 * @example
 * createChatHandler({ model, user, store: postgresStore(new Pool({ connectionString })) });
 */
export function postgresStore(pool: PostgresPool): ChatStore {
  if (typeof pool?.connect !== 'function')
    throw new TypeError('postgresStore takes a pool, such as new Pool() from pg.');
  // Taken off first, so that many stores on one pool add one listener.
  pool.off('error', ignoreError);
  pool.on('error', ignoreError);

  const storeId = generateId();
  // A digest is short whatever the key, and tells other listeners nothing about the owner.
  const subscriptions = new Subscriptions(digest);
  const channel = new ChannelListener(pool, {
    isWaiting: () => !subscriptions.isEmpty,
    onPayload: (payload) => subscriptions.tell(readNotices(storeId, payload)),
    onListening: () => subscriptions.tellAllUnsure(),
  });
  const driver: Driver = {
    dialect: postgresDialect(),
    read: (query) => withClient(pool, (client) => execute(client, query)),
    transact: (start) => withClient(pool, (client) => commit(client, start())),
    announce: (notices) => sendNotices(storeId, notices),
  };
  const store = sqlStore(driver, subscriptions);

  return {
    ...store,
    subscribe(key, listener) {
      channel.start();
      return store.subscribe(key, listener);
    },
  };
}
