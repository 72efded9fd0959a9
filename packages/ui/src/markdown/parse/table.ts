import type { Alignment, Ending } from './blocks.js';
import type { Token } from './inlines.js';
import { scanCode, scanMath } from './literals.js';
import { matchAt } from './scan.js';

const MAX_COLUMNS = 200;
const PIPE_OR_LITERAL = /(?<!\\)[|`$\\]/g;

/** Cuts a line at each pipe that `skip` does not move past. `\|` is a pipe inside a cell, even in code. */
function split(line: string, skip?: (at: number) => Token | undefined): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let match = matchAt(PIPE_OR_LITERAL, line, 0); match;) {
    const { index } = match;
    if (match[0] === '|') {
      cells.push(line.slice(start, index));
      start = index + 1;
    }
    match = matchAt(PIPE_OR_LITERAL, line, skip?.(index)?.end ?? index + 1);
  }
  cells.push(line.slice(start));
  if (!cells[0]?.trim()) cells.shift();
  if (!cells.at(-1)?.trim()) cells.pop();
  return cells.map((cell) => cell.trim().replaceAll('\\|', '|'));
}

/** A line's cells. If there are too many, or more may come, a pipe inside code or a formula is taken as part of it. */
export function splitCells(line: string, columns = Infinity, ending: Ending = 'whole'): string[] {
  const cells = split(line);
  if (ending === 'whole' && cells.length <= columns) return cells;
  return split(line, (at) => (line[at] === '`' ? scanCode(line, at, ending !== 'whole') : scanMath(line, at, ending)));
}

/** A row's cells, with those past the last column kept in it. */
export function splitRow(line: string, columns: number, ending: Ending): string[] {
  const cells = splitCells(line, columns, ending);
  if (cells.length > columns) {
    cells.push(
      cells
        .splice(columns - 1)
        .filter(Boolean)
        .join(' | '),
    );
  }
  return cells;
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
