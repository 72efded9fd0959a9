import type { Sequence } from './sequence.js';

export type Alignment = 'left' | 'center' | 'right' | undefined;
export type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;

/** Inline markdown, which is parsed when it is drawn. */
export interface Phrase {
  text: string;
  /** More is on its way, so syntax at its end may be half open. */
  growing: boolean;
}

export interface Row {
  cells: string[];
  /** More of the last cell is on its way. */
  growing: boolean;
}

export interface ListItem {
  /** Present on a task. */
  checked: boolean | undefined;
  blocks: Sequence<Block>;
}

export interface List {
  type: 'list';
  /** Absent on a bulleted list. */
  start: number | undefined;
  tight: boolean;
  items: Sequence<ListItem>;
}

export interface Table {
  type: 'table';
  alignments: Alignment[];
  head: Row;
  rows: Sequence<Row>;
}

export interface Code {
  type: 'code';
  language: string;
  lines: Sequence<string>;
  growing: boolean;
}

/** A block never changes once it is made, so its identity tells React whether to draw it again. */
export type Block =
  | (Phrase & { type: 'paragraph' })
  | (Phrase & { type: 'heading'; level: HeadingLevel })
  | { type: 'rule' }
  | { type: 'math'; tex: string }
  | { type: 'quote'; blocks: Sequence<Block> }
  | { type: 'footnote'; label: string; blocks: Sequence<Block> }
  | List
  | Table
  | Code;

/** Where a link or an image points. */
export interface Target {
  url: string;
  title?: string;
}

/** Link definitions by normalised label. A footnote is in it as `^label`. */
export type Definitions = Map<string, Target>;
