// The blocks that can still take lines. Their fields are replaced, never mutated, so a shallow copy is a snapshot.
import type { AlertKind, Block, Code, List, ListItem, Phrase, Table } from './blocks.js';
import type { Line } from './line.js';
import { isProse } from './literals.js';
import type { Sequence } from './sequence.js';

export const CODE_INDENT = 4;

interface Parent {
  blocks: Sequence<Block>;
}

export type OpenItem = ListItem & {
  type: 'item';
  indent: number;
  /** Models indent by two spaces under `1.`, where CommonMark asks for three. */
  leastIndent: number;
  isEmpty: boolean;
};
export type OpenList = List & { marker: string; nextNumber: number };
export type OpenParagraph = { type: 'paragraph'; text: string; lastLine: string };
export type OpenMath = { type: 'math'; closer: string; text: string; isAfterGap: boolean };
export type OpenDetails = Parent & { type: 'details'; summary: Phrase; isInSummary: boolean };
export type OpenCode = Code & {
  /** Absent on indented code. */
  fence: string | undefined;
  indent: number;
};

export type OpenBlock =
  | (Parent & { type: 'document' })
  | (Parent & { type: 'quote'; alert?: AlertKind })
  | OpenDetails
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
    case 'details':
    case 'list':
      return true;
    case 'quote':
      return skipQuoteMarker(line);
    case 'item':
      if (line.content && line.indent >= block.leastIndent) block.indent = Math.min(block.indent, line.indent);
      return !(block.isEmpty && !line.content) && skipIndentOrBlank(line, block.indent);
    case 'footnote':
      return skipIndentOrBlank(line, CODE_INDENT);
    case 'code':
      return block.fence !== undefined || skipIndentOrBlank(line, CODE_INDENT);
    case 'math':
      // A formula may hold a blank line, but one that was never closed must not take the rest of the text.
      return !block.isAfterGap || !(isProse(line.content) || /^[#`|]/.test(line.content));
    default:
      return line.content !== '';
  }
}
