// The one entry, `#ui`, through which the other packages import this one. It is not public.
export { useModal } from './dialog.js';
export { lazyModule } from './lazy-module.js';
export { Markdown } from './markdown/markdown.js';
export { usePaging } from './paging.js';
export { useLabels, useLocale } from './settings.js';
export { Warning } from './tools/answer-notes.js';
export { AnswerButton, Button } from './tools/controls.js';
export { Fields } from './tools/fields.js';
export { humanize, toolLabels } from './tools/labels.js';
export { layoutLabels, type LayoutLabels } from './tools/layout-labels.js';
export { mcpAppLabels } from './tools/mcp-app-labels.js';
export { reveal } from './tools/revealed.js';
export { CROSS, iconButton, NEXT, PREVIOUS } from './chat/icon.js';
export { CopyButton } from './markdown/copy-button.js';
export { inspectorLabels } from './tools/inspector-labels.js';
export { LongText } from './tools/json/long-text.js';
