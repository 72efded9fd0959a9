import type { ReactNode } from 'react';

/** Draws a `data-tip` part. */
export function Tip({ data }: { data: { text: string } }): ReactNode {
  return (
    <p className="tip">
      <b>Tip</b> {data.text}
    </p>
  );
}
