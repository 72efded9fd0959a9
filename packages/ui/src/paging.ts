import { useState, type ComponentProps } from 'react';

type TurnProps = Pick<ComponentProps<'button'>, 'aria-disabled' | 'onClick'>;

interface Paging {
  start: number;
  end: number;
  hasPages: boolean;
  isOnFirstPage: boolean;
  /** The props of the two buttons. */
  previous: TurnProps;
  next: TurnProps;
  rewind: () => void;
}

/** One page of a long collection, so that what is drawn does not grow with it. */
export function usePaging(total: number, size: number): Paging {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, Math.ceil(total / size) - 1);
  const page = Math.min(wanted, last);
  const start = page * size;

  function turnTo(target: number): TurnProps {
    const exists = target >= 0 && target <= last;
    // A button that is `disabled` would drop the keyboard's focus on the last page.
    return { 'aria-disabled': !exists, onClick: () => exists && setWanted(target) };
  }

  return {
    start,
    end: Math.min(total, start + size),
    hasPages: last > 0,
    isOnFirstPage: page === 0,
    previous: turnTo(page - 1),
    next: turnTo(page + 1),
    rewind: () => setWanted(0),
  };
}
