// Runs one job in a process of its own, and tells the parent what it gave.
import { serveLoad } from '../load/server.js';
import type { Database } from '../store/databases.js';
import { STORE_JOBS } from '../store/jobs.js';
import { COMPARED_JOBS } from './compared.js';
import { turnOnceCompacted } from './long-thread.js';
import { serverHeaps, WIDE_JOBS } from './wide.js';

const JOBS = {
  compared: (workload: string, subject: string) => COMPARED_JOBS[workload]![subject]!(),
  wide: (workload: string, scale: number) => WIDE_JOBS[workload]!(scale),
  serverHeaps,
  turnOnceCompacted,
  serveLoad,
  store: (workload: string, database: Database) => STORE_JOBS[workload]!(database),
};

export type Jobs = typeof JOBS;

const [name, ...args] = JSON.parse(process.argv[2]!) as [keyof Jobs, ...never[]];
const job: (...args: never[]) => Promise<unknown> = JOBS[name];

process.on('disconnect', () => process.exit());
process.send!(
  await job(...args).then(
    (value) => ({ value }),
    (error: Error) => ({ failure: error.message }),
  ),
);
