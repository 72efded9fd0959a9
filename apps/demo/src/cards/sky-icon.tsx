import type { ReactNode } from 'react';
import type { Sky } from '../server/sample-data.js';

const CLOUD = 'M7 19a4.5 4.5 0 0 1-.4-9 6 6 0 0 1 11.5 1.1A4 4 0 0 1 17.5 19Z';

const DRAWINGS: Record<Sky, ReactNode> = {
  Sunny: (
    <g className="sun">
      <circle cx="12" cy="12" r="4.5" />
      <path d="M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5" />
    </g>
  ),
  'Partly cloudy': (
    <>
      <circle className="sun" cx="17" cy="8" r="4.5" />
      <path className="cloud" d={CLOUD} transform="translate(0 3) scale(.9)" />
    </>
  ),
  Cloudy: <path className="cloud" d={CLOUD} />,
  Rain: (
    <>
      <path className="cloud" d={CLOUD} transform="translate(0 -3)" />
      <path className="rain" d="m8 19-1 3m5.5-3-1 3m5.5-3-1 3" />
    </>
  ),
};

export function SkyIcon({ sky }: { sky: Sky }): ReactNode {
  return (
    <svg className="sky" viewBox="0 0 24 24" role="img" aria-label={sky}>
      {DRAWINGS[sky]}
    </svg>
  );
}
