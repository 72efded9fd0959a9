import { measureInNode } from '../node/fork.js';
import { grid } from '../report/tables.js';
import type { Suite } from '../trial.js';
import type { Database } from './databases.js';
import { DISTANT_JOBS, STORE_JOBS } from './jobs.js';

const databaseUrl = process.env.DATABASE_URL;
const DATABASES: Record<string, Database> = { ...(databaseUrl && { Postgres: databaseUrl }), SQLite: null };

export const store: Suite = {
  name: 'store',
  // Each figure is a count, or a median already.
  runsOnce: true,
  trials: Object.keys(STORE_JOBS).flatMap((workload) =>
    Object.entries(DATABASES)
      .filter(([, database]) => database !== null || !(workload in DISTANT_JOBS))
      .map(([subject, database]) => ({ workload, subject, run: () => measureInNode('store', workload, database) })),
  ),
  report: (results) => grid('Work', results),
};
