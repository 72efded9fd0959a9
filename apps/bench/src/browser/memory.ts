import { markdown, markersIn } from '../replies/content.js';
import { toolchatHandler } from '../routes/toolchat.js';
import type { Measurement } from '../trial.js';
import { withTab, type Tab } from './tab.js';
import { burst } from './workloads.js';

async function heapKilobytes({ devtools }: Tab): Promise<number> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + embedderHeapUsedSize) / 1000;
}

/** What the tab's heap, DOM included, has gained once a thread of `turns` turns has been left for a new one. */
export async function browserHeapGrowth(turns: number): Promise<Measurement> {
  const text = markdown(500);
  const api = await toolchatHandler.route(burst(text));
  const setup = { variant: 'handler' as const, history: [], isPlain: false, isFolded: false };

  return withTab({ pageName: 'toolchat', api, setup, timeoutSeconds: 240 }, async (tab) => {
    async function heapAfter(count: number): Promise<number> {
      await tab.page.evaluate(() => window.bench.open(''));
      for (let turn = 0; turn < count; turn++) {
        await tab.page.evaluate((last) => window.bench.send(last), markersIn(text).at(-1)!);
      }
      // React keeps the tree before the current one.
      for (let renders = 0; renders < 2; renders++) await tab.page.evaluate(() => window.bench.open(''));
      return heapKilobytes(tab);
    }
    const baseline = await heapAfter(turns);
    return { value: (await heapAfter(turns)) - baseline };
  });
}
