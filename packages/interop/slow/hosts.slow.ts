import { spawn, type ChildProcess } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { createChat, generateId, isToolUIPart, uploadFile, type Chat } from 'toolchat';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { databaseUrl } from '../../../test/requirements.js';
import { docx, paragraph } from '../../server/src/files/test-support/office-files.js';
import { env, run } from './commands.js';
import { newApp, pinned } from './new-app.js';
import { end, said } from './processes.js';

const PATIENCE = { timeout: 60_000, interval: 50 };
const database = databaseUrl();

interface Host {
  server: ChildProcess;
  port: Promise<string>;
}

let app: string;
beforeAll(async () => {
  const hosts = ['workerd@1.20261217.1', 'bun@1.5.0', 'esbuild@0.28.2', 'pg@8.23.1'];
  app = await newApp(inject('tarball'), ...hosts, ...pinned('zod'));
  await cp(join(import.meta.dirname, 'hosts'), app, { recursive: true });
});

const bin = (name: string): string => join(app, 'node_modules/.bin', name);

/** Bundled as Wrangler does it, which itself needs Node 22. */
async function startWorkerd(): Promise<Host> {
  const require = "import { createRequire } from 'node:module'; const require = createRequire('/');";
  const flags = [
    '--bundle',
    '--format=esm',
    '--platform=node',
    '--conditions=workerd,worker,browser',
    '--external:cloudflare:*',
  ];
  await run(app, bin('esbuild'), 'worker.js', ...flags, `--banner:js=${require}`, '--outfile=worker.bundle.js');
  const args = ['serve', 'worker.capnp', '--control-fd=3'];
  const server = spawn(bin('workerd'), args, {
    cwd: app,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  return { server, port: said(server.stdio[3] as Readable, /"port":(\d+)}/) };
}

async function startBun(DATABASE_URL = ''): Promise<Host> {
  const server = spawn(bin('bun'), ['--no-install', 'bun.js'], {
    cwd: app,
    env: { ...env, DATABASE_URL, DO_NOT_TRACK: '1' },
    detached: true,
  });
  return { server, port: said(server.stdout, /Listening on (\d+)\n/) };
}

const HOSTS = [
  { name: 'workerd with Postgres', canRun: Boolean(database), start: startWorkerd },
  { name: 'Bun with Postgres', canRun: Boolean(database), start: () => startBun(database) },
  { name: 'Bun with bun:sqlite', canRun: true, start: () => startBun() },
];

const lastText = (chat: Chat): string | undefined =>
  chat
    .getState()
    .messages.at(-1)
    ?.parts.findLast((part) => part.type === 'text')?.text;
const lastCall = (chat: Chat) => chat.getState().messages.at(-1)?.parts.findLast(isToolUIPart);

describe.for(HOSTS.filter(({ canRun }) => canRun))('the handler on $name', ({ start }) => {
  const headers = { 'x-user': generateId() };
  let host: Host;
  let api: string;
  let log = '';

  beforeAll(async () => {
    host = await start();
    for (const stream of [host.server.stdout, host.server.stderr]) stream!.on('data', (text) => (log += text));
    api = `http://127.0.0.1:${await host.port}/api/chat`;
  });
  afterAll(() => end(host.server));

  /** A second tab on a thread, which shares nothing with the first. */
  async function reopen(chat: Chat) {
    const other = createChat({ api, headers, id: chat.getState().id });
    const close = other.subscribe(() => {});
    await expect.poll(() => other.getState().messages.length, PATIENCE).toBeGreaterThan(1);
    return { ...other, close };
  }

  test('answers requests one after another, and at once', async () => {
    async function talk(name: string): Promise<void> {
      const chat = createChat({ api, headers });
      for (const text of [`${name} one`, `${name} two`]) {
        await chat.sendMessage(text);
        expect([lastText(chat), chat.getState().error]).toEqual([`Heard: ${text}`, undefined]);
      }
    }
    await talk('first');
    await Promise.all(['a', 'b', 'c', 'd'].map(talk));
  });

  test('takes an approval from another tab', async () => {
    const chat = createChat({ api, headers });
    await chat.sendMessage('transfer {"amount":250}');
    const other = await reopen(chat);
    await other.addToolApprovalResponse({ id: lastCall(other)!.approval!.id, approved: true });
    await expect.poll(() => lastText(other), PATIENCE).toBe('Result: {"sent":250}');
    other.close();
  });

  test('lets another tab stop a run', async () => {
    const chat = createChat({ api, headers });
    const reply = chat.sendMessage('wait {"ms":600000}');
    await expect.poll(() => lastCall(chat)?.state, PATIENCE).toBe('input-available');
    const other = await reopen(chat);
    await other.stop();
    await reply;
    expect(chat.getState().messages.at(-1)?.info?.end).toBe('stopped');
    other.close();
  });

  const post = (id: string, text: string, signal?: AbortSignal): Promise<Response> => {
    const messages = [{ id: generateId(), role: 'user', parts: [{ type: 'text', text }] }];
    return fetch(api, {
      method: 'POST',
      headers,
      signal,
      body: JSON.stringify({ id, trigger: 'submit-message', messages }),
    });
  };

  test('finishes a run whose reader has left', async () => {
    const leaving = new AbortController();
    await post('left', 'wait {"ms":1000}', leaving.signal);
    leaving.abort();
    await expect
      .poll(async () => (await fetch(`${api}/left`, { headers })).text(), PATIENCE)
      .toContain('Result: \\"done');
  });

  test('keeps a stream open from one heartbeat to the next', async () => {
    expect(await (await post('quiet', 'wait {"ms":13000}')).text()).toContain('"finish"');
  });

  test('reads a Word file', async () => {
    const chat = createChat({ api, headers });
    await chat.sendMessage({ files: [await uploadFile(chat, new File([docx(paragraph('Dear Zoë'))], 'a.docx'))] });
    expect(lastText(chat)).toContain('Dear Zoë');
  });

  test.runIf(start === startWorkerd)('leaves no connection open once its requests have ended', async () => {
    const sql =
      "select count(*) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()";
    await expect.poll(() => run(app, 'psql', database!, '--no-psqlrc', '-At', '-c', sql), PATIENCE).toBe('0\n');
  });

  test('has logged no error', () => {
    expect(log.replace(/Listening on \d+\n/, '')).toBe('');
  });

  test.runIf(start === startWorkerd).each(['pool', 'handler'])(
    'says at once that a %s cannot serve two requests',
    async (shared) => {
      const list = async (): Promise<number> =>
        (await fetch(api, { headers: { ...headers, 'x-share': shared } })).status;
      log = '';
      expect([await list(), await list(), await list()]).toEqual([200, 500, 500]);
      await expect.poll(() => log, PATIENCE).toContain('Make the pool and the handler inside `fetch`');
    },
  );
});
