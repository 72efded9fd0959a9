import type { Dialect } from './dialect.js';
import type { Work } from './query.js';
import type { Save } from './save-steps.js';

/** How a save ended. A `locked` one met a row that someone else holds, and can be tried again. */
export type Outcome = 'saved' | 'stale' | 'locked';

/** A `read` changes nothing, a `save` is the work of `Driver.save` alone, and a `delete` must work on a full disk. */
export type Purpose = 'read' | 'save' | 'write' | 'delete';

/** What a database has to supply for `sqlStore`. */
export interface Driver {
  dialect: Dialect;
  /** How many commits of saves may be under way at once. */
  concurrentSaves: number;
  /**
   * Does the work, and commits what it writes durably. A `StoreError` means that trying again at once is useless or
   * unsafe; after any other error, nothing was written. `start` may be called more than once.
   */
  perform<Result>(purpose: Purpose, start: () => Work<Result>): Promise<Result>;
  /** Swaps each thread's row if its version matches, and then does its steps. No two saves name the same thread. */
  save(saves: Save[]): Work<Outcome[]>;
}
