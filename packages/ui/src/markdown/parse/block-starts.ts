// One function for each way in which a line can start a block, as CommonMark and GFM define them.
import type { BlockTree } from './block-tree.js';
import type { AlertKind, Ending, HeadingLevel } from './blocks.js';
import { closeDetails } from './details.js';
import { decodeEscapes } from './escapes.js';
import type { Line } from './line.js';
import { FOOTNOTE_LABEL, normalizeLabel, splitDefinitions } from './links.js';
import { endsInMath, isProse } from './literals.js';
import { CODE_INDENT, skipQuoteMarker, type OpenList, type OpenParagraph } from './open-blocks.js';
import { matchAt, trimEnd } from './scan.js';
import { EMPTY } from './sequence.js';
import { parseAlignments, splitCells } from './table.js';

/** A list takes two levels: itself and its item. Deeper markers stay text. */
const MAX_DEPTH = 40;
const MAX_FORMULA_LENGTH = 4096;

export interface LineContext {
  tree: BlockTree;
  line: Line;
  /** How many open blocks the line is inside, not counting a paragraph or a table. */
  depth: number;
  /** The paragraph that the line would go on with, other than lazily. */
  paragraph: OpenParagraph | undefined;
  ending: Ending;
  /** Adds the line's citation marks to the start of its `content`. */
  withMarks: (text: string) => string;
}

/** After a container's marker the line goes on. A leaf takes all of it. */
type Started = 'container' | 'leaf' | undefined;

