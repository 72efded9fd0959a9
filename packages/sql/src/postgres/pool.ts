import { unavailable } from '../shared/store-error.js';
import type { Send } from './execute.js';

export interface PostgresClient {
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  release(destroy?: boolean): void;
  on(event: 'error', listener: (error: Error) => void): unknown;
  off(event: 'error', listener: (error: Error) => void): unknown;
}

/** What the store needs of a pg `Pool`. */
export interface PostgresPool {
  readonly ending: boolean;
  readonly options: { max?: number; password?: unknown };
  readonly totalCount: number;
  readonly idleCount: number;
  readonly waitingCount: number;
  connect(): Promise<PostgresClient>;
  end(): Promise<void>;
  on(event: 'error' | 'remove' | 'connect', listener: (client: unknown) => void): unknown;
  off(event: 'error' | 'remove', listener: () => void): unknown;
  emit(event: 'connect', client: unknown): unknown;
}

/** By default pg waits for ever, and one silent connection would hold up later saves. */
const ANSWER_WAIT_MS = 30_000;
const SPARE_CLIENTS = 2;

/** An `error` event that nobody hears crashes the process. Any query that the error affects is rejected as well. */
export function ignoreError(): void {}

/** Whether Postgres refused a statement, as opposed to the connection failing or being ended. */
export function isRefusal(error: unknown): error is { code: string } {
  const { severity, code } = error as { severity?: unknown; code?: unknown };
  return severity !== undefined && typeof code === 'string' && !/^(08|57P)/.test(code);
}

async function inTime<Result>(answer: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${ANSWER_WAIT_MS / 1000} s`)), ANSWER_WAIT_MS).unref();
  });
  try {
    return await Promise.race([answer, silence]);
  } finally {
    clearTimeout(timer);
  }
}

const spares = new WeakMap<PostgresPool, PostgresPool>();

/** A small pool like the app's, for when its slow tools hold every client and a lease has to be renewed. */
function spareOf(pool: PostgresPool): PostgresPool {
  const known = spares.get(pool);
  if (known) return known;
  const Pool = pool.constructor as new (options: object) => PostgresPool;
  // pg hides the password from a spread.
  const { options } = pool;
  const spare = new Pool({ ...options, password: options.password, min: 0, max: SPARE_CLIENTS, allowExitOnIdle: true });
  spare.on('error', ignoreError);
  // The app may set its clients up there, as with a search path.
  spare.on('connect', (client) => pool.emit('connect', client));
  // A pool has no event for its end, but it removes its clients then.
  pool.on('remove', () => pool.ending && !spare.ending && void spare.end());
  spares.set(pool, spare);
  return spare;
}

function isExhausted({
  options: { max = Infinity },
  totalCount,
  idleCount,
  waitingCount,
  ending,
}: PostgresPool): boolean {
  return !ending && waitingCount >= idleCount + max - totalCount;
}

async function borrow(pool: PostgresPool): Promise<PostgresClient> {
  const offers = (isExhausted(pool) ? [pool, spareOf(pool)] : [pool]).map((each) => each.connect());
  let taken: PostgresClient | undefined;
  try {
    return (taken = await inTime(offers.length > 1 ? Promise.any(offers) : offers[0]!));
  } catch (error) {
    throw unavailable('Could not connect to Postgres', error);
  } finally {
    for (const offer of offers) offer.then((client) => client !== taken && client.release(), ignoreError);
  }
}

/** Lends one client to `work`, which must not ask for a second, and must end any transaction that it begins. */
export async function withClient<Result>(pool: PostgresPool, work: (send: Send) => Promise<Result>): Promise<Result> {
  const client = await borrow(pool);
  let isBroken = false;
  client.on('error', ignoreError);
  try {
    return await work(async (sql, values) => {
      try {
        return (await inTime(client.query(sql, values))).rows;
      } catch (error) {
        // A client that can't roll back is closed, so that the app never gets one in mid-transaction.
        isBroken ||= !isRefusal(error) || sql === 'rollback';
        throw isRefusal(error)
          ? error
          : unavailable('Postgres did not answer, and a change may have been applied', error);
      }
    });
  } finally {
    client.release(isBroken);
    client.off('error', ignoreError);
  }
}
