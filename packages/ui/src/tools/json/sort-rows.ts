import { ownValue } from '#core';
import type { Row } from './shapes.js';

export interface Sort {
  column: string;
  direction: 'ascending' | 'descending';
}

interface Cell {
  position: number;
  key: number | string | undefined;
}

/**
 * The positions of the first `count` rows in sorted order: numbers, then text as people sort it, and empty cells
 * always last. Most rows are turned away by one comparison, so a page costs far less than a whole sort.
 */
export function firstSorted(rows: Row[], { column, direction }: Sort, count: number): number[] {
  const collator = new Intl.Collator(undefined, { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;

  function compare({ key: a }: Cell, { key: b }: Cell): number {
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    if (typeof a === 'number') return sign * (typeof b === 'number' ? a - b : -1);
    return sign * (typeof b === 'string' ? collator.compare(a, b) : 1);
  }

  let best: Cell[] = [];
  let worst: Cell | undefined;
  rows.forEach((row, position) => {
    const cell = { position, key: keyOf(ownValue(row, column)) };
    if (worst && compare(cell, worst) >= 0) return;
    if (best.push(cell) < count * 4) return;
    best = best.sort(compare).slice(0, count);
    worst = best.at(-1);
  });
  return best
    .sort(compare)
    .slice(0, count)
    .map(({ position }) => position);
}

function keyOf(value: unknown): Cell['key'] {
  if (typeof value === 'number' || typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' || value === '') return undefined;
  // Databases and payment APIs send decimals as text, and a collator would put "1.5" before "1.25".
  return /^-?\d{1,15}(\.\d+)?$/.test(value) ? Number(value) : value;
}
