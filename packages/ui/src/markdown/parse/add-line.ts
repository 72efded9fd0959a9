import { startBlock, type LineContext } from './block-starts.js';
import type { BlockTree } from './block-tree.js';
import type { Ending } from './blocks.js';
import { closeDetails, readSummary } from './details.js';
import { Line } from './line.js';
import { MAX_DEFINITION_LENGTH, splitDefinitions } from './links.js';
import { isProse } from './literals.js';
import { CODE_INDENT, enter, type OpenCode, type OpenMath, type OpenParagraph } from './open-blocks.js';
import { trimEnd } from './scan.js';
import { append, EMPTY, LINES_PER_GROUP } from './sequence.js';
import { splitRow } from './table.js';

export interface LineOptions {
  ending: Ending;
  /** Gives `text` with the citation marks that are due. It starts `fromEnd` characters before the line's end. */
  withMarks: (text: string, fromEnd: number) => string;
}

/** Takes one line into the tree. Nothing before the line is read again. */
export function addLine(tree: BlockTree, text: string, { ending, withMarks }: LineOptions): void {
  const line = new Line(text);
  const unmatched = tree.open.findIndex((block) => !enter(block, line));
  const tip = tree.tip;
  const isInTip = unmatched < 0;
  const depth = isInTip ? tree.open.length : unmatched;

  const context: LineContext = {
    tree,
    line,
    depth: isInTip && (tip.type === 'paragraph' || tip.type === 'table') ? depth - 1 : depth,
    paragraph: isInTip && tip.type === 'paragraph' ? tip : undefined,
    ending,
    withMarks: (content) => withMarks(content, line.content.length),
  };

  if (isInTip && tip.type === 'code') return addCode(context, tip);
  if (tip.type === 'math' && (isInTip || isLazyMath(tip, line))) return addMath(context, tip);
  const isBlank = !line.content;
  if (isInTip) readSummary(tree, line, ending);
  if (isBlank) {
    tree.closeTo(depth);
    return noteGap(tree);
  }

  for (let started = startBlock(context); started; started = startBlock(context)) {
    if (started === 'leaf') return;
    context.depth = tree.open.length;
    context.paragraph = undefined;
    readSummary(tree, line, ending);
  }

  const closer = /<\/details>\s*$/i.exec(line.content);
  const endsDetails = closer && tree.open.some((block) => block.type === 'details');
  if (endsDetails) line.content = line.content.slice(0, closer.index);
  if (line.content) addText(context, isInTip);
  if (endsDetails) closeDetails(tree);
}

/** Models often leave the lines of a formula in a list unindented. An item right after a lone `$$` is just an item. */
function isLazyMath({ text, isAfterGap }: OpenMath, { content }: Line): boolean {
  return content !== '' && !isAfterGap && !isProse(content) && !(text === '$$' && /^(?:[-+*]|\d+\.)\s/.test(content));
}

/** A blank line loosens a list, unless a quote inside the list holds it. */
function noteGap(tree: BlockTree): void {
  tree.gapDepth = tree.open.findLastIndex((block) => block.type === 'quote') + 1;
}

function addText(context: LineContext, isInTip: boolean): void {
  const { tree, line, depth, ending, withMarks } = context;
  const tip = tree.tip;
  if (tip.type === 'paragraph') return extendParagraph(tree, tip, withMarks(line.content));

  if (line.indent >= CODE_INDENT) {
    line.skipIndent(CODE_INDENT);
    const code: OpenCode = { type: 'code', fence: undefined, indent: 0, language: '', lines: EMPTY, growing: false };
    tree.start(code, depth);
    addCode(context, code);
  } else if (tip.type === 'table' && isInTip) {
    const cells = splitRow(withMarks(line.content), tip.alignments.length, ending);
    tip.rows = append(tip.rows, { cells, ending }, LINES_PER_GROUP);
  } else {
    const text = withMarks(line.content);
    tree.start({ type: 'paragraph', text, lastLine: text }, depth);
  }
}

function extendParagraph(tree: BlockTree, paragraph: OpenParagraph, line: string): void {
  // Settle a run of definitions as it goes, or each update would read them all again.
  if (line.startsWith('[') && paragraph.text.length <= MAX_DEFINITION_LENGTH) {
    const { found, text } = splitDefinitions(paragraph.text);
    if (!text) {
      tree.define(found);
      paragraph.text = '';
    }
  }
  paragraph.text = paragraph.text ? `${paragraph.text}\n${line}` : line;
  paragraph.lastLine = line;
}

function addCode(context: LineContext, code: OpenCode): void {
  const { tree, line } = context;
  const { fence } = code;
  if (fence && line.indent < CODE_INDENT && line.content.startsWith(fence)) {
    if (!trimEnd(trimEnd(line.content), fence)) return closeWithMarks(context);
  }
  line.skipIndent(code.indent);
  code.lines = append(code.lines, line.rest(), LINES_PER_GROUP);
  if (fence || line.content) tree.gapDepth = Infinity;
  else noteGap(tree);
}

function addMath(context: LineContext, math: OpenMath): void {
  const { tree, line } = context;
  const end = line.content.indexOf(math.closer);
  if (end < 0) {
    math.text += `\n${line.content}`;
    math.isAfterGap = !line.content;
    return;
  }
  tree.open.pop();
  tree.add({ type: 'math', text: `${math.text}\n${line.content.slice(0, end)}${math.closer}` }, tree.open.length);
  line.skipMarker(end + math.closer.length);
  line.skipIndent(line.indent);
  if (line.content) addText({ ...context, depth: tree.open.length }, false);
}

/** Code has no place for a citation, so those inside it come right after. */
function closeWithMarks({ tree, withMarks }: LineContext): void {
  tree.close();
  const text = withMarks('');
  if (text) tree.add({ type: 'paragraph', text, ending: 'whole' }, tree.open.length);
}
