import type { Audience, NoticePoll } from '../shared/notice-poll.js';
import { ignoreError, type PostgresPool } from './pool.js';

const TICK_MS = 1_000;
/** How often the connection is checked, how long it may take to answer, and how long it is kept when unwanted. */
const PATIENCE_TICKS = 10;

interface ListeningClient {
  /** The server process that the connection was told it has. */
  processID: number;
  connect(): Promise<unknown>;
  query(text: string): Promise<{ rows: Array<{ pid?: unknown }> }>;
  end(): Promise<void>;
  unref(): void;
  on(event: 'error', listener: () => void): unknown;
  on(event: 'notification', listener: (message: { payload: string }) => void): unknown;
}

/** pg keeps the class of a pool's clients here, though its types leave that out. */
type PoolWithClass = PostgresPool & { Client: new (options: object) => ListeningClient };

interface Tools {
  audience: Audience;
  /** Stands in whenever notifications are not known to arrive. */
  poll: NoticePoll;
  findChannel(): Promise<string>;
}

/**
 * Listens on a connection of its own. One from the pool would starve a small pool and block `pool.end()`.
 * Neither the connection nor the timer keeps the process alive.
 */
export class ChannelListener {
  readonly #pool: PoolWithClass;
  readonly #tools: Tools;
  #client: ListeningClient | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ticks = 0;
  #answered = false;
  /** Notifications have been found not to arrive here. */
  #isDeaf = false;

  constructor(pool: PostgresPool, tools: Tools) {
    this.#pool = pool as PoolWithClass;
    this.#tools = tools;
  }

  start(): void {
    if (this.#timer || this.#pool.ending) return;
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
    this.#pool.on('remove', this.#stopWithPool);
    this.#ticks = 0;
    this.#tools.poll.start();
    this.#connect();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#pool.off('remove', this.#stopWithPool);
    this.#drop(this.#client);
    this.#tools.poll.stop();
  }

  // A pool has no event for its end, but it removes its clients then.
  readonly #stopWithPool = (): void => {
    if (this.#pool.ending) this.#stop();
  };

  #tick(): void {
    const client = this.#client;
    if (this.#pool.ending) return this.#stop();
    if (client && ++this.#ticks < PATIENCE_TICKS) return;
    if (!this.#tools.audience.isWaiting()) return this.#stop();
    if (!client) return this.#connect();
    if (!this.#answered) return this.#drop(client);
    // A connection that a firewall has dropped gives no error until it is used.
    this.#expect(client, client.query('select 1'));
  }

  #connect(): void {
    if (this.#isDeaf) return;
    const client = new this.#pool.Client(this.#pool.options);
    this.#client = client;
    client.on('error', () => this.#drop(client));
    this.#expect(client, this.#listen(client));
  }

  async #listen(client: ListeningClient): Promise<void> {
    const { audience, poll, findChannel } = this.#tools;
    await client.connect();
    client.unref();
    // A pooler makes up a process id. Behind one, `listen` would stay on a server connection that others use next.
    const { rows } = await client.query('select pg_backend_pid() as pid');
    let hasHeard = false;
    if (Number(rows[0]!.pid) === client.processID) {
      const channel = await findChannel();
      client.on('notification', ({ payload }) => {
        hasHeard = true;
        audience.onNotice(payload);
      });
      // A connection gets its own notification before the answer to the statement that sent it.
      await client.query(`listen ${channel}; notify ${channel}`);
    }
    this.#isDeaf = !hasHeard;
    if (!hasHeard) return this.#drop(client);
    if (client !== this.#client) return;
    poll.stop();
    audience.onHearing();
  }

  #expect(client: ListeningClient, answer: Promise<unknown>): void {
    this.#ticks = 0;
    this.#answered = false;
    answer.then(
      () => (this.#answered = true),
      () => this.#drop(client),
    );
  }

  #drop(client: ListeningClient | undefined): void {
    if (!client || client !== this.#client) return;
    this.#client = undefined;
    this.#tools.poll.start();
    client.unref();
    client.end().catch(ignoreError);
  }
}
