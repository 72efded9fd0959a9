export type { LayoutCatalogue, LayoutComponent, LayoutNode, LayoutOutput, LayoutProblem } from './catalogue.js';
export { layoutComponents } from './kit/components.js';
export { layoutTool, type LayoutToolOptions } from './layout-tool.js';
