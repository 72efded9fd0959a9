import type { Query } from './query.js';

export type ValueType = 'text' | 'bigint';

/** The few places where SQLite's and Postgres's SQL differ. Each function takes and gives SQL. */
export interface Dialect {
  types: {
    /** Text that is compared and sorted by its bytes. */
    key: string;
    bytes: string;
    /** A primary key that counts up by itself. */
    rowNumber: string;
    /** What tells a poll which notices are new. */
    noticeNumber: string;
  };
  /** Ends the definition of a table of short rows that are found by their primary key. */
  compact: string;
  /** The statements that complete the schema: the full-text index, and what a poll needs. */
  ownSchema: string[];
  /** Keeps other processes from migrating until the transaction ends. */
  migrationLock?: string;
  /** Keeps other processes from using these tables until the transaction ends. */
  lockTables?(tables: string[]): string;
  /** Ends a select, so that it locks its rows and passes over those that someone else holds. */
  skipLocked: string;
  /** Selects a row if the table `:name` exists. */
  findTable: string;

  /** A table of the items of an array, in the column `value`. */
  list(parameter: string, type: ValueType, alias: string): string;
  /** Joins a table by looking up each row through an index, whatever the planner expects that to cost. */
  lookUp(table: string, alias: string, condition: string): string;
  /** Joins `hit`, the rows of a table whose `key` the select gives for each row of the tables before it. */
  joinEach(table: string, key: string, select: string): string;
  contains(text: string, part: string): string;
  /** Aggregates: text joined by commas, and a JSON array as text. */
  commaJoined(column: string): string;
  jsonArray(column: string): string;
  /** The `thread`, `number` and `terms` of up to `limit` parts that the full-text index has under every prefix. */
  findParts(prefixes: string[], limit: number): Query;

  /** Ends an insert of notices, so that it also tells the processes that listen. */
  announce: string;
  /** The `json` of the notices since a cursor, or of none without one. At least one row holds the next `cursor`. */
  noticesSince(cursor: string | undefined): Query<{ cursor: string; json: string | null }>;
}
