import type { Block } from './parse/blocks.js';
import type { Sequence } from './parse/sequence.js';

/** Absent where no word runs right to left, which the browser gets right by itself. */
type Direction = 'ltr' | 'rtl' | undefined;

/** Only the start of a block has a say, so that a long one does not turn round as it grows. */
const SAMPLE_LENGTH = 400;
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const NOT_WORDS = /`[^`]*`?|\]\([^)]*|https?:\S*/g;

/**
 * The direction of most of a text's words. The browser's `auto` goes by the first letter, and so is wrong for
 * Arabic that starts with a product's name.
 */
export function directionOfText(text: string): Direction {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!RIGHT_TO_LEFT.test(sample)) return undefined;
  const words = sample.replace(NOT_WORDS, ' ').match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 >= words.length ? 'rtl' : 'ltr';
}

export function directionOf(block: Block): Direction {
  return directionOfText(startOf(block));
}

function startOf(block: Block): string {
  if ('text' in block) return block.text;
  if ('blocks' in block) return gather(block.blocks, startOf);
  if ('items' in block) return gather(block.items, (item) => gather(item.blocks, startOf));
  return 'rows' in block ? block.head.cells.join() + gather(block.rows, (row) => row.cells.join()) : '';
}

function gather<Item>({ full, last }: Sequence<Item>, textOf: (item: Item) => string): string {
  let text = '';
  for (const item of full[0] ?? last) {
    if (text.length >= SAMPLE_LENGTH) break;
    text += ` ${textOf(item).slice(0, SAMPLE_LENGTH)}`;
  }
  return text;
}
