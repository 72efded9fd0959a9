import { CHANNEL } from './notices.js';
import { ignoreError, type PostgresPool } from './pool.js';

const TICK_MS = 1_000;
/** How often the connection is checked, how long it may take to answer, and how long it is kept when unwanted. */
const PATIENCE_TICKS = 10;

interface ListeningClient {
  connect(): Promise<unknown>;
  query(text: string): Promise<unknown>;
  end(): Promise<void>;
  unref(): void;
  on(event: 'error', listener: () => void): unknown;
  on(event: 'notification', listener: (message: { payload: string }) => void): unknown;
}

/** pg keeps the class of a pool's clients here, though its types leave that out. */
type PoolWithClass = PostgresPool & { Client: new (options: object) => ListeningClient };

interface Audience {
  isWaiting(): boolean;
  onPayload(payload: string): void;
  /** Listening has begun, or begun again. What was sent before is lost. */
  onListening(): void;
}

/**
 * Listens on a connection of its own. One from the pool would starve a small pool and block `pool.end()`.
 * Neither the connection nor the timer keeps the process alive.
 */
export class ChannelListener {
  readonly #pool: PoolWithClass;
  readonly #audience: Audience;
  #client: ListeningClient | undefined;
  #timer: NodeJS.Timeout | undefined;
  #ticks = 0;
  #answered = false;

  constructor(pool: PostgresPool, audience: Audience) {
    this.#pool = pool as PoolWithClass;
    this.#audience = audience;
  }

  start(): void {
    if (this.#timer || this.#pool.ending) return;
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
    this.#pool.on('remove', this.#stopWithPool);
    this.#connect();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#pool.off('remove', this.#stopWithPool);
    this.#drop(this.#client);
  }

  // A pool has no event for its end, but it removes its clients then.
  readonly #stopWithPool = (): void => {
    if (this.#pool.ending) this.#stop();
  };

  #tick(): void {
    const client = this.#client;
    if (this.#pool.ending) return this.#stop();
    if (client && ++this.#ticks < PATIENCE_TICKS) return;
    if (!this.#audience.isWaiting()) return this.#stop();
    if (!client) return this.#connect();
    if (!this.#answered) return this.#drop(client);
    // A connection that a firewall has dropped gives no error until it is used.
    this.#expect(client, client.query('select 1'));
  }

  #connect(): void {
    const client = new this.#pool.Client(this.#pool.options);
    this.#client = client;
    client.on('error', () => this.#drop(client));
    client.on('notification', ({ payload }) => this.#audience.onPayload(payload));
    this.#expect(client, this.#listen(client));
  }

  async #listen(client: ListeningClient): Promise<void> {
    await client.connect();
    client.unref();
    await client.query(`listen ${CHANNEL}`);
    this.#audience.onListening();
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
    client.unref();
    client.end().catch(ignoreError);
  }
}
