import { markdown, markersIn } from '../replies/content.js';
import { toolchatHandler } from '../routes/toolchat.js';
import { withTab, type Tab } from './tab.js';
import { burst } from './workloads.js';

/** In kilobytes. `browser` is the DOM, with the caches of layout and of DevTools. */
export interface TabHeap {
  script: number;
  browser: number;
}

async function heapOf({ devtools }: Tab): Promise<TabHeap> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  return { script: usedSize / 1000, browser: embedderHeapUsedSize / 1000 };
}

/** The tab's heap each time that a thread of `turns` turns has been left for a new one. */
export async function browserHeaps(rounds: number, turns: number): Promise<TabHeap[]> {
  const text = markdown(500);
  const api = await toolchatHandler.route(burst(text));
  const setup = { variant: 'handler' as const, history: [], isPlain: false, isFolded: false };

  return withTab({ pageName: 'toolchat', api, setup, timeoutSeconds: 900 }, async (tab) => {
    const heaps: TabHeap[] = [];
    while (heaps.length < rounds) {
      await tab.page.evaluate(() => window.bench.open(''));
      for (let turn = 0; turn < turns; turn++) {
        await tab.page.evaluate((last) => window.bench.send(last), markersIn(text).at(-1)!);
      }
      // React keeps the tree before the current one.
      for (let renders = 0; renders < 2; renders++) await tab.page.evaluate(() => window.bench.open(''));
      heaps.push(await heapOf(tab));
    }
    return heaps;
  });
}
