// `<details>` and `<summary>`, whose tags models put on lines of their own or all on one.
import type { BlockTree } from './block-tree.js';
import type { Ending } from './blocks.js';
import type { Line } from './line.js';

/** Closes the innermost `<details>`, and says whether there was one. */
export function closeDetails(tree: BlockTree): boolean {
  const depth = tree.open.findLastIndex((block) => block.type === 'details');
  if (depth > 0) tree.closeTo(depth);
  return depth > 0;
}

/** Moves past what the line has of a summary, if it is at the start of a `<details>`. */
export function readSummary({ tip }: BlockTree, line: Line, ending: Ending): void {
  if (tip.type !== 'details' || tip.blocks.last.length) return;
  if (!tip.isInSummary && (tip.summary.text || !/^<summary>/i.test(line.content))) return;
  const [whole = '', text = '', closer] = /^(?:<summary>)?([^]*?)(?:(<\/summary>)\s*|$)/i.exec(line.content) ?? [];
  tip.summary = { text: `${tip.summary.text} ${text}`.trim(), ending: closer ? 'whole' : ending };
  // A blank line ends one that was never closed.
  tip.isInSummary = !closer && whole !== '';
  line.skipMarker(whole.length);
}
