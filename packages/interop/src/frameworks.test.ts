import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import compression from 'compression';
import express from 'express';
import { Hono } from 'hono';
import { createChat } from 'toolchat';
import { toNodeHandler } from 'toolchat/node';
import { anonymous, type ChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import type { Script } from 'toolchat/testing';
import { createServer as createVite } from 'vite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../test/listen.js';
import { bank, calls, decide, gate, statesOf, textsOf, transfer } from '../../core/src/test-support/bank.js';

const PATH = '/api/chat';

const hosts: Record<string, (handler: ChatHandler) => RequestListener | Promise<RequestListener>> = {
  'node:http': toNodeHandler,
  Hono(handler) {
    const app = new Hono().all(`${PATH}/*`, (context) => handler(context.req.raw));
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
  Express: (handler) => express().use(PATH, toNodeHandler(handler)),
  'Express with json()': (handler) =>
    express()
      .use(express.json({ limit: '1mb' }))
      .use(PATH, toNodeHandler(handler)),
  'Express with raw()': (handler) =>
    express()
      .use(express.raw({ type: '*/*', limit: '1mb' }))
      .use(PATH, toNodeHandler(handler)),
  'Express with compression, in a router': (handler) =>
    express()
      .use(compression({ threshold: 0 }))
      .use('/api', express.Router().use('/chat', toNodeHandler(handler))),
  async Vite(handler) {
    const vite = await createVite({
      configFile: false,
      server: { middlewareMode: true, ws: false, watch: null },
      optimizeDeps: { noDiscovery: true },
      plugins: [
        { name: 'chat', configureServer: (server) => void server.middlewares.use(PATH, toNodeHandler(handler)) },
      ],
    });
    onTestFinished(() => vite.close());
    return vite.middlewares;
  },
};

describe.each(Object.entries(hosts))('on %s', (_name, mount) => {
  async function serve(script: Script, options?: Partial<ChatHandlerOptions>) {
    const app = bank(script, options);
    const streams = { cancelled: 0 };
    const site = await listen(
      await mount(async (request) => {
        const response = await app.handler(request);
        if (!response.headers.get('content-type')?.includes('event-stream')) return response;
        const { readable, writable } = new TransformStream();
        response.body?.pipeTo(writable).catch(() => streams.cancelled++);
        return new Response(readable, response);
      }),
    );
    onTestFinished(site.close);

    const api = site.url + PATH;
    const post = (text: string, init?: RequestInit): Promise<Response> => {
      const body = JSON.stringify({
        id: 't1',
        messages: [{ id: 'u1', role: 'user', parts: [{ type: 'text', text }] }],
      });
      return fetch(api, { method: 'POST', headers: { 'content-type': 'application/json' }, body, ...init });
    };
    return { app, api, post, streams };
  }

  test('an approval completes, and every method reaches the thread', async () => {
    const { app, api } = await serve([calls(transfer()), 'Paid €250.']);
    const chat = createChat({ api, id: 't1' });
    await chat.sendMessage('Pay €250 🙂');
    await decide(chat, true);
    expect(textsOf(chat)).toEqual(['Pay €250 🙂', 'Paid €250.']);
    expect(app.transfers).toEqual([250]);

    const headers = { 'content-type': 'application/json' };
    await fetch(`${api}/t1`, { method: 'PATCH', headers, body: '{"title":"Rent"}' });
    expect(await (await fetch(`${api}?limit=1`)).json()).toMatchObject({ threads: [{ title: 'Rent' }] });
    expect((await fetch(`${api}/t1`, { method: 'DELETE' })).ok).toBe(true);
    expect((await fetch(`${api}/t1`)).status).toBe(404);
  });

  test('events arrive while the reply is running, and Stop signals its tool', async () => {
    const { app, api } = await serve([{ text: 'Paying.', toolCalls: [transfer(5)] }]);
    const stopped = gate();
    app.duringTransfer = (signal) => (signal.addEventListener('abort', () => stopped.open()), stopped.opened);
    const chat = createChat({ api });
    void chat.sendMessage('Pay');
    await expect
      .poll(() => [textsOf(chat), statesOf(chat), app.transfers])
      .toEqual([['Pay', 'Paying.'], ['input-available'], [5]]);
    await Promise.all([chat.stop(), stopped.opened]);
    expect(chat.getState().status).toBe('ready');
  });

  test('a reader who leaves is let go, the run goes on, and headers come before any event', async () => {
    const reply = gate<string>();
    const { api, post, streams } = await serve(() => reply.opened);
    const reader = (await post('Hi')).body!.pipeThrough(new TextDecoderStream()).getReader();
    const [, lastId] = [...(await reader.read()).value!.matchAll(/^id: (.*)$/gm)].at(-1)!;
    await reader.cancel();
    await expect.poll(() => streams.cancelled).toBe(1);

    const resumed = await fetch(`${api}/t1/stream`, {
      headers: { 'last-event-id': lastId! },
      signal: AbortSignal.timeout(10_000),
    });
    reply.open('Here');
    expect(await resumed.text()).toContain('"delta":"Here"');
  });

  test('a body over the limit is refused in words, and the anonymous cookie gets through', async () => {
    const { post } = await serve(['Hello'], { limits: { bodyBytes: 1000 }, user: anonymous() });
    // Several times, so that a connection is used again.
    for (let round = 0; round < 4; round++) {
      const refused = await post('x'.repeat(500_000));
      expect([refused.status, await refused.json()]).toMatchObject([413, { code: 'too_large' }]);
    }
    const accepted = await post('Hi');
    expect(accepted.headers.getSetCookie()).toEqual([expect.stringContaining('HttpOnly')]);
    await accepted.text();
  });
});
