export interface Measurement {
  value: number;
  /** In the browser. Zero stands for under 50 ms. */
  longestTask?: number;
}

/** One cell of a table: a workload, and who runs it. */
export interface Trial {
  workload: string;
  subject: string;
  /** A few milliseconds of noise decide its ratio, so it is repeated more often. */
  isShort?: boolean;
  /** A peer that is far behind the best one decides no ratio, so it is not repeated. */
  isPeer?: boolean;
  /** Rejects with a few words for the table, such as "tab crashed". */
  run: () => Promise<Measurement>;
}

/** The load was more than the machine could take, which is what such a trial sets out to find. */
export class Overload extends Error {}

interface Failure {
  failure: string;
  /** A fault of ours or of the benchmark, which says nothing about speed. */
  isFault: boolean;
}

export type Result = Pick<Trial, 'workload' | 'subject'> & (Measurement | Failure);

export interface Suite {
  name: string;
  trials: Trial[];
  /** For figures that are the same each time, or too slow to repeat. */
  runsOnce?: boolean;
  /** Markdown. */
  report: (results: Result[]) => string;
}

const FAR_BEHIND = 2;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** Runs a workload's subjects in turns, so that a slow minute falls on all of them. A failure is not repeated. */
async function runInTurns(trials: Trial[], repeats: number): Promise<Result[]> {
  const cells = trials.map((trial) => ({ ...trial, samples: [] as Measurement[], failure: '', isFault: false }));
  const rounds = repeats > 1 && trials.some(({ isShort }) => isShort) ? repeats * 3 : repeats;
  for (let round = 0; round < rounds; round++) {
    const bestPeer = Math.min(...cells.flatMap(({ isPeer, samples }) => (isPeer ? (samples[0]?.value ?? []) : [])));
    const due = cells.filter(
      ({ failure, isPeer, samples }) => !failure && !(isPeer && (samples[0]?.value ?? 0) > bestPeer * FAR_BEHIND),
    );
    for (const cell of due) {
      try {
        cell.samples.push(await cell.run());
      } catch (error) {
        cell.failure = (error as Error).message || String(error);
        cell.isFault = !cell.isPeer && !(error instanceof Overload);
      }
      console.error(`${cell.workload}, ${cell.subject}: ${cell.failure || JSON.stringify(cell.samples.at(-1))}`);
    }
  }
  return cells.map(({ workload, subject, samples, failure, isFault }) => {
    if (failure) return { workload, subject, failure, isFault };
    const value = median(samples.map((sample) => sample.value));
    return { workload, subject, value, longestTask: median(samples.map((sample) => sample.longestTask ?? 0)) };
  });
}

export async function runTrials(trials: Trial[], repeats: number): Promise<Result[]> {
  const results: Result[] = [];
  for (const name of new Set(trials.map(({ workload }) => workload))) {
    results.push(
      ...(await runInTurns(
        trials.filter(({ workload }) => workload === name),
        repeats,
      )),
    );
  }
  return results;
}

/** A line for each result that keeps its table from being published. */
export function faultsOf(results: Result[]): string[] {
  return results.flatMap((result) =>
    'failure' in result && result.isFault ? `${result.workload}, ${result.subject}: ${result.failure}` : [],
  );
}
