import { setTimeout } from 'node:timers/promises';
import { chromium, type CDPSession, type Page } from 'playwright-core';
import { chromiumPath } from '../../../../test/requirements.js';
import { lazily } from '../lazily.js';
import type { Setup } from '../pages/setup.js';
import type { Route } from '../routes/route.js';
import { serveSite } from './site.js';

export interface Tab {
  page: Page;
  devtools: CDPSession;
}

const ARGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];

/** On these signals Playwright would close the browser and let the run go on without it. */
const SIGNALS = { handleSIGTERM: false, handleSIGHUP: false };

/** Chromium ends with this process. */
export const browser = lazily(() => chromium.launch({ executablePath: chromiumPath(), args: ARGS, ...SIGNALS }));

interface TabOptions {
  pageName: string;
  api: Route;
  setup: Setup;
  timeoutSeconds: number;
}

/** Loads a page in a new renderer process, where nothing is compiled or cached yet. */
export async function withTab<Value>(options: TabOptions, work: (tab: Tab) => Promise<Value>): Promise<Value> {
  const site = await serveSite(options.pageName, options.api);
  const page = await (await browser()).newPage({ viewport: { width: 1280, height: 800 } });
  try {
    const devtools = await page.context().newCDPSession(page);
    await page.goto(site.url);
    await page.evaluate((json) => window.bench.prepare(JSON.parse(json) as Setup), JSON.stringify(options.setup));

    const failure = new Promise<string>((resolve) => {
      page.on('crash', () => resolve('tab crashed'));
      page.on('pageerror', ({ message }) => resolve(`page error: ${message.slice(0, 40)}`));
      void setTimeout(options.timeoutSeconds * 1000, `over ${options.timeoutSeconds} s`).then(resolve);
    });
    return await Promise.race([failure.then((reason) => Promise.reject(new Error(reason))), work({ page, devtools })]);
  } finally {
    await page.close();
    site.close();
  }
}
