import { sql } from 'kysely';
import type { AliasedRawBuilder, Compilable, CompiledQuery, RawBuilder } from 'kysely';
import type { Dialect, InputType } from './dialect.js';

/** SQL with its values. `Row` is what it returns. */
export interface Query<Row = unknown> {
  sql: string;
  /** One list of parameter values for each input. */
  inputs: (readonly unknown[])[];
  /** Whether the SQL reads an input table. If not, there is exactly one input. */
  bulk: boolean;
  readonly rowType?: Row;
}

/** The steps of a transaction. As a generator, the same code runs on SQLite with no await, and on Postgres with. */
export type Work<Result> = Generator<Query, Result, unknown[]>;

export function* run<Row>(query: Query<Row>): Work<Row[]> {
  return query.inputs.length === 0 ? [] : ((yield query) as Row[]);
}

/** For SQL that runs too seldom to be worth keeping. */
export function once<Row>(compiled: CompiledQuery<Row>): Query<Row> {
  return { sql: compiled.sql, inputs: [compiled.parameters], bulk: false };
}

/** Stands in for a value while a statement is compiled. */
class Placeholder {
  constructor(readonly name: string) {}
}

function valuesFor({ parameters }: CompiledQuery, input: object): unknown[] {
  return parameters.map((value) => (value instanceof Placeholder ? Reflect.get(input, value.name) : value));
}

export type Parameter<Input> = <Name extends keyof Input & string>(name: Name) => RawBuilder<Input[Name]>;

export function parameters<Input>(): Parameter<Input> {
  return (name) => sql`${new Placeholder(name)}`;
}

/** Compiles a query that was built with `parameter`, once. */
export function statement<Input extends object, Row>(
  _parameter: Parameter<Input>,
  query: Compilable<Row>,
): (input: Input) => Query<Row> {
  const compiled = query.compile();
  return (input) => ({ sql: compiled.sql, inputs: [valuesFor(compiled, input)], bulk: false });
}

/** Compiles a query over a table of inputs, once. Postgres takes all the inputs in one round trip. */
export function bulkStatement<Input extends object, Row>(
  dialect: Dialect,
  types: Record<keyof Input, InputType>,
  build: (input: AliasedRawBuilder<Input, 'input'>) => Compilable<Row>,
): (inputs: Input[]) => Query<Row> {
  const columns = Object.entries<InputType>(types).map(([name, type]) => ({
    name,
    type,
    parameter: sql`${new Placeholder(name)}`,
  }));
  const compiled = build(dialect.inputTable(columns).$castTo<Input>().as('input')).compile();
  return (inputs) => ({ sql: compiled.sql, inputs: inputs.map((input) => valuesFor(compiled, input)), bulk: true });
}
