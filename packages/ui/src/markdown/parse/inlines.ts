import type { Target } from './blocks.js';

/** Deeper emphasis and images stay text, so that nothing that walks the tree can overflow the stack. */
export const MAX_INLINE_DEPTH = 20;

export interface Text {
  type: 'text';
  text: string;
  /** Where it is in the source. Present only if it is there letter for letter. */
  start?: number;
}

export interface Parent {
  children: Inline[];
  depth: number;
}

export type InlineTag = 'sub' | 'sup' | 'kbd' | 'u' | 'mark';

/** A tag, or a run of `*`, `_` or `~`, that has not found its partner. */
export interface Delimiter {
  type: 'delimiter';
  /** What is left of the run. */
  text: string;
  runLength: number;
  tag?: InlineTag;
  canOpen: boolean;
  canClose: boolean;
}

export type Inline =
  | Text
  | Delimiter
  /** A formula's text includes its delimiters. */
  | { type: 'code' | 'math'; text: string }
  | { type: 'break'; start?: number }
  | { type: 'footnote'; label: string }
  | { type: 'citation'; index: number }
  | (Parent & { type: 'em' | 'strong' | 'del' | InlineTag })
  | (Parent & { type: 'link' | 'image'; target: Target });

/** A node that a scanner has read, and where the next one starts. No node means that the text is held back. */
export interface Token {
  node?: Inline;
  end: number;
}

export function asParent(children: Inline[]): Parent {
  const deepest = children.reduce((depth, child) => ('depth' in child ? Math.max(depth, child.depth) : depth), 0);
  return { children, depth: deepest + 1 };
}

export function plainText(nodes: Inline[]): string {
  return nodes
    .map((node) =>
      'children' in node ? plainText(node.children) : 'text' in node ? node.text : node.type === 'break' ? '\n' : '',
    )
    .join('');
}
