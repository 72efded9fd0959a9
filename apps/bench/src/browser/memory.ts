import { markdown, markersIn } from '../replies/content.js';
import { toolchatHandler } from '../routes/toolchat.js';
import { withTab, type Tab } from './tab.js';
import { burst } from './workloads.js';

/** In kilobytes. `browser` is the DOM, with the caches of layout and of DevTools. */
export interface TabHeap {
  script: number;
  browser: number;
}

/** A turn costs more in a long thread, and the heap is read only once the thread has been left. */
const TURNS_PER_THREAD = 100;
/** Several times what a turn takes. */
const SECONDS_PER_TURN = 0.5;

async function heapOf({ devtools }: Tab): Promise<TabHeap> {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
  return { script: usedSize / 1000, browser: embedderHeapUsedSize / 1000 };
}

/** The tab's heap after each round of `turns` turns, with a new thread open. */
export async function browserHeaps(rounds: number, turns: number): Promise<TabHeap[]> {
  const text = markdown(500);
  const api = await toolchatHandler.route(burst(text));
  const setup = { variant: 'handler' as const, history: [], isPlain: false, isFolded: false };
  const timeoutSeconds = rounds * turns * SECONDS_PER_TURN;

  return withTab({ pageName: 'toolchat', api, setup, timeoutSeconds }, async (tab) => {
    const heaps: TabHeap[] = [];
    while (heaps.length < rounds) {
      for (let turn = 0; turn < turns; turn++) {
        if (turn % TURNS_PER_THREAD === 0) await tab.page.evaluate(() => window.bench.open(''));
        await tab.page.evaluate((last) => window.bench.send(last), markersIn(text).at(-1)!);
      }
      // React keeps the tree before the current one.
      for (let renders = 0; renders < 2; renders++) await tab.page.evaluate(() => window.bench.open(''));
      heaps.push(await heapOf(tab));
      console.error(`${heaps.length * turns} turns in the browser: ${JSON.stringify(heaps.at(-1))}`);
    }
    return heaps;
  });
}
