import { spawn } from 'node:child_process';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, inject, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../../../test/requirements.js';
import { env, run } from './commands.js';
import { newApp, pinned, TYPESCRIPT_5 } from './new-app.js';

const NEXT = 'node_modules/next/dist/bin/next';
const executablePath = chromiumPath();

async function start(cwd: string): Promise<string> {
  const args = [NEXT, 'start', '--hostname', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void server.kill('SIGKILL'));
  let log = '';
  server.stdout.on('data', (text) => (log += text));
  await expect.poll(() => log, { timeout: 60_000 }).toContain('Ready');
  return /http:\/\/127\.0\.0\.1:\d+/.exec(log)![0];
}

test.skipIf(!executablePath)(
  'a Next.js build renders <Chat> on the server, hydrates, and completes an approval',
  async () => {
    const react = pinned('react', 'react-dom', '@types/react', '@types/react-dom', '@types/node');
    const app = await newApp(inject('tarball'), 'next@16.5.3', TYPESCRIPT_5, ...react);
    await rm(join(app, 'approve.tsx'));
    await cp(join(import.meta.dirname, 'next'), app, { recursive: true });
    expect(await run(app, process.execPath, NEXT, 'build')).not.toMatch(/warning|not found/i);
    const url = await start(app);

    const html = await (await fetch(url)).text();
    expect(html).toContain('<textarea');
    expect(html).toContain('<h1>transfer</h1>');

    const browser = await chromium.launch({
      executablePath,
      args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));

    await page.goto(url, { waitUntil: 'networkidle' });
    await page.getByRole('textbox', { name: 'Message' }).fill('Send 250');
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await page.getByRole('button', { name: 'Approve' }).waitFor();
    await page.reload();
    await page.getByRole('button', { name: 'Approve' }).click();
    await page.locator('[data-state="output-available"]').first().waitFor();
    await page.locator('strong', { hasText: 'sent' }).waitFor();
    expect(complaints).toEqual([]);
  },
);
