import { setTimeout } from 'node:timers/promises';
import { serveSite } from '../browser/site.js';
import { browser } from '../browser/tab.js';
import type { Measurement } from '../trial.js';
import { layoutStream, LIBRARIES, type Library } from './stream.js';

const SETTLE_MS = 200;

/** The main thread's CPU time while a layout streams in: script, style, layout and paint. */
export async function measureStream(library: Library, nodes: number, tokensInDelta: number): Promise<Measurement> {
  const { deltas, text } = layoutStream(library, nodes, tokensInDelta);
  const site = await serveSite(`layout-${LIBRARIES[library]}`, async () => new Response(null, { status: 404 }));
  const page = await (await browser()).newPage({ viewport: { width: 1280, height: 800 } });
  try {
    await page.goto(site.url);
    await page.evaluate((all) => window.layoutBench.load(all), deltas);
    await setTimeout(SETTLE_MS);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const cpu = async (): Promise<number> => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
    };

    const before = await cpu();
    await page.evaluate(() => window.layoutBench.play());
    await setTimeout(SETTLE_MS);
    const value = (await cpu()) - before;
    if ((await page.locator('#root').textContent()) !== text) throw new Error('did not show the layout');
    return { value };
  } finally {
    await page.close();
    site.close();
  }
}
