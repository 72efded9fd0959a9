import { expect, test } from 'vitest';
import { describeDemo } from './test-support/browser-suite.js';
import { tours } from './test-support/states.js';

const cases = Object.keys(tours).flatMap((name) => [1280, 360].map((width) => [name, width] as const));

describeDemo(
  'every state, light and dark',
  (demo) => {
    test.for(cases)(
      'axe finds nothing, and nothing overflows: %s at %i px',
      { timeout: 180_000 },
      async ([name, width]) => {
        const { path, walk } = tours[name]!;
        const tab = await demo.visit(path, { viewport: { width, height: 800 } });
        async function check(state: string): Promise<void> {
          expect.soft(await tab.violations(), state).toEqual([]);
          expect.soft(await tab.page.evaluate(() => document.documentElement.scrollWidth), state).toBe(width);
        }
        await walk(tab, check, demo);
      },
    );
  },
  /ERR_INTERNET_DISCONNECTED|status of (404|413)/,
);
