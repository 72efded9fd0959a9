// The one entry, `#ui`, through which the other packages import this one. It is not public.
export { Markdown } from './markdown/markdown.js';
export { useLabels, useLocale } from './settings.js';
export { Fields } from './tools/fields.js';
export { humanize } from './tools/labels.js';
export { layoutLabels, type LayoutLabels } from './tools/layout-labels.js';
export { reveal } from './tools/revealed.js';
