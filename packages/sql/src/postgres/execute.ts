import { PARAMETER, returnsRows, type Query } from '../shared/query.js';

/** Sends one statement, and gives its rows. Statements have no names, which a pooler may not keep. */
export type Send = (sql: string, values?: unknown[]) => Promise<unknown[]>;

/** Turns each `:name` into a `$1`, and adds its value to `bound`. */
function numbered({ sql, values }: Query, bound: unknown[]): string {
  const numbers = new Map<string, number>();
  return sql.replace(PARAMETER, (_match, name: string) => {
    if (!numbers.has(name)) numbers.set(name, bound.push(Reflect.get(values, name)));
    return `$${numbers.get(name)}`;
  });
}

/** Runs queries as one statement, so in one round trip and on one snapshot. Gives the rows of each. */
export async function execute(send: Send, queries: Query[]): Promise<unknown[][]> {
  const bound: unknown[] = [];
  const statements = queries.map((query) => numbered(query, bound));
  if (statements.length === 1) return [await send(statements[0]!, bound)];

  const clauses = statements.map((sql, index) => `query${index} as (${sql})`);
  const results = statements.map((sql, index) => {
    const rows = returnsRows(sql) ? `(select json_agg(query${index})::text from query${index})` : 'null';
    return `${rows} as rows${index}`;
  });
  const [row] = await send(`with ${clauses.join(', ')} select ${results.join(', ')}`, bound);
  return Object.values(row as Record<string, string | null>).map((json) => JSON.parse(json ?? '[]') as unknown[]);
}
