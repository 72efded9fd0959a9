import { useMemo, useState, type ReactNode } from 'react';
import { iconButton, layoutLabels, useLabels, useLocale } from '#ui';
import { columnsOf } from '../kit/columns.js';
import { useLayout } from '../react/context.js';
import { asNumber } from '../reference/fields.js';
import { formatValue } from './format.js';
import type { PropsOf } from './props.js';
import { DataTable, headingOf } from './table.js';

const TABLE = 'M3.5 4h13v12h-13zm0 4h13m-13 4h13M8.5 4v12';

export interface Series {
  name: string;
  format: string | undefined;
  values: Array<number | undefined>;
}

export interface ChartData {
  /** What the picture is called, for those who cannot see it. */
  name: string;
  labels: string[];
  series: Series[];
}

type ChartFrameProps = PropsOf<'BarChart'> & { picture: (props: ChartData) => ReactNode };

/** A chart's title, and the switch between its picture and a table of the same data. */
export function ChartFrame({ title, format, rows, columns: given, picture: Picture }: ChartFrameProps): ReactNode {
  const labels = useLabels(layoutLabels);
  const locale = useLocale();
  const [isTable, setIsTable] = useState(false);
  const isEmpty = !useLayout().isStreaming && rows.length === 0;
  const name = String(title ?? labels.layoutChart);

  const { columns, data } = useMemo(() => {
    const all = columnsOf({ rows, columns: given }).map((column, index) =>
      index === 0 ? column : { ...column, format: column.format ?? format ?? 'number' },
    );
    const [first, ...others] = all;
    const series = others.map((column): Series => {
      return { name: headingOf(column), format: column.format, values: rows.map((row) => asNumber(column.read(row))) };
    });
    return {
      columns: all,
      data: { labels: rows.map((row) => formatValue(locale, first?.read(row), first?.format)), series },
    };
  }, [rows, given, format, locale]);

  return (
    <div className="tc-layout-data">
      <div className="tc-layout-chart-header">
        <p className="tc-layout-title">{title}</p>
        <button
          {...iconButton(TABLE, labels.layoutShowTable)}
          aria-pressed={isTable}
          onClick={() => setIsTable(!isTable)}
        />
      </div>
      {isTable || isEmpty ? <DataTable {...{ name, rows, columns }} /> : <Picture name={name} {...data} />}
    </div>
  );
}

/** Names, each with its colour and perhaps a figure. */
export function Legend({ items }: { items: Array<{ name: string; figure?: string }> }): ReactNode {
  return (
    <ul className="tc-layout-legend">
      {items.map(({ name, figure }, index) => (
        <li key={index} className="tc-layout-key" data-series={index}>
          <bdi className="tc-layout-key-name">{name}</bdi>
          {figure && <bdi className="tc-layout-key-figure">{figure}</bdi>}
        </li>
      ))}
    </ul>
  );
}
