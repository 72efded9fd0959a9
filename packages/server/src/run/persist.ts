import { sleep } from '#core';

const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 2000;
/** How long a finished tool's result is kept in the hope that the store comes back. */
const GIVE_UP_MS = 10 * 60_000;

/** Tries something with the store until it works, and reports its first failure. It gives nothing if it never does. */
export async function persist<T>(
  attempt: () => Promise<T>,
  report: (error: unknown) => void,
  onFailure?: (failingMs: number) => void,
): Promise<T | undefined> {
  let failingSince: number | undefined;
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(delay * 2, LONGEST_RETRY_MS)) {
    const startedAt = Date.now();
    try {
      return await attempt();
    } catch (error) {
      if (failingSince === undefined) report(error);
      failingSince ??= startedAt;
      onFailure?.(Date.now() - failingSince);
      if (Date.now() - failingSince > GIVE_UP_MS) return undefined;
      await sleep(delay);
    }
  }
}
