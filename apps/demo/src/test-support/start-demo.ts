import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type BrowserContext, type BrowserContextOptions } from 'playwright-core';
import { toNodeHandler } from 'toolchat/node';
import { Tab } from './tab.js';
import { pace, type Pacer } from './pacer.js';

export const NO_KEYS = { OPENAI_API_KEY: '', ANTHROPIC_API_KEY: '', OPENAI_BASE_URL: '', MODEL: '' };

export interface Demo {
  url: string;
  model: Pacer;
  /** Opens a page as a new visitor. */
  visit: (path?: string, options?: BrowserContextOptions) => Promise<Tab>;
  /** Closes every page, and gives their console errors and breaches of the Content-Security-Policy. */
  closePages: () => Promise<string[]>;
  close: () => Promise<void>;
}

/** Runs the demo's own server in this process, on a new database, beside Chromium. */
export async function startDemo(executablePath: string): Promise<Demo> {
  const folder = mkdtempSync(join(tmpdir(), 'toolchat-demo-'));
  Object.assign(process.env, NO_KEYS, { NODE_ENV: 'production', DATABASE_FILE: join(folder, 'demo.db') });
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking'];
  const [browser, { app }] = await Promise.all([chromium.launch({ executablePath, args }), import('../server/app.js')]);
  const model = pace((await import('../server/model.js')).model);

  const server = createServer(toNodeHandler(app));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const problems: string[] = [];

  async function visit(path = '/', options: BrowserContextOptions = {}): Promise<Tab> {
    const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 800 }, ...options });
    await watch(context, problems);
    return Tab.open(context, path);
  }

  async function closePages(): Promise<string[]> {
    model.release();
    await Promise.all(browser.contexts().map((context) => context.close()));
    return problems.splice(0);
  }

  async function close(): Promise<void> {
    await browser.close();
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }

  return { url, model, visit, closePages, close };
}

async function watch(context: BrowserContext, problems: string[]): Promise<void> {
  context.setDefaultTimeout(20_000);
  context.on('weberror', (event) => problems.push(event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  // A breach that the page catches, such as a trial of `eval`, is not logged by itself.
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective, event.blockedURI));
  });
}
