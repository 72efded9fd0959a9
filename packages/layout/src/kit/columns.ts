import { fieldOf, keysOf } from '../reference/fields.js';

export type Row = unknown[] | Record<string, unknown>;

/** What tables and charts are made from. */
export interface Tabular {
  rows: Row[];
  columns?: Array<string | { key?: string; label?: string; format?: string }>;
}

export interface Column {
  key: string;
  label?: string;
  format?: string;
  /** The column's value in a row. */
  read: (row: Row) => unknown;
}

/** The columns as given, or else those that the rows have. A row that is a list is read by position. */
export function columnsOf({ rows, columns }: Tabular): Column[] {
  const [first] = rows;
  const given = columns ?? (Array.isArray(first) ? first.map(() => '') : keysOf(rows));
  return given.map((column, index) => {
    const { label, key = label ?? '', format } = typeof column === 'string' ? { key: column } : column;
    return {
      key,
      label: label ?? (Array.isArray(first) ? key : undefined),
      format,
      read: (row) => (Array.isArray(row) ? row[index] : fieldOf(row, key)),
    };
  });
}
