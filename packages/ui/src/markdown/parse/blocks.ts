import type { Sequence } from './sequence.js';

export type Alignment = 'left' | 'center' | 'right' | undefined;
export type AlertKind = 'note' | 'tip' | 'important' | 'warning' | 'caution';
export type HeadingLevel = 1 | 2 | 3 | 4 | 5 | 6;

/** How a text ends. Unless it is `whole`, syntax at its end may be half open; only while `growing` is more to come. */
export type Ending = 'whole' | 'growing' | 'cut';

/** Inline markdown, which is parsed when it is drawn. */
export interface Phrase {
  text: string;
  ending: Ending;
}

export interface Row {
  cells: string[];
  /** That of the last cell. */
  ending: Ending;
}

export interface ListItem {
  /** Present on a task. */
  checked: boolean | undefined;
  /** Its number, where that is not the next one. */
  value: number | undefined;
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
  | { type: 'math'; text: string }
  | { type: 'quote'; alert?: AlertKind; blocks: Sequence<Block> }
  | { type: 'details'; summary: Phrase; blocks: Sequence<Block> }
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
