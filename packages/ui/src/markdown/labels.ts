/** The strings around code, images, tables and citations. */
export interface MarkdownLabels {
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
  citation: (number: number, title: string) => string;
}

export const markdownLabels: MarkdownLabels = {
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
  citation: (number, title) => `Source ${number}: ${title}`,
};
