import type { ReactNode } from 'react';
import { dollars } from '../format.js';
import type { TeamOutput } from '../server/team/tools.js';

export function Refund({ order, amount }: TeamOutput<'refund'>): ReactNode {
  return (
    <div className="card receipt">
      <span>
        Refunded order {order}
        <small className="muted">Play money</small>
      </span>
      <strong>{dollars(amount)}</strong>
    </div>
  );
}
