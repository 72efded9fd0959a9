import type { Database } from './databases.js';
import { idleFollowers } from './followers.js';
import { inboxPage, searchPage } from './pages.js';
import { logForApprovedSteps, measureWait, WAITS } from './turns.js';

type Jobs = Record<string, (database: Database) => Promise<number>>;

/** These need Postgres. */
export const DISTANT_JOBS: Jobs = {};
for (const [name, wait] of Object.entries(WAITS)) {
  DISTANT_JOBS[`${name}: round trips`] = (url) => measureWait(url!, wait, 'roundTrips');
  DISTANT_JOBS[`${name}: 25 ms away (ms)`] = (url) => measureWait(url!, wait, 'milliseconds');
}

export const STORE_JOBS: Jobs = {
  ...DISTANT_JOBS,
  'Written for 40 approved steps of 10 kB (MB)': (database) => logForApprovedSteps(database, 40),
  'Written for 200 approved steps of 10 kB (MB)': (database) => logForApprovedSteps(database, 200),
  '10,000 idle followers (% of a core)': (database) => idleFollowers(database, 10_000),
  'The slowest inbox page, of 1,000 requests (ms)': (database) => inboxPage(database, 1_000),
  'The slowest inbox page, of 100,000 requests (ms)': (database) => inboxPage(database, 100_000),
  'The slowest search page, over 100,000 messages (ms)': (database) => searchPage(database, 100_000, true),
  'The same, before a sweep has indexed any (ms)': (database) => searchPage(database, 100_000, false),
};
