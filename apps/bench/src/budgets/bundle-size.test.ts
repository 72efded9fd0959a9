import { expect, test } from 'vitest';
import { firstLoad, IMPORTS } from './bundle-size.js';

test.each([
  { name: 'useChat', source: IMPORTS.toolchat.hook, budget: 15_000, holds: 'reduce-page' },
  { name: '<Chat>', source: IMPORTS.toolchat.chat, budget: 45_000, holds: 'markdown-stream' },
])('$name loads at most $budget gzipped bytes, with no Zod and no server code', async ({ source, budget, holds }) => {
  const { gzippedBytes, modules } = await firstLoad(source);

  expect(modules).toContainEqual(expect.stringContaining(holds));
  expect(modules.filter((id) => /\/zod\/|\/packages\/server\//.test(id))).toEqual([]);
  expect(gzippedBytes).toBeLessThanOrEqual(budget);
});
