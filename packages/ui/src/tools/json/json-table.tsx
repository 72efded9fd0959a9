import { useMemo, useState, type ReactNode } from 'react';
import { ownValue } from '#core';
import { ToolIcon } from '../controls.js';
import { useKeyLabeller } from '../fields.js';
import { usePage } from './pager.js';
import { columnsOf, MAX_KEY_LENGTH, type Row } from './shapes.js';
import { firstSorted, type Sort } from './sort-rows.js';

const ROWS_PER_PAGE = 10;

/** An array of objects as a table. A click on a heading sorts up, then down, then as the rows came. */
export function JsonTable({ rows, draw }: { rows: Row[]; draw: (cell: unknown) => ReactNode }): ReactNode {
  const [sort, setSort] = useState<Sort>();
  const { start, end, pager, rewind } = usePage(rows.length, ROWS_PER_PAGE);
  const order = useMemo(() => sort && firstSorted(rows, sort, end), [rows, sort, end]);
  const positions = Array.from({ length: end - start }, (_, index) => order?.[start + index] ?? start + index);
  const shown = positions.map((position) => rows[position] ?? {});
  const columns = columnsOf(rows, shown);
  const labelOf = useKeyLabeller(columns, MAX_KEY_LENGTH);
  const numeric = columns.filter((column) => shown.every((row) => typeof (ownValue(row, column) ?? 0) === 'number'));
  const typeOf = (column: string): string | undefined => (numeric.includes(column) ? 'number' : undefined);

  const sortBy = (column: string): void => {
    if (sort?.column !== column) setSort({ column, direction: 'ascending' });
    else setSort(sort.direction === 'ascending' ? { column, direction: 'descending' } : undefined);
    rewind();
  };

  return (
    <>
      <div className="tc-json-table">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th
                  key={column}
                  scope="col"
                  data-type={typeOf(column)}
                  aria-sort={sort?.column === column ? sort.direction : undefined}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {labelOf(column)}
                    <ToolIcon name="chevron" />
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row, index) => (
              <tr key={positions[index]}>
                {columns.map((column) => (
                  <td key={column} data-type={typeOf(column)}>
                    {Object.hasOwn(row, column) && draw(row[column])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {pager}
    </>
  );
}
