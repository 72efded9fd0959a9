import { setTimeout } from 'node:timers/promises';

export interface Call {
  name: string;
  input: object;
}

/** What the model says when it is called once. */
export type Step = { text: string } | { calls: Call[] };

/** What the mock model says in one turn, and how fast. */
export interface Reply {
  steps: Step[];
  deltaLength: number;
  /** Without it, nothing waits. */
  deltasPerSecond?: number;
  /** The model falls silent where it would finish. */
  staysOpen?: boolean;
}

export function* deltas(text: string, { deltaLength }: Reply): Generator<string> {
  for (let start = 0; start < text.length;) {
    // No provider cuts a surrogate pair.
    const end = start + deltaLength + (text.codePointAt(start + deltaLength - 1)! > 0xff_ff ? 1 : 0);
    yield text.slice(start, end);
    start = end;
  }
}

/** Makes a function to call after each delta. It gives a promise if the next one is not due yet. */
export function pacer({ deltasPerSecond }: Reply): () => Promise<void> | undefined {
  if (!deltasPerSecond) return () => undefined;
  let due = performance.now();
  return () => {
    due += 1000 / deltasPerSecond;
    const wait = due - performance.now();
    return wait > 0 ? setTimeout(wait) : undefined;
  };
}
