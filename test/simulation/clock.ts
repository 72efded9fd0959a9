import { setImmediate as afterMicrotasks } from 'node:timers/promises';
import { vi } from 'vitest';

const RealDate = Date;

interface Timer {
  at: number;
  run: () => void;
  unref: () => Timer;
}

/** Time that moves only when it is told to. It starts afresh for each seed, and costs far less than Vitest's own. */
export class Clock {
  #now = Date.UTC(2030, 0, 1);
  /** Latest first, so that the next is taken from the end. */
  readonly #timers: Timer[] = [];

  /** Stands in for the timers and the time, until `vi.unstubAllGlobals`. */
  install(): void {
    const start = this.#now;
    const now = (): number => this.#now;
    const clear = (timer: Timer): void => {
      const position = this.#timers.indexOf(timer);
      if (position !== -1) this.#timers.splice(position, 1);
    };
    const timeout = (run: (value: unknown) => void, ms = 0, value?: unknown): Timer =>
      this.#add(
        this.#timer(() => run(value)),
        ms,
      );
    const interval = (run: () => void, ms: number): Timer => {
      const timer = this.#timer(() => (this.#add(timer, Math.max(ms, 1)), run()));
      return this.#add(timer, ms);
    };
    const stubs = {
      setTimeout: timeout,
      setInterval: interval,
      setImmediate: (run: () => void) => timeout(run),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
      Date: class extends RealDate {
        static override now = now;
      },
      performance: { now: () => now() - start },
    };
    for (const [name, stub] of Object.entries(stubs)) vi.stubGlobal(name, stub);
  }

  async advance(ms: number): Promise<void> {
    const end = this.#now + ms;
    await afterMicrotasks();
    while ((this.#timers.at(-1)?.at ?? Infinity) <= end) {
      const timer = this.#timers.pop()!;
      this.#now = timer.at;
      timer.run();
      await afterMicrotasks();
    }
    this.#now = end;
  }

  #timer(run: () => void): Timer {
    const timer: Timer = { at: 0, run, unref: () => timer };
    return timer;
  }

  #add(timer: Timer, ms: number): Timer {
    timer.at = this.#now + Math.max(0, Math.floor(ms));
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }
}
