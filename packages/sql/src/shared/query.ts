/** Drivers give a 64-bit integer as a number, a bigint or a string, depending on the app's settings. */
export type Integer = number | bigint | string;

/** SQL with a value for each `:name` in it. `Row` is what it returns. */
export interface Query<Row = unknown> {
  sql: string;
  values: object;
  readonly rowType?: Row;
}

export function query<Row = unknown>(sql: string, values: object = {}): Query<Row> {
  return { sql, values };
}

/** A `:name`, but not Postgres's `::type`. */
export const PARAMETER = /(?<!:):([a-z]\w*)/gi;

export const returnsRows = (sql: string): boolean => /^\s*(select|with)\b|\breturning\b/.test(sql);

/** The steps of a transaction. As a generator, the same code runs on SQLite with no await, and on Postgres with. */
export type Work<Result> = Generator<Query[], Result, unknown[][]>;

type RowsOf<Queries> = {
  [Index in keyof Queries]: NonNullable<Queries[Index]> extends Query<infer Row> ? Row[] : never;
};

/**
 * Runs queries in one round trip, and gives the rows of each. None may depend on what another writes, because Postgres
 * shows them all the same moment. One that is `undefined` has no rows.
 */
export function* together<Queries extends (Query | undefined)[]>(...queries: [...Queries]): Work<RowsOf<Queries>> {
  const results = yield queries.filter((each) => each !== undefined);
  let next = 0;
  return queries.map((each) => (each ? results[next++] : [])) as RowsOf<Queries>;
}

export function* run<Row>(single: Query<Row>): Work<Row[]> {
  const [rows] = yield [single];
  return rows as Row[];
}

/** The nearest number, upwards, that an integer column can hold. */
export function whole(value: number): number {
  return Math.max(Number.MIN_SAFE_INTEGER, Math.min(Math.ceil(value), Number.MAX_SAFE_INTEGER));
}
