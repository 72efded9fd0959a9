// Runs the example of docs/long-jobs.md as it is written: its handler in this process, and its worker in another.
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Pool } from 'pg';
import type PgBoss from 'pg-boss';
import { generateId, getToolCallInfo, isToolUIPart } from 'toolchat';
import type { ChatHandler } from 'toolchat/server';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { namedExample } from '../../../test/named-example.js';
import { databaseUrl } from '../../../test/requirements.js';
import { kill, scriptCommand } from './test-support/child.js';
import './test-support/long-job-globals.js';

const serverUrl = databaseUrl();
const PATIENCE = { timeout: 50_000, interval: 100 };

describe.skipIf(!serverUrl)("the manual's long job, on pg-boss", () => {
  const name = `long_job_${generateId().replace(/\W/g, '').toLowerCase()}`;
  const admin = new Pool({ connectionString: serverUrl });
  const exported: Array<{ year: number; month: number }> = [];
  let app: { handler: ChatHandler; boss: PgBoss; pool: Pool };
  let worker: ChildProcess;
  let folder: string;

  beforeAll(async () => {
    await admin.query(`create database ${name}`);
    vi.stubEnv('DATABASE_URL', Object.assign(new URL(serverUrl!), { pathname: name }).href);
    // Inside the package, so that the example finds its dependencies.
    folder = mkdtempSync(join(import.meta.dirname, '../.example-'));
    for (const file of ['handler.ts', 'worker.ts']) {
      writeFileSync(join(folder, file), namedExample('docs/long-jobs.md', file));
    }
    app = await import(join(folder, 'handler.ts'));

    const { path: globals, execArgv, ...options } = scriptCommand('long-job-globals.ts');
    worker = fork(join(folder, 'worker.ts'), {
      ...options,
      execArgv: [...execArgv, '--import', globals],
      silent: true,
    });
    worker.on('message', (month) => exported.push(month as (typeof exported)[number]));
  });

  afterAll(async () => {
    rmSync(folder, { recursive: true });
    await kill(worker);
    await app.boss.stop();
    await app.handler.close();
    await app.pool.end();
    await admin.query(`drop database ${name}`);
    await admin.end();
    vi.unstubAllEnvs();
  });

  async function ask(year: number) {
    const thread = { user: 'person', threadId: `t${year}` };
    await app.handler.threads.send({ ...thread, text: String(year) });
    const parts = async () => (await app.handler.threads.get(thread)).messages.at(-1)!.parts;
    return {
      call: async () => (await parts()).find(isToolUIPart)!,
      text: async () => (await parts()).find((part) => part.type === 'text')?.text,
    };
  }

  const monthsOf = (wanted: number): number => exported.filter(({ year }) => year === wanted).length;

  test('the worker reports progress and the result, and writes the reply', async () => {
    const { call, text } = await ask(2024);
    await expect.poll(() => monthsOf(2024), PATIENCE).toBe(3);
    expect(await call()).toMatchObject({ preliminary: true, output: { rows: 200 } });
    worker.send('go on');
    await expect.poll(text, PATIENCE).toBe(`Process ${worker.pid} read {"rows":1200}`);
  });

  test('a job that fails ends its call, without the text of its error', async () => {
    const { text } = await ask(1999);
    await expect.poll(text, PATIENCE).toBe(`Process ${worker.pid} read "The export failed."`);
  });

  test('Stop ends the job at its next report, and the worker ends on SIGTERM', async () => {
    const { call } = await ask(2025);
    await expect.poll(() => monthsOf(2025), PATIENCE).toBe(3);
    const url = `http://localhost/api/chat/t2025/calls/${(await call()).toolCallId}/cancel`;
    expect((await app.handler(new Request(url, { method: 'POST' }))).status).toBe(200);
    worker.send('go on');
    await expect.poll(() => app.boss.getQueueSize('export', { before: 'completed' }), PATIENCE).toBe(0);
    expect([monthsOf(2025), getToolCallInfo(await call()).outcome]).toEqual([3, 'unknown']);

    worker.kill('SIGTERM');
    expect(await once(worker, 'exit')).toEqual([0, null]);
  });
});
