import type { BrowserContextOptions, Page } from 'playwright-core';
import type { LayoutNode } from 'toolchat/layout';
import { toNodeHandler } from 'toolchat/node';
import { listen } from '../../../../test/listen.js';
import { bundle, fileResponse, launchChromium, watchProblems } from '../../../ui/src/test-support/browser.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Layout</title>
  <link rel="stylesheet" href="/kit.css"><link rel="stylesheet" href="/host.css">
  <div id="root"></div><script type="module" src="/page.js"></script>`;
const HOST_STYLES =
  'html { color-scheme: light dark; background: Canvas } body { max-width: 46rem; margin: 1rem; font-family: Inter, system-ui }';

/** Starts Chromium, and a loopback server for a page that draws one layout under a strict Content-Security-Policy. */
export async function startLayoutPages(executablePath: string) {
  const files = (await bundle(new URL('layout-page.tsx', import.meta.url)))
    .set('/', HTML)
    .set('/host.css', HOST_STYLES);
  const site = await listen(
    toNodeHandler(async ({ url }) => fileResponse(files, new URL(url).pathname, "default-src 'self'")),
  );
  const browser = await launchChromium(executablePath);
  const problems: string[] = [];

  async function open(layout: LayoutNode, options: BrowserContextOptions = {}, data: object = {}): Promise<Page> {
    await Promise.all(browser.contexts().map((last) => last.close()));
    const page = await browser.newPage({ locale: 'en-US', ...options });
    await watchProblems(page.context(), problems);
    await page.goto(site.url);
    await page.evaluate(
      (json) => showLayout(...(JSON.parse(json) as [LayoutNode, object])),
      JSON.stringify([layout, data]),
    );
    await page.waitForSelector('.tc-layout');
    return page;
  }

  async function close(): Promise<void> {
    await browser.close();
    site.close();
  }

  return { open, close, problems };
}
