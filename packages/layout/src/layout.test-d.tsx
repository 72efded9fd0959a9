import type { InferUITools, UIMessage } from 'toolchat';
import { layoutComponents, layoutTool } from 'toolchat/layout';
import { createLayout, Layout, layoutViews } from 'toolchat/layout/react';
import type { ChatTools } from 'toolchat/react';
import { z } from 'zod';

const components = {
  ...layoutComponents,
  Product: { description: 'A product.', props: z.object({ sku: z.string(), stars: z.number().optional() }) },
  Panel: { description: 'A panel.', props: z.object({}), children: true },
};
const tools = { show: layoutTool({ components }) };
const views = { ...layoutViews, Product: (_props: { sku: string }) => null, Panel: () => null };

export const typed: ChatTools<UIMessage<never, never, InferUITools<typeof tools>>> = {
  show: { render: createLayout({ components, views }) },
};
export const untyped: ChatTools = { show: { render: Layout } };

createLayout({
  components,
  views: { ...views, Product: ({ sku }) => sku.toUpperCase(), Panel: ({ children }) => children },
});

// @ts-expect-error Product and Panel have no view.
createLayout({ components, views: layoutViews });
// @ts-expect-error `sku` is a string.
createLayout({ components, views: { ...views, Product: (_props: { sku: number }) => null } });
// @ts-expect-error `stars` may be missing.
createLayout({ components, views: { ...views, Product: (_props: { stars: number }) => null } });
// @ts-expect-error The kit's Badge gives no `colour`.
createLayout({ components, views: { ...views, Badge: (_props: { colour: string }) => null } });
