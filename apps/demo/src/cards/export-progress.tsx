import type { ReactNode } from 'react';
import type { TeamOutput } from '../server/team/tools.js';

/** Gets each preliminary output, and then the final one. */
export function ExportProgress({ rows, total }: TeamOutput<'exportOrders'>): ReactNode {
  return (
    <label className="card export">
      <span>Last year’s orders</span>
      <span className="muted">
        {rows.toLocaleString('en')} of {total.toLocaleString('en')} rows
      </span>
      <progress value={rows} max={total} />
    </label>
  );
}
