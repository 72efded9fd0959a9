'use client';

export { useLayout, type LayoutAction, type LayoutState } from './react/context.js';
export {
  createLayout,
  type LayoutActions,
  type LayoutProps,
  type LayoutViewProps,
  type LayoutViews,
} from './react/create-layout.js';
export { Layout, layoutViews } from './views/layout.js';
