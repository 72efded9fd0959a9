import type { ReactNode } from 'react';
import type { Output } from '../server/tools.js';

export function RainfallChart({ city, months }: Output<'rainfall'>): ReactNode {
  const most = Math.max(...months.map(({ millimetres }) => millimetres));
  return (
    <figure className="card chart">
      <figcaption>
        Rainfall in {city}, mm <span className="badge">Sample data</span>
      </figcaption>
      <ol>
        {months.map(({ month, millimetres }) => (
          <li key={month}>
            <span className="muted">{month.slice(0, 3)}</span>
            <span className="bar" style={{ blockSize: `${(millimetres / most) * 8}rem` }} />
            {millimetres}
          </li>
        ))}
      </ol>
    </figure>
  );
}
