import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Variant } from './setup.js';

interface ListProps {
  count: number;
  row: (index: number) => ReactNode;
}

/** A peer's thread, which stays at its end. Unless it is virtualised, CSS alone keeps it there. */
export function MessageList({ variant, count, row }: ListProps & { variant: Variant }): ReactNode {
  if (variant === 'virtualised') return <VirtualList count={count} row={row} />;
  return (
    <div className="scroller reversed">
      <div className={`column ${variant}`}>{Array.from({ length: count }, (_, index) => row(index))}</div>
    </div>
  );
}

const ROW_HEIGHT = 120;

export function VirtualList({ count, row }: ListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- these pages are built without React Compiler
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: count * ROW_HEIGHT,
    anchorTo: 'end',
    followOnAppend: true,
  });
  useLayoutEffect(() => virtualizer.scrollToEnd(), [virtualizer]);

  return (
    <div ref={scroller} className="scroller">
      <div className="column virtualised" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            ref={virtualizer.measureElement}
            data-index={index}
            style={{ transform: `translateY(${start}px)` }}
          >
            {row(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
