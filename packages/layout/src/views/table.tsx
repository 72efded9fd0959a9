import { useMemo, useState, type ReactNode } from 'react';
import { humanize, iconButton, layoutLabels, NEXT, PREVIOUS, useLabels, useLocale, usePaging } from '#ui';
import { columnsOf, type Column, type Row } from '../kit/columns.js';
import { useLayout } from '../react/context.js';
import { sortRows } from '../reference/steps.js';
import { formatValue, isNumeric } from './format.js';
import type { PropsOf } from './props.js';

const PAGE_SIZE = 15;
const LARGEST_PAGE = 100;
/** A cell with more characters than this may wrap. */
const LONGEST_LINE = 20;

export const headingOf = ({ label, key }: Column): string => label ?? humanize(key);

interface DataTableProps {
  name: string;
  rows: Row[];
  columns: Column[];
  pageSize?: number;
}

function Cell({ row, column: { read, format } }: { row: Row; column: Column }): ReactNode {
  const labels = useLabels(layoutLabels);
  const locale = useLocale();
  const value = read(row);
  const text =
    typeof value === 'boolean' ? labels[value ? 'layoutYes' : 'layoutNo'] : formatValue(locale, value, format);
  if (format === 'badge' && value != null) return <span className="tc-layout-badge">{text}</span>;
  return <bdi className={text.length > LONGEST_LINE ? 'tc-layout-prose' : undefined}>{text}</bdi>;
}

/** Rows that can be sorted and paged. It is also every chart's alternative. */
export function DataTable({ name, rows, columns, pageSize = PAGE_SIZE }: DataTableProps): ReactNode {
  const labels = useLabels(layoutLabels);
  const { isStreaming } = useLayout();
  const [order, setOrder] = useState<{ index: number; isDescending: boolean }>();
  const sortedBy = order && columns[order.index];
  const sorted = useMemo(
    () => (sortedBy ? sortRows(rows, rows.map(sortedBy.read), order.isDescending) : rows),
    [rows, sortedBy, order],
  );
  const { start, end, hasPages, previous, next, rewind } = usePaging(rows.length, Math.min(pageSize, LARGEST_PAGE));
  const shown = sorted.slice(start, end);
  const kinds = columns.map(({ read, format }) =>
    shown.some((row) => isNumeric(read(row), format)) ? 'number' : undefined,
  );

  function sortBy(index: number): void {
    setOrder({ index, isDescending: order?.index === index && !order.isDescending });
    rewind();
  }

  function directionOf(index: number): 'ascending' | 'descending' | undefined {
    if (order?.index !== index) return undefined;
    return order.isDescending ? 'descending' : 'ascending';
  }

  return (
    <>
      <div className="tc-layout-scroll" role="group" aria-label={name} tabIndex={0}>
        <table className="tc-layout-table" aria-label={name}>
          {columns.some(headingOf) && (
            <thead>
              <tr>
                {columns.map((column, index) =>
                  headingOf(column) ? (
                    <th key={index} scope="col" data-kind={kinds[index]} aria-sort={directionOf(index)}>
                      <button type="button" className="tc-layout-sort" onClick={() => sortBy(index)}>
                        {headingOf(column)}
                      </button>
                    </th>
                  ) : (
                    <td key={index} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {shown.map((row, position) => (
              <tr key={position}>
                {columns.map((column, index) => (
                  <td key={index} data-kind={kinds[index]}>
                    <Cell row={row} column={column} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length === 0 && !isStreaming && <p className="tc-layout-note">{labels.layoutNoRows}</p>}
      {hasPages && (
        <div className="tc-layout-pager">
          <span className="tc-layout-note">{labels.layoutRows(start + 1, end, rows.length)}</span>
          <button {...iconButton(PREVIOUS, labels.layoutPreviousPage)} {...previous} />
          <button {...iconButton(NEXT, labels.layoutNextPage)} {...next} />
        </div>
      )}
    </>
  );
}

export function Table({ title, rows, columns: given, pageSize }: PropsOf<'Table'>): ReactNode {
  const labels = useLabels(layoutLabels);
  const columns = useMemo(() => columnsOf({ rows, columns: given }), [rows, given]);
  return (
    <div className="tc-layout-data">
      <p className="tc-layout-title">{title}</p>
      <DataTable name={String(title ?? labels.layoutTable)} {...{ rows, columns, pageSize }} />
    </div>
  );
}
