import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string): string => fileURLToPath(new URL(`packages/${path}`, import.meta.url));

/** Points each entry at its source, so that tests and apps need no build. */
export const sourceAliases = [
  { find: /^#(core|react|server|ui)$/, replacement: source('$1/src/internal.ts') },
  { find: /^toolchat$/, replacement: source('core/src/index.ts') },
  { find: /^toolchat\/node$/, replacement: source('server/src/node.ts') },
  { find: /^toolchat\/(layout|mcp)\/react$/, replacement: source('$1/src/react.ts') },
  { find: /^toolchat\/(ui|inspector|layout)\.css$/, replacement: source('$1/src/styles/index.css') },
  { find: /^toolchat\/([a-z-]+)$/, replacement: source('$1/src/index.ts') },
];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ['{packages,apps,test}/**/*.test.{ts,tsx}'],
    reporters: ['default', './test/totals-reporter.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000, interval: 10 } },
  },
});
