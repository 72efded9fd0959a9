import type { ReactNode } from 'react';
import { dollars } from '../format.js';
import type { Output } from '../server/tools.js';

export function Receipt({ to, amount }: Output<'transferFunds'>): ReactNode {
  return (
    <div className="card receipt">
      <span className="avatar" aria-hidden>
        {Array.from(to)[0]}
      </span>
      <span>
        Sent to {to}
        <small className="muted">Play money</small>
      </span>
      <strong>{dollars(amount)}</strong>
    </div>
  );
}
