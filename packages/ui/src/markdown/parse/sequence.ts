/**
 * An immutable list that grows at its end. A full group never changes again, so React skips it and the browser can
 * leave it out of layout: a longer list makes an update no dearer.
 */
export interface Sequence<Item> {
  readonly full: readonly (readonly Item[])[];
  /** Empty only when the whole list is. */
  readonly last: readonly Item[];
}

export const EMPTY: Sequence<never> = { full: [], last: [] };

// The stylesheet's estimates of a group's height follow these.
export const BLOCKS_PER_GROUP = 8;
/** For list items, table rows and lines of code. */
export const LINES_PER_GROUP = 100;

export function append<Item>({ full, last }: Sequence<Item>, item: Item, groupSize: number): Sequence<Item> {
  return last.length < groupSize ? { full, last: [...last, item] } : { full: [...full, last], last: [item] };
}

export function groupsOf<Item>({ full, last }: Sequence<Item>): (readonly Item[])[] {
  return [...full, last];
}
