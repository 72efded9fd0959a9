import { createElement, memo, useContext, type ReactNode } from 'react';
import { lazyModule } from '../lazy-module.js';
import { useLabels } from '../settings.js';
import { directionOfText } from './direction.js';
import { groupClass } from './group-class.js';
import { markdownLabels } from './labels.js';
import { elementFor, OptionsContext } from './options.js';
import type { Alignment, Row, Table } from './parse/blocks.js';
import { groupsOf } from './parse/sequence.js';
import { renderPhrase } from './phrase.js';

/** A short row gets this many empty cells at most, or a few characters could make thousands of elements. */
const MAX_PADDING = 8;

/** A cell with this many characters is prose, and is not squeezed to a word a line. */
const PROSE_LENGTH = 16;

const actionsModule = lazyModule(() => import('./table-actions.js'));

export function TableView({ table, dir }: { table: Table; dir: string }): ReactNode {
  const { alignments, head, rows } = table;
  const options = useContext(OptionsContext);
  const labels = useLabels(markdownLabels);
  return (
    <>
      <div
        className={rows.full.length ? 'tc-md-table tc-md-table-long' : 'tc-md-table'}
        role="group"
        aria-label={labels.tableBlock}
        tabIndex={0}
        dir={dir}
      >
        {createElement(
          elementFor('table', options),
          null,
          <thead>
            <RowView row={head} alignments={alignments} tag="th" />
          </thead>,
          rows.last.length > 0 &&
            groupsOf(rows).map((group, key) => (
              <Rows key={key} rows={group} alignments={alignments} settled={group !== rows.last} />
            )),
        )}
      </div>
      <Actions table={table} />
    </>
  );
}

/** The row has its height before the buttons load, so nothing moves. */
function Actions({ table }: { table: Table }): ReactNode {
  const module = actionsModule.use();
  return <div className="tc-md-table-actions">{module && <module.TableActions table={table} />}</div>;
}

interface RowsProps {
  rows: readonly Row[];
  alignments: Alignment[];
  settled: boolean;
}

const Rows = memo(function Rows({ rows, alignments, settled }: RowsProps): ReactNode {
  return (
    <tbody className={groupClass('rows', settled)}>
      {rows.map((row, key) => (
        <RowView key={key} row={row} alignments={alignments} tag="td" />
      ))}
    </tbody>
  );
});

interface RowProps {
  row: Row;
  alignments: Alignment[];
  tag: 'th' | 'td';
}

const RowView = memo(function RowView({ row: { cells, ending }, alignments, tag }: RowProps): ReactNode {
  const options = useContext(OptionsContext);
  const shown = alignments.slice(0, cells.length + MAX_PADDING);
  const children = shown.map((align, key) =>
    createElement(
      elementFor(tag, options),
      {
        key,
        align,
        dir: directionOfText(cells[key] ?? ''),
        className: (cells[key]?.length ?? 0) >= PROSE_LENGTH ? 'tc-md-prose' : undefined,
      },
      renderPhrase(cells[key] ?? '', key === cells.length - 1 ? ending : 'whole'),
    ),
  );
  return createElement(elementFor('tr', options), null, children);
});
