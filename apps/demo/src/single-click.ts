import type { MouseEvent } from 'react';

/** An `onClick` that ignores the second half of a double click, which would send again or answer the next question. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) act();
  };
}
