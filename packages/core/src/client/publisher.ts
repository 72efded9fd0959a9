import { sleep } from '../sleep.js';

/** While text streams, a snapshot every few frames reads as smoothly as one per frame, for far less work. */
const STREAM_INTERVAL_MS = 40;
const FRAME_MS = 16;
/** Each slice costs a layout of the screen, so it is as long as it can be while staying well short of a long task. */
const SLICE_MS = 30;

/** In characters of text. The first runs cold code. Larger ones cost less in all, since what is scrolled past is skipped. */
const FIRST_SLICE = 6000;
const LARGEST_SLICE = 48_000;

/** A hidden tab draws nothing, and its timers run once a second. */
const isOnScreen = (): boolean => globalThis.document?.hidden === false;

/** Builds snapshots, and tells subscribers about those that differ. */
export class Publisher<State extends object> {
  state: State;
  readonly listeners = new Set<() => void>();
  /** How much of a burst this page has been drawing in `SLICE_MS`. */
  sliceLength = FIRST_SLICE;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #publishedAt = 0;
  #told: State;

  constructor(private readonly build: (previous?: State) => State) {
    this.#told = this.state = build();
  }

  /** Brings the state up to date, and leaves telling the subscribers to the next `now`. */
  refresh(): void {
    const previous = this.state;
    const next = this.build(previous);
    if ((Object.keys(next) as Array<keyof State>).some((key) => next[key] !== previous[key])) this.state = next;
  }

  /** For a person's action, which should show at once. */
  now(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.refresh();
    if (this.#told === this.state) return;
    this.#told = this.state;
    for (const listener of this.listeners) listener();
  }

  /** For a stream. The first change after a pause shows in the next task, together with all that came with it. */
  soon(): void {
    const publish = (): void => {
      this.#publishedAt = performance.now();
      this.now();
    };
    this.#timer ??= setTimeout(publish, Math.max(0, this.#publishedAt + STREAM_INTERVAL_MS - performance.now()));
  }

  /** Ends a task that has read a lot, so that drawing it has a task of its own. */
  async endTask(): Promise<void> {
    if (isOnScreen()) await sleep(0);
  }

  /** Lets the page draw part of a burst, so that no single task is long. */
  async breathe(): Promise<void> {
    if (!isOnScreen()) return;
    const start = performance.now();
    this.now();
    // React renders in a microtask.
    await Promise.resolve();
    const fitting = (this.sliceLength * SLICE_MS) / (performance.now() - start);
    this.sliceLength = Math.max(FIRST_SLICE, Math.min(fitting, LARGEST_SLICE));
    await sleep(FRAME_MS);
    this.#publishedAt = performance.now();
  }
}
