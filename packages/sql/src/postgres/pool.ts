import { unavailable } from '../shared/store-error.js';

export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: (error: Error) => void): unknown;
  off(event: 'error', listener: (error: Error) => void): unknown;
}

/** What the store needs of a pg `Pool`. */
export interface PostgresPool {
  readonly ending: boolean;
  readonly options: object;
  connect(): Promise<PostgresClient>;
  on(event: 'error' | 'remove', listener: () => void): unknown;
  off(event: 'error' | 'remove', listener: () => void): unknown;
}

/** By default pg waits for ever, and one silent connection would hold up every later save. */
const ANSWER_WAIT_MS = 30_000;

/** An `error` event that nobody hears crashes the process. Any query that the error affects is rejected as well. */
export function ignoreError(): void {}

/** Lends one client to `work`, which must not ask for a second: the pool may have only one. */
export async function withClient<Result>(
  pool: PostgresPool,
  work: (client: PostgresClient) => Promise<Result>,
): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_resolve, reject) => {
    const fail = (): void => reject(unavailable('Could not use Postgres', `no answer in ${ANSWER_WAIT_MS / 1000} s`));
    timer = setTimeout(fail, ANSWER_WAIT_MS).unref();
  });
  const connecting = pool.connect().catch((error: unknown) => {
    throw unavailable('Could not connect to Postgres', error);
  });

  let reusable = false;
  try {
    const client = await Promise.race([connecting, silence]);
    client.on('error', ignoreError);
    const working = work(client).then(
      (result) => {
        reusable = true;
        return result;
      },
      async (error: unknown) => {
        // A client that can't roll back is closed, so that the app never gets one in mid-transaction.
        await client.query('rollback').then(() => (reusable = true), ignoreError);
        throw error;
      },
    );
    return await Promise.race([working, silence]);
  } finally {
    clearTimeout(timer);
    connecting.then((client) => {
      client.release(!reusable);
      client.off('error', ignoreError);
    }, ignoreError);
  }
}
