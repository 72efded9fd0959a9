import { spawn } from 'node:child_process';
import { cp, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { starterFiles, type Stack } from '../../../test/guide.js';
import { listen } from '../../../test/listen.js';
import { namedExample } from '../../../test/named-example.js';
import { chromiumPath } from '../../../test/requirements.js';
import { strictProvider, type Reply } from '../../server/src/model/test-support/strict-provider.js';
import { env, repository, run } from './commands.js';
import { install } from './new-app.js';
import { end, said } from './processes.js';

const executablePath = chromiumPath();
const SQLITE_ADDON = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';

const REPLIES: Array<Reply | string> = [
  { calls: [{ name: 'findOrder', input: { order: 'A-2' } }] },
  'It has been delivered.',
  { calls: [{ name: 'confirm', input: { question: 'Look up order A-1?' } }] },
  'You said yes.',
  { calls: [{ name: 'refund', input: { order: 'A-2', amount: 320 } }] },
  'It is **refunded**.',
];

/** A starter outside the checkout, with the tarball installed and a key for a model server on loopback. */
async function newStarter(stack: Stack, modelUrl: string, moreFiles: Record<string, string> = {}): Promise<string> {
  const folder = await mkdtemp(join(inject('scratch'), 'starter-'));
  const files = { ...starterFiles(stack), ...moreFiles, '.env': `OPENAI_API_KEY=test\nOPENAI_BASE_URL=${modelUrl}\n` };
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  // SQLite can take minutes to compile, and the workspace has the same version.
  await install(folder, '--ignore-scripts', inject('tarball'));
  await cp(join(repository, 'packages/sql', SQLITE_ADDON), join(folder, SQLITE_ADDON));
  return folder;
}

async function freePort(): Promise<string> {
  const { url, close } = await listen(() => {});
  close();
  return new URL(url).port;
}

/** Runs one of the starter's scripts, until it says that it has the port. Gives the way to stop it. */
async function serve(cwd: string, port: string, ...script: string[]): Promise<() => Promise<void>> {
  // A key or an address in the environment would win over the app's .env.
  const appEnv = { ...env, OPENAI_API_KEY: undefined, OPENAI_BASE_URL: undefined, HOST: undefined, PORT: port };
  const server = spawn('npm', ['run', ...script], {
    cwd,
    env: appEnv,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => end(server));
  await said(server.stdout, new RegExp(String.raw`(?=[^]*Ready)[^]*(127\.0\.0\.1:${port})`));
  return () => end(server);
}

/** A new visitor, and what their browser has complained of. */
async function newVisitor(): Promise<{ page: Page; complaints: string[] }> {
  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (message) => {
    const isAboutIcon = message.location().url.endsWith('/favicon.ico');
    if (/warning|error/.test(message.type()) && !isAboutIcon) complaints.push(message.text());
  });
  return { page, complaints };
}

/** The guide's steps 4 to 6, up to the refund that waits for approval. */
async function askAsInTheGuide(page: Page, url: string): Promise<void> {
  async function send(text: string): Promise<void> {
    await page.getByRole('textbox', { name: 'Message' }).fill(text);
    await page.getByRole('button', { name: 'Send', exact: true }).click();
  }
  await page.goto(url);
  // The list of threads is fetched only once the page has hydrated.
  await page.getByText('No chats yet').waitFor();
  await page.getByRole('button', { name: 'Show order A-2' }).click();
  await page.locator('p', { hasText: 'It has been delivered.' }).waitFor();
  expect(await page.locator('.order').textContent()).toBe('Office chair$320Order A-2Delivered');

  await send('Check with me before you look up A-1');
  await page.getByRole('button', { name: 'Yes', exact: true }).click();
  await page.locator('p', { hasText: 'You said yes.' }).waitFor();

  await send('Refund A-2 in full');
  await page.getByRole('button', { name: 'Approve' }).waitFor();
}

describe.skipIf(!executablePath)("the guide's app, from the tarball", () => {
  test.each([
    { stack: 'Vite', firstScript: 'dev', args: [], moreFiles: {} },
    {
      stack: 'Next.js',
      // Its development server asks a registry for the newest version.
      firstScript: 'start',
      args: ['--', '--hostname', '127.0.0.1'],
      moreFiles: {
        // A server component that renders <Chat> with no wrapper.
        'app/help/page.tsx': namedExample('docs/frameworks.md', 'app/help/page.tsx'),
        // By default, a build may look for upgrades on the network.
        'next.config.js': 'export default { experimental: { agentUpgrade: false } };',
      },
    },
  ] as const)(
    'on $stack shows a card, asks a question, and keeps an approval through a restart and a reload',
    async ({ stack, firstScript, args, moreFiles }) => {
      const provider = await strictProvider('responses', { replies: REPLIES });
      const app = await newStarter(stack, provider.url, moreFiles);
      expect(await run(app, 'npm', 'run', 'build')).not.toMatch(/warning|directive|not found|\(!\)/i);
      const port = await freePort();
      const url = `http://127.0.0.1:${port}`;
      const stop = await serve(app, port, firstScript, ...args);

      const { page, complaints } = await newVisitor();
      await askAsInTheGuide(page, url);

      // The tab waits out the restart on a page with no chat, since a chat would report its lost connection.
      await page.goto(`${url}/api/chat`);
      await stop();
      await serve(app, port, 'start', ...args);
      if (stack === 'Vite') expect(await (await fetch(`${url}/approvals/a1`)).text()).toContain('<div id="root">');
      await page.goto(url);
      await page.locator('.order').waitFor();
      await page.getByRole('button', { name: 'Approve' }).click();
      await page.locator('p strong', { hasText: 'refunded' }).waitFor();

      const outputs = provider.requests.at(-1)!.blocks.filter((block) => block.includes('function_call_output'));
      expect(outputs.slice(1).map((block) => JSON.parse(block).output)).toEqual([
        'true',
        '{"order":"A-2","refunded":320}',
      ]);
      expect({ complaints, refusals: provider.refusals }).toEqual({ complaints: [], refusals: [] });
      if (stack === 'Next.js') {
        for (const path of ['/', '/help']) expect(await (await fetch(url + path)).text()).toContain('<textarea');
      }
    },
  );
});
