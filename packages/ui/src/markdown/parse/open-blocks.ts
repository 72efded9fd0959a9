// The blocks that can still take lines. Their fields are replaced, never mutated, so a shallow copy is a snapshot.
import type { Block, Code, List, ListItem, Table } from './blocks.js';
import type { Line } from './line.js';
import type { Sequence } from './sequence.js';

export const CODE_INDENT = 4;

interface Parent {
  blocks: Sequence<Block>;
}

export type OpenItem = ListItem & { type: 'item'; indent: number; isEmpty: boolean };
export type OpenList = List & { marker: string };
export type OpenParagraph = { type: 'paragraph'; text: string; lastLine: string };
export type OpenMath = { type: 'math'; opener: string; closer: string; text: string };
export type OpenCode = Code & {
  /** Absent on indented code. */
  fence: string | undefined;
  indent: number;
};

export type OpenBlock =
  | (Parent & { type: 'document' | 'quote' })
  | (Parent & { type: 'footnote'; label: string })
  | OpenItem
  | OpenList
  | OpenParagraph
  | OpenMath
  | OpenCode
  | Table;

export function skipQuoteMarker(line: Line): boolean {
  if (line.indent >= CODE_INDENT || !line.content.startsWith('>')) return false;
  line.skipMarker(1);
  line.skipIndent(1);
  return true;
}

function skipIndentOrBlank(line: Line, columns: number): boolean {
  if (line.content && line.indent < columns) return false;
  line.skipIndent(columns);
  return true;
}

/** Whether `line` may go on inside `block`. If so, it moves past the block's marker or indent. */
export function enter(block: OpenBlock, line: Line): boolean {
  switch (block.type) {
    case 'document':
    case 'list':
      return true;
    case 'quote':
      return skipQuoteMarker(line);
    case 'item':
      return !(block.isEmpty && !line.content) && skipIndentOrBlank(line, block.indent);
    case 'footnote':
      return skipIndentOrBlank(line, CODE_INDENT);
    case 'code':
      return block.fence !== undefined || skipIndentOrBlank(line, CODE_INDENT);
    default:
      return line.content !== '';
  }
}
