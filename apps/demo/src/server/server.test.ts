import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createChat } from 'toolchat';
import { inProcessTransport } from 'toolchat/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { providerServer } from '../../../../packages/server/src/loop/test-support/provider-server.js';
import { recordingsFolder } from '../../../../test/requirements.js';
import { startDemoProcess, temporaryDatabase } from '../test-support/demo-process.js';
import { NO_KEYS } from '../test-support/start-demo.js';

const recordings = recordingsFolder();
const recording = (name: string): string[] =>
  readFileSync(join(recordings!, `${name}.chunks.txt`), 'utf8')
    .trim()
    .split('\n');

test('it serves its pages and nothing else, and keeps threads and balances over a restart', async () => {
  const database = temporaryDatabase();
  const first = await startDemoProcess(database);

  for (const path of ['/', '/popup', '/custom']) {
    const policy = (await fetch(first.url + path)).headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'self'/);
    expect(policy).not.toContain('unsafe');
  }
  for (const path of ['/demo.db', '/package.json', '/src/server/tools.ts', '/assets/..%2Fpackage.json', '/assets/']) {
    expect((await fetch(first.url + path)).status, path).toBe(404);
  }
  const [renamed] = await once(get(first.url, { headers: { host: 'demo.test' } }), 'response');
  expect(renamed.resume().statusCode).toBe(403);

  const messages = [{ id: 'first', role: 'user', parts: [{ type: 'text', text: 'Send 19.99 to Sam' }] }];
  const reply = await fetch(`${first.url}/api/chat`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ id: 'thread', messages }),
  });
  const headers = { cookie: reply.headers.get('set-cookie')!.split(';')[0]! };
  await reply.text();
  await first.stop();

  const { url } = await startDemoProcess(database);
  expect(await (await fetch(`${url}/api/chat/thread`, { headers })).text()).toContain('I sent $19.99 to Sam');
  expect(await (await fetch(`${url}/api/session`, { headers })).json()).toMatchObject({ balance: 4980.01 });
  expect(await (await fetch(`${url}/api/session`)).json()).toMatchObject({ balance: 5000 });
});

describe.skipIf(!recordings)('a real model', () => {
  afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals());

  async function loadRoute(env: Record<string, string>) {
    for (const name of Object.keys(NO_KEYS)) vi.stubEnv(name, undefined);
    for (const [name, value] of Object.entries({ ...env, DATABASE_FILE: ':memory:' })) vi.stubEnv(name, value);
    vi.resetModules();
    return import('./route.js');
  }

  async function ask(env: Record<string, string>) {
    const { handler } = await loadRoute(env);
    const chat = createChat({ transport: inProcessTransport(handler) });
    await chat.sendMessage('What is the weather in San Francisco?');
    expect(chat.getState().error).toBeUndefined();
    return chat.getState().messages.at(-1)!.parts;
  }

  const weather = expect.objectContaining({
    type: 'tool-weather',
    output: expect.objectContaining({ city: 'San Francisco', celsius: expect.any(Number) }),
  });
  const text = (words: string): unknown =>
    expect.objectContaining({ type: 'text', text: expect.stringContaining(words) });

  test('ANTHROPIC_API_KEY', async () => {
    const { settings, requests } = await providerServer(
      ['anthropic/anthropic-json-other-tool.1', 'anthropic/anthropic-clear-thinking.1'].map(recording),
    );
    const parts = await ask({
      ANTHROPIC_API_KEY: 'test',
      ANTHROPIC_BASE_URL: settings.baseURL,
      MODEL: 'claude-haiku-4-5',
    });
    expect(parts).toEqual(expect.arrayContaining([weather, text('925 ÷ 5 = 185')]));
    expect(requests[0]!.model).toBe('claude-haiku-4-5');
    expect(JSON.stringify(requests[1]!.messages)).toContain('celsius');
  });

  test('OPENAI_BASE_URL', async () => {
    const answer = JSON.stringify({ choices: [{ delta: { content: 'It is mild.' }, finish_reason: 'stop' }] });
    const { settings, requests } = await providerServer([recording('openai-compatible/xai-tool-call'), [answer]]);
    const parts = await ask({ OPENAI_BASE_URL: settings.baseURL, MODEL: 'llama3.2' });
    expect(parts).toEqual(expect.arrayContaining([weather, text('It is mild.')]));
    expect(requests[0]!.model).toBe('llama3.2');
  });

  test('OPENAI_API_KEY', async () => {
    const { settings, requests } = await providerServer([recording('openai/openai-mcp-tool-approval.2')]);
    // OPENAI_BASE_URL would choose the other provider, so every request is sent to the replay here instead.
    const realFetch = fetch;
    vi.stubGlobal('fetch', (_url: string, init: RequestInit) => realFetch(settings.baseURL, init));
    expect(await ask({ OPENAI_API_KEY: 'test', MODEL: 'gpt-5-mini' })).toContainEqual(text('create the short link'));
    expect(requests[0]).toMatchObject({ model: 'gpt-5-mini', input: expect.any(Array) });
    expect(requests[0]!.tools).toContainEqual(expect.objectContaining({ name: 'transferFunds' }));
  });

  test('OPENAI_BASE_URL with no MODEL says what is missing', async () => {
    await expect(loadRoute({ OPENAI_BASE_URL: 'http://127.0.0.1/v1' })).rejects.toThrow('set MODEL');
  });
});
