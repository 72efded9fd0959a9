/**
 * The classes of one group of blocks, items, rows or lines. The browser may skip a settled group while it is off
 * screen. `:not(:last-child)` would say the same, but has every group restyled whenever one is added.
 */
export function groupClass(kind: 'blocks' | 'items' | 'rows' | 'lines' | 'piece', settled: boolean): string {
  return `tc-md-${kind} tc-md-group${settled ? ' tc-md-settled' : ''}`;
}
