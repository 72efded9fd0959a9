import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { toNodeHandler } from 'toolchat/node';
import { afterAll, beforeAll, describe } from 'vitest';
import { listen } from '../../../../test/listen.js';
import { chromiumPath } from '../../../../test/requirements.js';
import { bundle, fileResponse, launchChromium, watchProblems } from './browser.js';
import type { Scene } from './chat-fixture.js';

export interface PageOptions extends BrowserContextOptions {
  /** The host page's stylesheets that load before and after the kit's. */
  before?: string;
  after?: string;
  body?: string;
  dir?: 'rtl';
  handler?: (request: Request) => Promise<Response>;
}

export interface ChatPage {
  page: Page;
  /** Console errors, which include each breach of the Content-Security-Policy. */
  errors: string[];
}

const FILLED_PAGE = 'html, body, #root { height: 100%; margin: 0 } html { color-scheme: light dark }';
const POLICY = "default-src 'self'; img-src 'self' data:";

/** Starts Chromium, and a loopback server for the fixture under a strict Content-Security-Policy. */
async function startChatPages(executablePath: string) {
  const files = await bundle(new URL('chat-fixture.tsx', import.meta.url));
  let handler: PageOptions['handler'];

  const site = await listen(
    toNodeHandler(async (request) => {
      const { pathname } = new URL(request.url);
      return handler && pathname.startsWith('/api/') ? handler(request) : fileResponse(files, pathname, POLICY);
    }),
  );
  const browser = await launchChromium(executablePath);

  /** Opens the page, in place of the last one. */
  async function open(scene: Scene, options: PageOptions = {}): Promise<ChatPage> {
    const { before = FILLED_PAGE, after = '', body = '<div id="root"></div>', dir = 'ltr', ...context } = options;
    await Promise.all(browser.contexts().map((last) => last.close()));
    handler = options.handler;
    const links = ['before', 'kit', 'after'].map((name) => `<link rel="stylesheet" href="/${name}.css">`).join('');
    const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Chat</title>${links}`;
    files.set(
      '/',
      `<!doctype html><html lang="en" dir="${dir}">${head}${body}<script type="module" src="/page.js"></script>`,
    );
    files.set('/before.css', before).set('/after.css', after);

    const page = await browser.newPage({ viewport: { width: 900, height: 600 }, ...context });
    const errors: string[] = [];
    await watchProblems(page.context(), errors);
    await page.goto(site.url);
    await mount(page, scene);
    return { page, errors };
  }

  async function close(): Promise<void> {
    await browser.close();
    site.close();
  }

  return { open, close };
}

export type ChatPages = Awaited<ReturnType<typeof startChatPages>>;

/** Tests that share one Chromium and one build of the fixture. */
export function describeInChromium(name: string, defineTests: (pages: ChatPages) => void): void {
  const executablePath = chromiumPath();
  describe.skipIf(!executablePath)(name, () => {
    const pages = {} as ChatPages;
    beforeAll(async () => void Object.assign(pages, await startChatPages(executablePath!)));
    afterAll(() => pages.close());
    defineTests(pages);
  });
}

export async function mount(page: Page, scene: Scene): Promise<void> {
  await page.evaluate((props) => fixture.mount(props as Scene), scene as object);
  await page.waitForSelector('.tc');
}

/** Waits until scrolling, resizing and React have had their turn. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}

export async function send(page: Page, text: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await button(page, 'Send').click();
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
