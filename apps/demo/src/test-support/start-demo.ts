import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { toNodeHandler } from 'toolchat/node';
import { launchChromium, watchProblems } from '../../../../packages/ui/src/test-support/browser.js';
import { listen } from '../../../../test/listen.js';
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
  const [browser, { app }] = await Promise.all([launchChromium(executablePath), import('../server/app.js')]);
  const model = pace((await import('../server/model.js')).model);

  const site = await listen(toNodeHandler(app));
  const { url } = site;
  const problems: string[] = [];

  async function visit(path = '/', options: BrowserContextOptions = {}): Promise<Tab> {
    const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 800 }, ...options });
    context.setDefaultTimeout(20_000);
    await watchProblems(context, problems);
    return Tab.open(context, path);
  }

  async function closePages(): Promise<string[]> {
    model.release();
    await Promise.all(browser.contexts().map((context) => context.close()));
    return problems.splice(0);
  }

  async function close(): Promise<void> {
    await browser.close();
    await (await import('../server/route.js')).handler.close();
    await (await import('../server/team/route.js')).teamHandler.close();
    site.close();
    rmSync(folder, { recursive: true });
  }

  return { url, model, visit, closePages, close };
}
