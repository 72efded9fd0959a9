import type { Dialect } from './dialect.js';
import type { Query, Work } from './statement.js';

/** Says that a thread was saved with this version, or deleted. `topic` comes from `topicOf`. */
export type Notice = [topic: string, version?: string];

/** What a database has to supply for `sqlStore`. */
export interface Driver {
  dialect: Dialect;
  read<Row>(query: Query<Row>): Promise<Row[]>;
  /**
   * Commits the work durably. A `StoreError` means that trying again at once is useless or unsafe;
   * after any other error, nothing was written. `start` may be called more than once.
   */
  transact<Result>(start: () => Work<Result>): Promise<Result>;
  /** Tells other processes, when the transaction that it is part of commits. */
  announce?(notices: Notice[]): Work<void>;
}
