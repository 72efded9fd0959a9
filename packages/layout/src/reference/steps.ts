import { asNumber, asText, compare, isSpelled, valuesOf } from './fields.js';
import { ReferenceMistake } from './mistake.js';
import { unquote } from './syntax.js';

export const STEP_FORMS =
  'where FIELD=VALUE (or != > >= < <=), sort FIELD [desc], first N, count [by FIELD], sum|avg|min|max FIELD [by FIELD]';

/** Kahan's sum, which carries each rounding error forward, so that they do not pile up over many rows. */
function total(numbers: number[]): number {
  let sum = 0;
  let error = 0;
  for (const number of numbers) {
    const next = sum + (number - error);
    error = next - sum - (number - error);
    sum = next;
  }
  return sum;
}

const PERIOD_LENGTHS: Record<string, number> = { year: 4, month: 7, day: 10 };

const SUMMARIES: Record<string, (numbers: number[]) => number> = {
  sum: total,
  avg: (numbers) => total(numbers) / numbers.length,
  min: (numbers) => numbers.reduce((least, next) => Math.min(least, next), Infinity),
  max: (numbers) => numbers.reduce((most, next) => Math.max(most, next), -Infinity),
};

/** Adding decimals leaves noise in the last digits: 0.1 + 0.2 must give 0.3. */
const withoutNoise = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/** Missing values are left out. */
function summarize(values: unknown[], kind: string, field: string): number | null {
  const given = values.filter((value) => value !== null);
  if (kind === 'count') return given.length;
  const numbers = given.map(asNumber);
  if (numbers.includes(undefined)) throw new ReferenceMistake(`"${field}" is not a number in every row`);
  const summary = SUMMARIES[kind]!(numbers as number[]);
  return Number.isFinite(summary) ? withoutNoise(summary) : null;
}

/** The start of each date as it is written, so that no machine's time zone has a say. */
function periodsOf(rows: unknown[], period: string, field: string): Array<string | null> {
  return valuesOf(rows, field).map((date) => {
    if (date === null) return null;
    if (!/^\d{4}-\d\d-\d\d/.test(asText(date))) {
      throw new ReferenceMistake(`"${field}" is not an ISO date in every row`);
    }
    return asText(date).slice(0, PERIOD_LENGTHS[period]);
  });
}

/** One figure, or with `by` a row for each group. */
function aggregate(rows: unknown[], kind: string, field: string, by: string): unknown {
  if (kind === 'count' && !field && !by) return rows.length;
  const values = field ? valuesOf(rows, field) : rows;
  if (!by) return summarize(values, kind, field);

  const [, period, dateField = ''] = /^(year|month|day)\((.+)\)$/.exec(by) ?? [];
  const labels = period ? periodsOf(rows, period, dateField) : valuesOf(rows, by);
  const groups = new Map<string, { label: unknown; members: unknown[] }>();
  labels.forEach((label, index) => {
    const key = asText(label);
    if (!groups.has(key)) groups.set(key, { label, members: [] });
    groups.get(key)!.members.push(values[index]);
  });

  const name = kind === 'count' || field === by ? kind : field;
  const ordered = [...groups.values()];
  if (period) ordered.sort((a, b) => compare(a.label, b.label));
  return ordered.map(({ label, members }) => ({ [period ?? by]: label, [name]: summarize(members, kind, field) }));
}

function passes(value: unknown, operator: string, wanted: string): boolean {
  if (operator === '=' || operator === '==') return isSpelled(value, wanted);
  if (operator === '!=') return !isSpelled(value, wanted);
  if (value === null) return false;
  const order = compare(value, wanted);
  if (order === 0) return operator.endsWith('=');
  return operator.startsWith(order < 0 ? '<' : '>');
}

function where(rows: unknown[], field = '', operator = '', wanted = ''): unknown[] {
  // Read as one value, the rest of "a=1 and b=2" would match nothing, and give a sum of 0 that looks right.
  if (/^[^"'].* (and|or|&&) .*[=<>]/i.test(wanted)) throw new ReferenceMistake('give each condition its own "where"');
  const values = valuesOf(rows, field);
  const spelling = unquote(wanted);
  const isNearMiss = (value: unknown): boolean => asText(value).toLowerCase() === spelling.toLowerCase();
  if (!values.some((value) => isSpelled(value, spelling)) && values.some(isNearMiss) && spelling) {
    throw new ReferenceMistake(`the rows have "${spelling}" only with other capitals`);
  }
  return rows.filter((_row, index) => passes(values[index], operator, spelling));
}

/** Rows that lack the value go last, in either direction. */
export function sortRows<Row>(rows: readonly Row[], values: readonly unknown[], isDescending: boolean): Row[] {
  const lacks = (index: number): number => Number(values[index] == null);
  return [...rows.keys()]
    .sort((a, b) => lacks(a) - lacks(b) || compare(values[a], values[b]) * (isDescending ? -1 : 1))
    .map((index) => rows[index]!);
}

/** Applies what follows one `|` in a reference. */
export function applyStep(rows: unknown, step: string): unknown {
  if (!Array.isArray(rows)) throw new ReferenceMistake(`"${step}" needs a list`);

  const condition = /^where ([^=!<>]+)(==?|[!<>]=|[<>]) *(.+)$/.exec(step);
  if (condition) return where(rows, unquote(condition[1]!), condition[2], condition[3]);

  const [, sortField, direction] = /^sort (?:by )?(.+?)(?: (asc|desc))?$/.exec(step) ?? [];
  if (sortField) return sortRows(rows, valuesOf(rows, unquote(sortField)), direction === 'desc');

  const [, count] = /^first (\d+)$/.exec(step) ?? [];
  if (count) return rows.slice(0, Number(count));

  const [, kind, field = '', by = ''] = /^(count|sum|avg|min|max)(?: (?!by )(.+?))??(?: by (.+))?$/.exec(step) ?? [];
  if (kind) return aggregate(rows, kind, unquote(field), unquote(by));

  throw new ReferenceMistake(`"${step}" is not a step. The steps: ${STEP_FORMS}`);
}
