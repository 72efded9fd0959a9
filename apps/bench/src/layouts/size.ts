import { firstLoad } from '../budgets/bundle-size.js';

/** What draws a streamed layout with an app's own components. */
export const RENDERERS = {
  toolchat: `export { createLayout } from 'toolchat/layout/react';`,
  'json-render': `
    export { defineCatalog } from '@json-render/core';
    export { defineRegistry, JSONUIProvider, Renderer, useUIStream } from '@json-render/react';
    export { schema } from '@json-render/react/schema';`,
  OpenUI: `export { createLibrary, defineComponent, Renderer } from '@openuidev/react-lang';`,
};

/** In a chat, our parser of partial JSON is there already. The peers bring theirs, so ours is counted too. */
const PARSER = `export { PartialJsonParser } from '../../../packages/core/src/message/partial-json.ts';`;

/** Gzipped bytes, without React and Zod. */
export async function rendererSize(library: keyof typeof RENDERERS): Promise<number> {
  const source = RENDERERS[library] + (library === 'toolchat' ? PARSER : '');
  return (await firstLoad(source, [/^zod(\/|$)/])).gzippedBytes;
}
