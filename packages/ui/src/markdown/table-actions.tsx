import { memo, useEffect, useRef, type ReactNode } from 'react';
import { iconButton } from '../chat/icon.js';
import { useLabels } from '../settings.js';
import { CopyButton } from './copy-button.js';
import type { Table } from './parse/blocks.js';
import { tableText } from './table-text.js';

const DOWNLOAD = 'M10 3.5v9M6 9l4 4 4-4M4 16.5h12';
/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

export const tableLabels = {
  copyTable: 'Copy table',
  downloadTable: 'Download as CSV',
  tableFileName: 'table.csv',
};

/** Copies a table in the form that spreadsheets paste, or saves it as a file. */
export function TableActions({ table }: { table: Table }): ReactNode {
  // The buttons are not drawn again for each row that arrives.
  const latest = useRef(table);
  useEffect(() => {
    latest.current = table;
  });
  return <Buttons table={latest} />;
}

const Buttons = memo(function Buttons({ table }: { table: { current: Table } }): ReactNode {
  const labels = useLabels(tableLabels);

  function download(): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([BYTE_ORDER_MARK, tableText(table.current, ',')], { type: 'text/csv' }));
    link.download = labels.tableFileName;
    link.click();
    // Safari reads it only after the click has returned.
    setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  }

  return (
    <>
      <CopyButton getText={() => tableText(table.current, '\t')} label={labels.copyTable} />
      <button {...iconButton(DOWNLOAD, labels.downloadTable)} onClick={download} />
    </>
  );
});
