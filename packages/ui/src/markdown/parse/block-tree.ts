import type { Block, Definitions, Ending, Target } from './blocks.js';
import { splitDefinitions } from './links.js';
import type { OpenBlock, OpenCode } from './open-blocks.js';
import { trimEnd } from './scan.js';
import { append, BLOCKS_PER_GROUP, EMPTY, groupsOf, LINES_PER_GROUP, type Sequence } from './sequence.js';

/** A document under construction: the blocks that are open, outermost first, each holding those closed inside it. */
export class BlockTree {
  open: OpenBlock[] = [{ type: 'document', blocks: EMPTY }];
  /** Those found by this tree, and not by the one it was forked from. */
  readonly definitions: Definitions = new Map();
  /** After a blank line, the depth from which a new block or item makes its list loose. */
  gapDepth = Infinity;

  get tip(): OpenBlock {
    return this.open.at(-1) as OpenBlock;
  }

  /** A copy that can take an unfinished line and be thrown away. It costs only the depth of nesting. */
  fork(): BlockTree {
    const fork = new BlockTree();
    fork.open = this.open.map((block) => ({ ...block }));
    fork.gapDepth = this.gapDepth;
    return fork;
  }

  define(definitions: [string, Target][]): void {
    for (const [label, target] of definitions) {
      if (!this.definitions.has(label)) this.definitions.set(label, target);
    }
  }

  /** Opens `block` inside the first `depth` open blocks. */
  start(block: OpenBlock, depth: number): void {
    this.#makeRoom(depth, block.type === 'item');
    this.open.push(block);
  }

  /** Adds a block that is whole as soon as it starts. */
  add(block: Block, depth: number): void {
    this.#makeRoom(depth, false);
    this.#adopt(block);
  }

  closeTo(depth: number): void {
    while (this.open.length > depth) this.close();
  }

  /** Closes the innermost block. While `growing`, it is only a view of one that is still arriving. */
  close(ending: Ending = 'whole'): void {
    const growing = ending === 'growing';
    const block = this.open.pop() as OpenBlock;
    const parent = this.tip;
    switch (block.type) {
      case 'paragraph': {
        const { found, text } = splitDefinitions(block.text);
        this.define(found);
        if (text) this.#adopt({ type: 'paragraph', text: growing ? text : trimEnd(text), ending });
        break;
      }
      case 'math':
        if (ending === 'cut') this.#adopt({ type: 'math', text: trimEnd(block.text) });
        // It never met its closer, so it was not math after all.
        else if (!growing) this.#adopt({ type: 'paragraph', text: trimEnd(block.text), ending });
        break;
      case 'code':
        this.#adopt({ ...block, lines: block.fence ? block.lines : withoutBlankEnd(block), growing });
        break;
      case 'item':
        if (parent.type === 'list') parent.items = append(parent.items, block, LINES_PER_GROUP);
        break;
      default:
        this.#adopt(block as Block);
    }
  }

  /** Closes every block, and gives the document's own. */
  finish(): Sequence<Block> {
    this.closeTo(1);
    return 'blocks' in this.tip ? this.tip.blocks : EMPTY;
  }

  #makeRoom(depth: number, forItem: boolean): void {
    this.closeTo(depth);
    if (this.tip.type === 'list' && !forItem) this.close();

    const parent = this.tip;
    const list = parent.type === 'item' ? this.open.at(-2) : parent;
    if (list?.type === 'list' && this.open.length > this.gapDepth) list.tight = false;
    if (parent.type === 'item') parent.isEmpty = false;
    this.gapDepth = Infinity;
  }

  #adopt(block: Block): void {
    const parent = this.tip;
    if ('blocks' in parent) parent.blocks = append(parent.blocks, block, BLOCKS_PER_GROUP);
  }
}

/** The blank lines after indented code are not part of it. */
function withoutBlankEnd({ lines }: OpenCode): Sequence<string> {
  const groups = groupsOf(lines);
  for (let last = groups.pop(); last; last = groups.pop()) {
    const length = last.findLastIndex((line) => /[^ \t]/.test(line)) + 1;
    if (length) return { full: groups, last: last.slice(0, length) };
  }
  return EMPTY;
}
