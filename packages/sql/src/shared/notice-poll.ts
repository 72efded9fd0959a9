import { NOTICE_LIFE_MS } from './notice-log.js';

const POLL_MS = 250;
/** How long polling goes on when nobody listens, because the next listener is often about to come. */
const LINGER_POLLS = 40;

/** Those in this process who want to hear of other processes' changes. */
export interface Audience {
  isWaiting(): boolean;
  onNotice(json: string): void;
  /** Notices are heard from now on. Earlier ones may have been missed. */
  onHearing(): void;
}

type ReadNotices = (cursor: string | undefined) => Promise<Array<{ cursor: string; json: string | null }>>;

/** Asks for new notices with one query, however many listen. Its timer does not keep the process alive. */
export class NoticePoll {
  #timer: NodeJS.Timeout | undefined;
  #last: { cursor: string; at: number } | undefined;
  #isReading = false;
  #unwantedPolls = 0;

  constructor(
    private readonly read: ReadNotices,
    private readonly audience: Audience,
  ) {}

  start(): void {
    this.#timer ??= setInterval(() => void this.#poll(), POLL_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#last = undefined;
  }

  async #poll(): Promise<void> {
    this.#unwantedPolls = this.audience.isWaiting() ? 0 : this.#unwantedPolls + 1;
    if (this.#unwantedPolls > LINGER_POLLS) return this.stop();
    if (this.#isReading) return;

    const [timer, last, at] = [this.#timer, this.#last, Date.now()];
    this.#isReading = true;
    // After a failure the next poll asks from the same cursor. Reads and saves report what is wrong.
    const rows = await this.read(last?.cursor).catch(() => undefined);
    this.#isReading = false;
    if (!rows || timer !== this.#timer) return;

    this.#last = { cursor: rows[0]!.cursor, at };
    if (!last || Date.now() - last.at > NOTICE_LIFE_MS / 2) return this.audience.onHearing();
    for (const { json } of rows) if (json !== null) this.audience.onNotice(json);
  }
}
