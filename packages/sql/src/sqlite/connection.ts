import { PARAMETER, returnsRows, type Query, type Work } from '../shared/query.js';

interface SqliteStatement {
  all(...values: never[]): unknown[];
  run(...values: never[]): unknown;
}

/** What the store needs of a database from better-sqlite3 or `node:sqlite`. */
export type SqliteDatabase = {
  prepare(sql: string): SqliteStatement;
  exec(sql: string): unknown;
} & ({ readonly inTransaction: boolean } | { readonly isTransaction: boolean });

interface Prepared {
  statement: SqliteStatement;
  names: string[];
  hasRows: boolean;
}

/** SQLite's result codes. better-sqlite3 gives an error the name, and `node:sqlite` the number. */
const CODES = { SQLITE_BUSY: 5, SQLITE_IOERR: 10, SQLITE_FULL: 13 };

export function hasCode(error: unknown, name: keyof typeof CODES): boolean {
  const { code, errcode = 0 } = error as { code?: unknown; errcode?: number };
  return String(code).startsWith(name) || (errcode & 0xff) === CODES[name];
}

/** The app's connection. Nothing here awaits, so none of the app's statements can land inside a transaction. */
export class Connection {
  readonly #prepared = new Map<string, Prepared>();

  constructor(private readonly database: SqliteDatabase) {}

  get inTransaction(): boolean {
    return 'inTransaction' in this.database ? this.database.inTransaction : this.database.isTransaction;
  }

  /** Gives the first row of a pragma's answer. */
  pragma<Row>(text: string): Row {
    return this.#prepare(`pragma ${text}`).statement.all()[0] as Row;
  }

  exec(sql: string): void {
    this.database.exec(sql);
  }

  /** Turns off SQLite's own waiting for a lock, which blocks the event loop, but only for the store's statements. */
  withoutWaiting<Result>(action: () => Result): Result {
    const { timeout } = this.pragma<{ timeout: number | bigint }>('busy_timeout');
    this.exec('pragma busy_timeout = 0');
    try {
      return action();
    } finally {
      this.exec(`pragma busy_timeout = ${timeout}`);
    }
  }

  /** A savepoint shows all statements one moment, inside the app's transaction or outside. */
  read<Result>(work: Work<Result>): Result {
    this.#command('savepoint toolchat');
    try {
      return this.#complete(work);
    } finally {
      if (this.inTransaction) this.#command('release toolchat');
    }
  }

  commit<Result>(work: Work<Result>, lock: 'immediate' | 'deferred'): Result {
    this.#command(`begin ${lock}`);
    try {
      const result = this.#complete(work);
      this.#command('commit');
      return result;
    } finally {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (this.inTransaction) this.#command('rollback');
    }
  }

  #complete<Result>(work: Work<Result>): Result {
    let step = work.next();
    while (!step.done) step = work.next(step.value.map((query) => this.#execute(query)));
    return step.value;
  }

  #command(sql: string): void {
    this.#prepare(sql).statement.run();
  }

  #execute({ sql, values }: Query): unknown[] {
    const { statement, names, hasRows } = this.#prepare(sql);
    const bound = names.map((name) => {
      const value: unknown = Reflect.get(values, name);
      return Array.isArray(value) ? JSON.stringify(value) : value;
    }) as never[];
    if (hasRows) return statement.all(...bound);
    statement.run(...bound);
    return [];
  }

  #prepare(sql: string): Prepared {
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      // The drivers disagree on how named parameters are given.
      const names = Array.from(sql.matchAll(PARAMETER), (match) => match[1]!);
      prepared = { statement: this.database.prepare(sql.replace(PARAMETER, '?')), names, hasRows: returnsRows(sql) };
      this.#prepared.set(sql, prepared);
    }
    return prepared;
  }
}
