import { ownValue } from '../../../../core/src/json.js';
import type { Row } from './shapes.js';

export interface Sort {
  column: string;
  direction: 'ascending' | 'descending';
}

/** The positions of the rows in sorted order: numbers, then text as people sort it, and empty cells always last. */
export function sortedPositions(rows: Row[], { column, direction }: Sort): number[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sign = direction === 'ascending' ? 1 : -1;
  const numbers: Array<{ position: number; key: number }> = [];
  const texts: Array<{ position: number; key: string }> = [];
  const others: Array<{ position: number }> = [];

  rows.forEach((row, position) => {
    const cell = ownValue(row, column);
    // Databases and payment APIs send decimals as text, and a collator would put "1.5" before "1.25".
    const isNumeric = typeof cell === 'string' ? /^-?\d{1,15}(\.\d+)?$/.test(cell) : /number|boolean/.test(typeof cell);
    if (isNumeric) numbers.push({ position, key: Number(cell) });
    else if (typeof cell === 'string' && cell) texts.push({ position, key: cell });
    else others.push({ position });
  });
  numbers.sort((a, b) => sign * (a.key - b.key));
  texts.sort((a, b) => sign * compare(a.key, b.key));

  const sorted = sign > 0 ? [...numbers, ...texts, ...others] : [...texts, ...numbers, ...others];
  return sorted.map(({ position }) => position);
}
