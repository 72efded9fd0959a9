import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { toNodeHandler } from 'toolchat/node';
import { build, type Rolldown } from 'vite';
import { sourceAliases } from '../../../../vite.config.js';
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

/** The fixture as an app's production build makes it, by path. */
async function bundle(): Promise<Map<string, string | Uint8Array>> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      rolldownOptions: {
        input: fileURLToPath(new URL('chat-fixture.tsx', import.meta.url)),
        output: { entryFileNames: 'page.js', assetFileNames: 'kit[extname]' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(output.map((file) => [`/${file.fileName}`, file.type === 'chunk' ? file.code : file.source]));
}

/** Starts Chromium, and a loopback server for the fixture under a strict Content-Security-Policy. */
export async function startChatPages(executablePath: string) {
  const files = await bundle();
  files.set('/axe.js', readFileSync(fileURLToPath(import.meta.resolve('axe-core'))));
  let handler: PageOptions['handler'];

  const server = createServer(
    toNodeHandler(async (request) => {
      const { pathname } = new URL(request.url);
      if (handler && pathname.startsWith('/api/')) return handler(request);
      const type = pathname === '/' ? 'text/html' : pathname.endsWith('.css') ? 'text/css' : 'text/javascript';
      const headers = { 'content-type': type, 'content-security-policy': "default-src 'self'; img-src 'self' data:" };
      return new Response(files.get(pathname) as BodyInit | undefined, { headers });
    }),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  const browser = await chromium.launch({ executablePath, args });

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
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await mount(page, scene);
    return { page, errors };
  }

  async function close(): Promise<void> {
    await browser.close();
    server.closeAllConnections();
    server.close();
  }

  return { open, close };
}

export type ChatPages = Awaited<ReturnType<typeof startChatPages>>;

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
  await page.getByRole('button', { name: 'Send', exact: true }).click();
}

/** What axe finds, as rule and element. */
export async function violations(page: Page): Promise<string[]> {
  await page.addScriptTag({ url: '/axe.js' });
  return page.evaluate(async () => {
    const { axe } = globalThis as unknown as { axe: typeof import('axe-core') };
    for (const animation of document.getAnimations()) animation.cancel();
    const results = await axe.run('#root');
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
}
