/** The classes of one group of blocks, items, rows or lines. The browser skips a settled one while it is off screen. */
export function groupClass(kind: 'blocks' | 'items' | 'rows' | 'lines' | 'piece', settled: boolean): string {
  return `tc-md-${kind} tc-md-group${settled ? ' tc-md-settled' : ''}`;
}
