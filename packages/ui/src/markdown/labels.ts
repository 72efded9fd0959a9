import type { AlertKind } from './parse/blocks.js';

/** The strings that a text needs for its first paint. */
export interface TextLabels {
  copy: string;
  copied: string;
  copyFailed: string;
  copyCode: string;
  /** Names a block of code, which the keyboard can scroll. */
  codeBlock: string;
  /** Names a table, which the keyboard can scroll. */
  tableBlock: string;
  taskDone: string;
  taskOpen: string;
  /** The button that stands in for an image from another site. */
  loadImageFrom: (host: string) => string;
  /** The same, for an image on this site. */
  loadImage: string;
  /** Stands in for an image that did not load. */
  imageFailed: string;
  /** The heading of `> [!NOTE]` and its like. */
  alertTitle: (kind: AlertKind) => string;
  citation: (number: number, title: string) => string;
}

export const markdownLabels: TextLabels = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  copyCode: 'Copy code',
  codeBlock: 'Code',
  tableBlock: 'Table',
  taskDone: 'Done',
  taskOpen: 'Not done',
  loadImageFrom: (host) => `Load image from ${host}`,
  loadImage: 'Load image',
  imageFailed: 'The image did not load',
  alertTitle: (kind) => kind.charAt(0).toUpperCase() + kind.slice(1),
  citation: (number, title) => `Source ${number}: ${title}`,
};