function quote({ tree, line, depth }: LineContext): Started {
  if (depth > MAX_DEPTH || !skipQuoteMarker(line)) return undefined;
  const [marker = '', kind] = /^\[!(note|tip|important|warning|caution)\](?![([])[ \t]*/i.exec(line.content) ?? [];
  if (marker) line.skipMarker(marker.length);
  tree.start({ type: 'quote', alert: kind?.toLowerCase() as AlertKind | undefined, blocks: EMPTY }, depth);
  return 'container';
}

function heading({ tree, line, depth, ending, withMarks }: LineContext): Started {
  const level = /^#{1,6}(?=[ \t]|$)/.exec(line.content)?.[0].length as HeadingLevel | undefined;
  if (!level) return undefined;
  line.skipMarker(level);
  const content = trimEnd(line.content);
  const bare = trimEnd(content, '#');
  const text = /(?:^|[ \t])$/.test(bare) ? trimEnd(bare) : content;
  tree.add({ type: 'heading', level, text: withMarks(text), ending }, depth);
  return 'leaf';
}

function fence({ tree, line, depth, ending }: LineContext): Started {
  const fence = /^(?:`{3,}|~{3,})/.exec(line.content)?.[0];
  if (!fence) return undefined;
  const info = line.content.slice(fence.length);
  if (fence.startsWith('`') && info.includes('`')) return undefined;
  const language = decodeEscapes(/\S+/.exec(info)?.[0] ?? '');
  // Half of a language's name is not worth showing.
  if (ending !== 'whole') return 'leaf';
  tree.start({ type: 'code', fence, indent: line.indent, language, lines: EMPTY, growing: false }, depth);
  return 'leaf';
}

/** Math that runs over several lines, any of which might otherwise look like a list or a heading's underline. */
function displayMath({ tree, line, depth }: LineContext): Started {
  const opener = /^(?:\$\$(?!\$)|\\\[(?=\s|\\|$|[^\]]{0,80}[=^_+])|\\begin\{[a-z]+\*?\})/.exec(line.content)?.[0];
  if (!opener || isProse(line.content.slice(2))) return undefined;
  const closer = opener.replace('[', ']').replace('begin', 'end');
  if (line.content.includes(closer, 2)) return undefined;
  tree.start({ type: 'math', closer, text: line.content, isAfterGap: false }, depth);
  return 'leaf';
}

function underline({ tree, line, depth, paragraph }: LineContext): Started {
  if (!paragraph || !/^(?:=+|-+)[ \t]*$/.test(line.content)) return undefined;
  const { found, text } = splitDefinitions(paragraph.text);
  if (!text) return undefined;
  tree.define(found);
  tree.open.pop();
  tree.add(
    { type: 'heading', level: line.content.startsWith('=') ? 1 : 2, text: trimEnd(text), ending: 'whole' },
    depth,
  );
  return 'leaf';
}

function rule({ tree, line: { content }, depth }: LineContext): Started {
  if (!/^(?:[* \t]+|[- \t]+|[_ \t]+)$/.test(content) || !/^(?:\S[ \t]*){3}/.test(content)) return undefined;
  tree.add({ type: 'rule' }, depth);
  return 'leaf';
}

function listItem({ tree, line, depth, paragraph }: LineContext): Started {
  const match = /^(?:[-+*]|(\d{1,9})[.)])(?=[ \t]|$)/.exec(line.content);
  if (!match || depth > MAX_DEPTH) return undefined;
  const start = match[1] === undefined ? undefined : Number(match[1]);
  const width = match[0].length;
  if (paragraph && ((start ?? 1) !== 1 || !line.content.slice(width).trim())) return undefined;

  const markerEnd = line.indent + width;
  line.skipMarker(width);
  const gap = line.content && line.indent <= CODE_INDENT ? line.indent : 1;
  line.skipIndent(gap);
  const task = line.indent ? null : /^\[([ xX])\][ \t]/.exec(line.content);
  if (task) {
    line.skipMarker(task[0].length);
    line.skipIndent(line.indent);
  }

  const marker = match[0].slice(-1);
  const parent = tree.open[depth - 1];
  const isNewList = parent?.type !== 'list' || parent.marker !== marker;
  const list: OpenList = isNewList
    ? { type: 'list', marker, start, nextNumber: start ?? 0, tight: true, items: EMPTY }
    : parent;
  if (isNewList) tree.start(list, depth);
  // The same number on every item asks for counting. Any other is meant, as in a countdown.
  const value = start === list.nextNumber || start === list.start ? undefined : start;
  list.nextNumber = (value ?? list.nextNumber) + 1;
  tree.start(
    {
      type: 'item',
      indent: markerEnd + gap,
      leastIndent: start === undefined ? Infinity : markerEnd - width + 2,
      value,
      isEmpty: true,
      checked: task ? task[1] !== ' ' : undefined,
      blocks: EMPTY,
    },
    isNewList ? tree.open.length : depth,
  );
  return 'container';
}

function footnote({ tree, line, depth }: LineContext): Started {
  const [marker, label] = matchAt(FOOTNOTE_LABEL, line.content, 0) ?? [];
  if (!marker || !label || line.content[marker.length] !== ':' || depth > MAX_DEPTH) return undefined;
  line.skipMarker(marker.length + 1);
  line.skipIndent(line.indent);
  tree.start({ type: 'footnote', label, blocks: EMPTY }, depth);
  tree.define([[normalizeLabel(`^${label}`), { url: '' }]]);
  return 'container';
}

function detailsTag({ tree, line, depth }: LineContext): Started {
  const tag = /^<\/?details>[ \t]*/i.exec(line.content)?.[0];
  if (!tag) return undefined;
  if (tag.includes('/') ? !closeDetails(tree) : depth > MAX_DEPTH) return undefined;
  if (!tag.includes('/')) {
    tree.start({ type: 'details', summary: { text: '', ending: 'whole' }, isInSummary: false, blocks: EMPTY }, depth);
  }
  line.skipMarker(tag.length);
  return 'container';
}

function table({ tree, line, depth, paragraph }: LineContext): Started {
  const alignments = paragraph && parseAlignments(line.content);
  if (!alignments) return undefined;
  const cells = splitCells(paragraph.lastLine, alignments.length);
  if (cells.length !== alignments.length) return undefined;
  dropLastLine(paragraph);
  tree.start({ type: 'table', alignments, head: { cells, ending: 'whole' }, rows: EMPTY }, depth);
  return 'leaf';
}

export function dropLastLine(paragraph: OpenParagraph): void {
  paragraph.text = paragraph.text.slice(0, -paragraph.lastLine.length - 1);
}

const STARTS = [quote, heading, fence, displayMath, underline, rule, listItem, footnote, table, detailsTag];
const MAY_START_BLOCK = /^[-+*_=#<>`~|:[$\\\d]/;

/** A formula that opened in the middle of a line keeps its `- 3x`, its `=` and its closing `$$`. */
function goesOnWithMath({ paragraph, line: { content } }: LineContext): boolean {
  if (!paragraph || paragraph.text.length > MAX_FORMULA_LENGTH || !/^(?:[+*=$]|-(?!-))/.test(content)) return false;
  return !isProse(content) && endsInMath(paragraph.text);
}

/** Starts the block that the line begins with, if there is one. */
export function startBlock(context: LineContext): Started {
  if (context.line.indent >= CODE_INDENT || !MAY_START_BLOCK.test(context.line.content)) return undefined;
  if (goesOnWithMath(context)) return undefined;
  for (const start of STARTS) {
    const started = start(context);
    if (started) return started;
  }
  return undefined;
}
