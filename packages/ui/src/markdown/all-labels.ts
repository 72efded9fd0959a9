import type { diagramLabels } from './diagram.js';
import type { TextLabels } from './labels.js';
import type { tableLabels } from './table-actions.js';

/** The strings around code, images, tables, diagrams, alerts and citations. */
export type MarkdownLabels = TextLabels & typeof tableLabels & typeof diagramLabels;
