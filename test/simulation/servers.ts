import { createChatHandler, type ChatHandler, type ChatStore } from 'toolchat/server';
import { cutAfter, gate, trickle } from '../../packages/core/src/test-support/bank.js';
import type { App } from './app.js';
import { pause, type Chance } from './chance.js';

const never = new Promise<never>(() => {});

/** One server process. Once it is killed, it hears nothing from the store and says nothing to it. */
class Process {
  readonly handler: ChatHandler;
  readonly death = gate();
  #isDead = false;

  constructor(app: App, store: ChatStore, chance: Chance) {
    // Each call takes a while, before and after it takes effect, so that commands overlap inside the handler.
    const lag = (): Promise<void> => pause(chance.below(3)).then(() => (this.#isDead ? never : undefined));
    const methods = Object.entries(store).map(([name, method]: [string, (...args: unknown[]) => unknown]) => [
      name,
      async (...args: unknown[]) => (await lag(), Promise.resolve(method(...args)).finally(lag)),
    ]);
    const subscribe: ChatStore['subscribe'] = (owner, listener) =>
      store.subscribe(owner, (notice) => void lag().then(() => listener(notice)));
    const options = app.options();
    this.handler = createChatHandler({
      ...options,
      store: { ...(Object.fromEntries(methods) as ChatStore), subscribe },
      onApprovalRequested: (event) =>
        pause(chance.below(50)).then(() => (this.#isDead ? never : options.onApprovalRequested?.(event))),
    });
  }

  kill(): void {
    this.#isDead = true;
    this.death.open();
  }

  /** A response whose stream ends, with no word, when the process dies. */
  carry(response: Response): Response {
    if (!response.headers.get('content-type')?.includes('event-stream')) return response;
    const reader = response.body!.getReader();
    void this.death.opened.then(() => reader.cancel());
    const body = new ReadableStream({
      async pull(controller) {
        const { value } = await reader.read();
        if (value) controller.enqueue(value);
        else controller.close();
      },
      cancel: () => reader.cancel(),
    });
    return new Response(body, response);
  }

  /** Rejects if the process dies first, as a connection to it would. */
  use<T>(work: (handler: ChatHandler) => Promise<T>): Promise<T> {
    return Promise.race([
      work(this.handler),
      this.death.opened.then(() => Promise.reject(new TypeError('The server died.'))),
    ]);
  }
}

/** What a tab is told of one of its requests, for the model of its person. */
export interface Tracker {
  /** A copy of it has reached a server. */
  delivered(): void;
  /** The tab has got a response with a status of success. */
  acknowledged(): void;
}

/** Two processes on one store, behind a network that loses, repeats, delays and cuts. */
export class Servers {
  readonly #processes: Process[];
  /** A handler sweeps until it is garbage, and a seed must not depend on when that is collected. */
  readonly #replaced: Process[] = [];

  constructor(
    private readonly app: App,
    private readonly store: ChatStore,
    private readonly chance: Chance,
  ) {
    this.#processes = [new Process(app, store, chance), new Process(app, store, chance)];
  }

  use<T>(work: (handler: ChatHandler) => Promise<T>): Promise<T> {
    return this.chance.pick(this.#processes)!.use(work);
  }

  /** Replaces a process, as a crash or a deploy does. */
  replaceOne(): void {
    const index = this.chance.below(this.#processes.length);
    const old = this.#processes[index]!;
    this.#processes[index] = new Process(this.app, this.store, this.chance);
    this.#replaced.push(old);
    if (this.chance.oneIn(2)) old.kill();
    else void old.handler.close({ timeoutMs: 300 }).then(() => old.kill());
  }

  killAll(): void {
    for (const process of this.#processes) process.kill();
  }

  async send(request: () => Request, tracker: Tracker): Promise<Response> {
    const { chance } = this;
    const fault = this.app.isCalm ? -1 : chance.below(20);
    await pause(chance.below(20));
    if (fault === 0 || fault === 1) throw new TypeError('The request was lost.');
    if (fault === 2 || fault === 3) {
      const late = pause(chance.below(2) * chance.below(1500)).then(() => this.#deliver(request(), tracker));
      void late.then((response) => response.body?.cancel()).catch(() => {});
      if (fault === 3) throw new TypeError('The request was held up.');
    }
    const response = await this.#deliver(request(), tracker);
    if (fault === 4) {
      void response.body?.cancel();
      throw new TypeError('The response was lost.');
    }
    if (response.ok) tracker.acknowledged();
    if (fault === 5 || fault === 6) return cutAfter(response, chance.below(12));
    const isSlow = fault >= 7 && fault <= 10;
    return isSlow ? trickle(response, () => pause(chance.below(15))) : response;
  }

  async #deliver(request: Request, tracker: Tracker): Promise<Response> {
    const process = this.chance.pick(this.#processes)!;
    tracker.delivered();
    return process.carry(await process.use((handler) => handler(request)));
  }
}
