import type { Alignment } from './blocks.js';

const MAX_COLUMNS = 200;

/** A row's cells. `\|` is a pipe inside a cell, even in code. */
export function splitCells(line: string): string[] {
  const cells = line.trim().split(/(?<!\\)\|/);
  if (cells[0] === '') cells.shift();
  if (cells.at(-1) === '') cells.pop();
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/** The columns that a row such as `| :-- | --: |` declares, or nothing if it is another kind of line. */
export function parseAlignments(line: string): Alignment[] | undefined {
  if (!/^[-:| \t]+$/.test(line) || !line.includes('|')) return undefined;
  const cells = splitCells(line);
  if (!cells.length || cells.length > MAX_COLUMNS || !cells.every((cell) => /^:?-+:?$/.test(cell))) return undefined;
  return cells.map((cell) => {
    if (cell.startsWith(':')) return cell.endsWith(':') ? 'center' : 'left';
    return cell.endsWith(':') ? 'right' : undefined;
  });
}
