import { setTimeout } from 'node:timers/promises';

/** The CPU time of the whole process, garbage collection included, for one of `count` runs after a warm-up. */
export async function cpuMilliseconds(count: number, work: () => Promise<unknown>): Promise<number> {
  for (let run = 0; run < count; run++) await work();
  const start = process.cpuUsage();
  for (let run = 0; run < count; run++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

/** The same for a single run. No collection is forced before it, since that makes a short run much slower. */
export async function cpuOfOneRun(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export async function heapKilobytes(): Promise<number> {
  // The second collection takes what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) {
    await setTimeout(100);
    gc!();
  }
  return process.memoryUsage().heapUsed / 1000;
}

/** Reads a response to its end, and throws unless it held `expected`. */
export async function expectText(response: Response, expected: string): Promise<void> {
  const text = await response.text();
  if (!response.ok || !text.includes(expected)) throw new Error(`did not send "${expected}"`);
}
