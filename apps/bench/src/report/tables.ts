import type { Result } from '../trial.js';

const unique = (names: string[]): string[] => [...new Set(names)];
/** Shows the limit, and is no library. */
export const BARE_LOOP = 'A bare loop';

const isToolchat = (subject: string): boolean => subject.startsWith('toolchat');
export const isPeer = (subject: string): boolean => !isToolchat(subject) && subject !== BARE_LOOP;

export const workloadsOf = (results: Result[]): string[] => unique(results.map(({ workload }) => workload));

export function figure(value: number): string {
  return value.toLocaleString('en-US', {
    maximumFractionDigits: Math.abs(value) < 1 ? 2 : Math.abs(value) < 100 ? 1 : 0,
  });
}

export function cell(result: Result | undefined): string {
  if (!result) return '';
  return 'failure' in result ? result.failure : figure(result.value);
}

export function find(results: Result[], workload: string, subject: string): Result | undefined {
  return results.find((result) => result.workload === workload && result.subject === subject);
}

export const valueOf = (result: Result | undefined): number => (result && 'value' in result ? result.value : NaN);

/** The lowest figure among a workload's peers. */
export function bestPeer(results: Result[], workload: string): Result | undefined {
  return results
    .filter(({ subject }) => isPeer(subject))
    .filter((result) => result.workload === workload && 'value' in result)
    .toSorted((a, b) => valueOf(a) - valueOf(b))[0];
}

export function ratio(above: Result | undefined, below: Result | undefined): string {
  const value = valueOf(above) / valueOf(below);
  return Number.isNaN(value) ? '' : `${figure(value)}×`;
}

export function longestTask(result: Result | undefined): string {
  if (!result || 'failure' in result) return '';
  return result.longestTask ? figure(result.longestTask) : '< 50';
}

export function markdownTable(head: string[], rows: string[][]): string {
  const rule = head.map((_, column) => (column === 0 ? '---' : '---:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Columns worked out from a workload's results, by heading. */
type Derived = Record<string, (workload: string) => string>;

/** A row for each workload, and a column for each subject. */
export function grid(title: string, results: Result[], derived: Derived = {}): string {
  const names = results.map(({ subject }) => subject);
  const subjects = unique([...names.filter(isToolchat), ...names]);
  const rows = workloadsOf(results).map((workload) => [
    workload,
    ...subjects.map((subject) => cell(find(results, workload, subject))),
    ...Object.values(derived).map((column) => column(workload)),
  ]);
  return markdownTable([title, ...subjects, ...Object.keys(derived)], rows);
}

/** A grid that ends with how many times more the best peer takes. */
export function comparison(title: string, results: Result[]): string {
  return grid(title, results, {
    'Best peer ÷ toolchat': (workload) => ratio(bestPeer(results, workload), find(results, workload, 'toolchat')),
  });
}
