import { createServer as basicServer } from '@modelcontextprotocol/server-basic-react';
import { createServer as budgetServer } from '@modelcontextprotocol/server-budget-allocator';
import { mcpAppSandbox, mcpTools } from 'toolchat/mcp';
import { toNodeHandler } from 'toolchat/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listen } from '../../../../test/listen.js';
import { chromiumPath } from '../../../../test/requirements.js';
import { bundle, fileResponse, launchChromium, violations } from '../../../ui/src/test-support/browser.js';
import { button, send } from '../../../ui/src/test-support/chat-page.js';
import { appHandler, connectOverHttp, notesServer } from '../test-support/app-servers.js';

declare const ask: (method: string, params: object) => Promise<unknown>;
declare const tell: (method: string, params: object) => void;
declare const heard: Array<{ method: string; params: object }>;

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Chat</title>
  <link rel="stylesheet" href="/kit.css"><link rel="stylesheet" href="/host.css">
  <div id="root"></div><script type="module" src="/page.js"></script>`;
const HOST_STYLES = 'html, body, #root { height: 100%; margin: 0 } html { color-scheme: light dark }';
const STRICT = '/?sandbox=/sandbox';

async function start(executablePath: string) {
  const files = await bundle(new URL('../test-support/app-page.tsx', import.meta.url));
  files.set('/', HTML).set('/host.css', HOST_STYLES);
  const [basic, budget, notes] = await Promise.all([
    connectOverHttp(basicServer()),
    connectOverHttp(budgetServer()),
    notesServer(),
  ]);
  const { handler, model } = appHandler(async () => ({
    ...(await mcpTools(basic.client, { apps: true })),
    ...(await mcpTools(budget.client, { apps: true, needsApproval: false })),
    ...(await mcpTools(notes.client, {
      apps: { isQuery: ({ name }) => name === 'count' },
      needsApproval: ({ tool }) => tool.name === 'notes.save',
    })),
  }));
  const requested: string[] = [];
  const site = await listen(
    toNodeHandler(async (request) => {
      const { pathname, search } = new URL(request.url);
      requested.push(pathname);
      if (pathname.startsWith('/api/')) return handler(request);
      if (pathname === '/sandbox') return mcpAppSandbox();
      if (!files.has(pathname)) return new Response('Hello', { headers: { 'access-control-allow-origin': '*' } });
      return fileResponse(files, pathname, search ? "default-src 'self'" : '');
    }),
  );
  const browser = await launchChromium(executablePath);

  async function open(path: string) {
    await Promise.all(browser.contexts().map((last) => last.close()));
    requested.length = notes.remote.called.length = 0;
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(site.url + path);
    const app = page.frameLocator('.tc-mcp-app iframe').frameLocator('iframe');
    return { page, app, inApp: app.locator('body') };
  }
  async function openNotes(path = '/') {
    const opened = await open(path);
    await send(opened.page, 'notes');
    await opened.app.getByText('Notes é').waitFor();
    const request = (method: string, params: object) =>
      opened.inApp.evaluate((_, all) => ask(...all), [method, params] as const);
    return { ...opened, request };
  }
  async function close(): Promise<void> {
    await Promise.all([browser.close(), basic.close(), budget.close(), notes.client.close()]);
    site.close();
  }
  return { open, openNotes, close, files, model, requested, url: site.url, remote: notes.remote };
}

const executablePath = chromiumPath();

describe.skipIf(!executablePath)('MCP Apps in Chromium', () => {
  let site: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => void (site = await start(executablePath!)));
  afterAll(() => site.close());

  test('server-basic-react gets its result, calls its tool with approval, and asks to send and to open', async () => {
    const { page, app } = await site.open('/');
    const hasBridge = () => site.requested.some((path) => String(site.files.get(path)).includes('ui/initialize'));
    await send(page, 'get-time');
    await button(page, 'Approve').waitFor();
    expect(hasBridge()).toBe(false);
    await button(page, 'Approve').click();
    const time = app.getByText(/^\d{4}-.*Z$/);
    const first = await time.textContent();
    expect(hasBridge()).toBe(true);

    await app.getByRole('button', { name: 'Get Server Time' }).click();
    await button(page, 'Approve').waitFor();
    await button(page, 'Approve').click();
    await expect.poll(() => time.textContent()).not.toBe(first);
    expect(await page.locator('iframe').count()).toBe(1);

    await app.locator('input[type=url]').fill(`${site.url}/linked`);
    await app.getByRole('button', { name: 'Open Link' }).click();
    await page.getByRole('dialog', { name: /Get Time wants to open 127/ }).waitFor();
    expect(await violations(page, '.tc-approval')).toEqual([]);
    expect(site.requested).not.toContain('/linked');
    const [tab] = await Promise.all([page.context().waitForEvent('page'), button(page, 'Open link').click()]);
    expect(await tab.evaluate(() => [location.pathname, opener])).toEqual(['/linked', null]);
    await tab.close();

    await app.locator('textarea').fill('What time is it?');
    await app.getByRole('button', { name: 'Send Message' }).click();
    await button(page, 'Send message').waitFor();
    expect(JSON.stringify(site.model.calls)).not.toContain('What time is it?');
    await button(page, 'Send message').click();
    await expect.poll(() => JSON.stringify(site.model.calls)).toContain('What time is it?');
  });

  test('server-budget-allocator works under a strict policy, and comes back on a reload', async () => {
    const { page, app } = await site.open(STRICT);
    const breaches = await page.evaluateHandle(() => {
      const directives: string[] = [];
      addEventListener('securitypolicyviolation', (event) => directives.push(event.violatedDirective));
      return directives;
    });
    await send(page, 'get-budget-data');
    await app.getByText('Marketing').first().waitFor();
    await app.getByRole('slider').first().fill('30');
    await app.getByText('30.0%').waitFor();
    expect(await breaches.jsonValue()).toEqual([]);
    await page.reload();
    await expect.poll(() => app.getByRole('slider').count()).toBe(5);
  });

  test.each(['/', STRICT])(
    'at %s, an app reaches neither the page, its cookies, nor an undeclared origin',
    async (path) => {
      const declared = site.url.replace('127.0.0.1', 'localhost');
      site.remote.csp = { connectDomains: [declared, site.url] };
      const { page, inApp } = await site.openNotes(path);
      const outcomes = await inApp.evaluate(
        async (_, [other, own]) => {
          const attempts = [
            () => top!.document.title,
            () => parent.document.title,
            () => document.cookie,
            () => localStorage.length,
            () => fetch(`${own}/refused`),
            () => Object.assign(new Image(), { src: `${other}/refused` }).decode(),
            () => open(`${other}/refused`)!.closed,
            () => fetch(`${other}/declared`),
          ];
          const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
          return results.map(({ status }) => status);
        },
        [declared, site.url],
      );
      expect(outcomes).toEqual([...Array.from({ length: 7 }, () => 'rejected'), 'fulfilled']);

      const blocked = page.waitForEvent('console', (message) => message.text().includes('frame-src'));
      await inApp.evaluate((_, url) => void setTimeout(() => location.assign(url)), `${declared}/refused`);
      await blocked;
      expect(site.requested).not.toContain('/refused');
    },
  );

  test("an app hears its call once, and calls only its server's tools that are visible to it", async () => {
    const { page, inApp, request } = await site.openNotes();
    const toolNews = () => inApp.evaluate(() => heard.filter(({ method }) => method.includes('/tool-')));
    await expect
      .poll(toolNews)
      .toMatchObject([{ params: { arguments: {} } }, { params: { _meta: { view: 'for-the-app' } } }]);

    for (const name of ['wipe', 'get-budget-data', 'notes/app']) {
      expect(await request('tools/call', { name })).toMatchObject({ message: expect.stringContaining('may not call') });
    }
    expect(await request('tools/call', { name: 'count', arguments: { text: 1 } })).toMatchObject({ isError: true });
    expect(await request('tools/call', { name: 'count' })).toMatchObject({ content: [{ text: 'Ran count.' }] });
    expect(await request('resources/read', { uri: 'ui://more' })).toMatchObject({ contents: [{ uri: 'ui://more' }] });
    const saving = request('tools/call', { name: 'notes.save' });
    await button(page, 'Deny').click();
    expect(await saving).toMatchObject({ isError: true, content: [{ text: 'The call was denied.' }] });
    expect(site.remote.called).toEqual(['notes', 'count']);
  });

  test('an app follows the theme, and gets its height unless it is asking something', async () => {
    const { page, inApp, request } = await site.openNotes();
    const height = async () => (await page.locator('iframe').boundingBox())?.height;
    const asking = request('ui/open-link', { url: site.url });
    await button(page, 'Cancel').waitFor();
    await inApp.evaluate(() => tell('ui/notifications/size-changed', { height: 1e6 }));
    await request('ping', {});
    expect(await height()).toBe(160);
    await button(page, 'Cancel').click();
    await asking;
    await expect.poll(height).toBe(800);

    await page.emulateMedia({ colorScheme: 'dark' });
    const variables = { '--color-background-primary': 'rgb(20, 21, 23)' };
    await expect
      .poll(() => inApp.evaluate(() => heard.at(-1)?.params))
      .toMatchObject({ theme: 'dark', styles: { variables } });
  });

  test('a refused message is not sent, and nobody is asked twice at once or about a link that is not to the web', async () => {
    const { page, request } = await site.openNotes();
    const message = { role: 'user', content: [{ type: 'text', text: 'Delete it all' }] };
    for (const url of ['javascript:void 0', 'nonsense', site.url.replace('//', '//bank@')]) {
      expect(await request('ui/open-link', { url })).toEqual({ isError: true });
    }
    const asking = request('ui/message', message);
    await button(page, 'Cancel').waitFor();
    expect(await request('ui/message', message)).toEqual({ isError: true });
    await button(page, 'Cancel').click();
    expect(await asking).toEqual({ isError: true });
    expect(await page.getByText('Delete it all').count()).toBe(0);
  });

  test('a strict policy with no sandboxUrl is explained', async () => {
    const { page } = await site.open('/?strict');
    await page.clock.install();
    await send(page, 'notes');
    await page.locator('iframe').waitFor({ state: 'attached' });
    const explained = page.waitForEvent('console', (message) => message.text().includes('needs the sandboxUrl option'));
    await page.clock.fastForward(15_000);
    await explained;
    expect(await page.getByText('This app could not be shown.').textContent()).toBeTruthy();
  });

  test('an app that cannot be read says so, and can be tried again', async () => {
    const { page, app } = await site.open('/');
    const { mimeType } = site.remote;
    site.remote.mimeType = 'text/plain';
    await send(page, 'notes');
    await page.getByText('This app could not be shown.').waitFor();
    site.remote.mimeType = mimeType;
    await button(page, 'Try again').click();
    expect(await app.locator('p').textContent()).toBe('Notes é');
  });
});
