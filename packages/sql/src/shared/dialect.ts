import { DummyDriver, Kysely } from 'kysely';
import type { ColumnDefinitionBuilder, Dialect as KyselyDialect, Expression, RawBuilder, SqlBool } from 'kysely';
import type { Tables } from './tables.js';

export type InputType = 'text' | 'bigint' | 'integer';

export interface InputColumn {
  name: string;
  type: InputType;
  parameter: Expression<unknown>;
}

/** The few places where SQLite's and Postgres's SQL differ. */
export interface Dialect {
  db: Kysely<Tables>;
  types: {
    /** Text that is compared and sorted by its bytes. */
    key: RawBuilder<unknown>;
    bytes: RawBuilder<unknown>;
    rowNumber: RawBuilder<unknown>;
  };
  /** Makes a primary key count up by itself. */
  numbered(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
  /** Columns for the end of the list's index, so that a search need not visit the table. */
  searchColumns: string[];
  /** Keeps other processes from migrating until the transaction ends. */
  migrationLock?: RawBuilder<unknown>;
  /** Selects a row if the table exists. */
  findTable(name: string): RawBuilder<unknown>;
  /** Ends a select whose rows nobody else may change until the transaction ends. */
  rowLock: RawBuilder<unknown>;
  /** A table of the inputs of a bulk statement. */
  inputTable(columns: InputColumn[]): RawBuilder<unknown>;
  contains(text: Expression<string>, part: Expression<string>): Expression<SqlBool>;
  isAnyOf(text: Expression<string>, list: Expression<string[]>): Expression<SqlBool>;
}

/** A Kysely that only writes SQL. Its own drivers are asynchronous, which a shared SQLite connection can't afford. */
export function sqlWriter(parts: Omit<KyselyDialect, 'createDriver'>): Kysely<Tables> {
  return new Kysely({ dialect: { ...parts, createDriver: () => new DummyDriver() } });
}
