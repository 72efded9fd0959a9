import * as z from 'zod/mini';
import { asNumber, keysOf } from '../reference/fields.js';
import { listOf } from '../reference/mistake.js';
import { columnsOf, type Tabular } from './columns.js';

export const MAX_COLUMNS = 24;
const MAX_CHART_ROWS = 1000;
export const MAX_SERIES = 8;

export const format = z.optional(
  z
    .string()
    .check(
      z.regex(
        /^(number|percent|date|text|badge|[A-Z]{3})$/,
        'Use number, percent, date, text, badge or a currency code',
      ),
    ),
);

const column = z.union([z.string(), z.object({ key: z.optional(z.string()), label: z.optional(z.string()), format })]);

export const tabular = {
  columns: z.optional(z.array(column)),
  rows: z.array(z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())])),
};

type Mistake = [prop: keyof Tabular, message: string] | undefined;

function tableMistake(table: Tabular): Mistake {
  const { rows } = table;
  const columns = columnsOf(table);
  if (columns.length > MAX_COLUMNS) return ['columns', `Name at most ${MAX_COLUMNS} columns`];
  if (rows.some((row) => Array.isArray(row) && row.length > columns.length)) {
    return ['rows', `A row has more values than the ${columns.length} columns`];
  }
  const keys = keysOf(rows);
  const missing = keys.length > 0 && columns.find(({ read }) => rows.every((row) => read(row) === undefined));
  return missing ? ['columns', `No row has "${missing.key}". Their keys: ${listOf(keys)}`] : undefined;
}

function chartMistake(chart: Tabular, maxSeries: number, least: number): Mistake {
  const { rows } = chart;
  const series = columnsOf(chart).slice(1);
  if (rows.length > MAX_CHART_ROWS) {
    return ['rows', `A chart takes at most ${MAX_CHART_ROWS} rows. Group them with "by"`];
  }
  if (series.length > maxSeries || (series.length === 0 && rows.length > 0)) {
    return ['columns', `Name the column of labels, and then at least 1 and at most ${maxSeries} of numbers`];
  }
  const isPlottable = (value: unknown): boolean => value == null || (asNumber(value) ?? NaN) >= least;
  const wrong = series.find(({ read }) => !rows.map(read).every(isPlottable));
  return wrong && ['columns', `"${wrong.key}" must hold only numbers${least === 0 ? ', none below 0' : ''}`];
}

function checkOf(find: (value: Tabular) => Mistake): z.core.$ZodCheck<Tabular> {
  return z.check(({ value, issues }) => {
    const mistake = issues.length === 0 && find(value);
    if (mistake) issues.push({ code: 'custom', input: value, path: [mistake[0]], message: mistake[1] });
  });
}

export const fitsTable = checkOf(tableMistake);
export const fitsPlot = checkOf((chart) => tableMistake(chart) ?? chartMistake(chart, MAX_SERIES, -Infinity));
export const fitsPie = checkOf((chart) => tableMistake(chart) ?? chartMistake(chart, 1, 0));
