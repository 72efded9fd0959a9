import { tool } from 'toolchat';
import { createChatHandler, importThread, memoryStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, expect, expectTypeOf, test, vi } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, gate, transfer, userMessage } from '../../../core/src/test-support/bank.js';
import {
  approveLast,
  ended,
  pageOf,
  request,
  say,
  storedCalls,
  textOf,
  THREAD,
  untilTexts,
} from './test-support/commands.js';

afterEach(() => void vi.useRealTimers());

const echo = ({ lastUserText }: { lastUserText: string }): string => `Re: ${lastUserText}`;
const DAY_MS = 24 * 60 * 60 * 1000;

test('a session reaches every option, tool and callback, and the model and usage stay on the server', async () => {
  const seen: Record<string, unknown> = {};
  const handler = createChatHandler({
    user: () => ({ id: 'owner', org: 'acme' }),
    store: memoryStore(),
    model: scriptedModel([calls(call('look')), 'Done.']),
    tools: ({ session }) => {
      expectTypeOf(session.org).toBeString();
      return { look: tool({ inputSchema: z.object({}), execute: (_input, options) => void (seen.tool = options) }) };
    },
    prepareStep: (step) => void (seen.prepareStep = step),
    onStepFinish: (step) => (seen.onStepFinish = step),
    onFinish: (event) => (seen.onFinish = event),
    messageMetadata: ({ session }) => ({ org: session.org }),
  });
  await ended(say(handler, 'Go'));

  const stored = (await handler.threads.get(THREAD)).messages[1]!;
  const origin = expect.objectContaining({ ...THREAD, session: { id: 'owner', org: 'acme' }, messageId: stored.id });
  expect(seen).toEqual({ tool: origin, prepareStep: origin, onStepFinish: origin, onFinish: origin });
  expect(stored.info).toMatchObject({
    model: { provider: 'toolchat.scripted' },
    usage: { totalTokens: expect.any(Number) },
  });
  expect((await pageOf(handler)).messages[1]).toMatchObject({ metadata: { org: 'acme' } });
  expect((await pageOf(handler)).messages[1]!.info).toEqual({ createdAt: expect.any(Number) });
});

test('a turn keeps the body that it began with, and gets the freshest session', async () => {
  const told: unknown[] = [];
  let plan = 'free';
  const app = bank([calls(transfer()), 'Done.', 'Next.'], {
    user: () => ({ id: 'owner', name: plan }),
    instructions: ({ body, session }) => void told.push([body.rows, session.name]),
  });
  await ended(say(app.handler, 'Refund', { rows: [1] }));
  plan = 'pro';
  await ended(approveLast(app.handler, { rows: [1, 2, 3] }));
  await ended(say(app.handler, 'Next', { rows: [4] }));
  expect(told).toEqual([
    [[1], 'free'],
    [[1], 'pro'],
    [[4], 'pro'],
  ]);
});

test('send makes the thread, resolves with the reply, and is carried out once for an id', async () => {
  const { handler, model } = bank(echo);
  const first = await handler.threads.send({ ...THREAD, id: 'job-1', text: 'One' });
  await handler.threads.send({ ...THREAD, parts: [{ type: 'text', text: 'Two' }] });
  const again = await handler.threads.send({ ...THREAD, id: 'job-1', text: 'One' });
  expect([textOf(first), again.id, model.calls.length]).toEqual(['Re: One', first.id, 2]);
  expect(await handler.threads.list()).toMatchObject({
    threads: [{ user: 'owner', id: 't1', title: 'One', status: 'idle' }],
  });
  expect([await handler.threads.delete(THREAD), await handler.threads.delete(THREAD)]).toEqual([true, false]);
  await expect(handler.threads.get(THREAD)).rejects.toMatchObject({ code: 'not_found' });
});

test('send and post wait their turn behind a running reply', async () => {
  const first = gate<string>();
  const { handler } = bank((context) => (context.callIndex === 0 ? first.opened : echo(context)));
  await say(handler, 'One');
  await handler.threads.post({ ...THREAD, text: 'Your export is ready.' });
  const reply = handler.threads.send({ ...THREAD, text: 'Two' });
  await expect.poll(async () => (await pageOf(handler)).queue.map(textOf)).toEqual(['Two']);
  first.open('Re: One');
  expect(textOf(await reply)).toBe('Re: Two');
  await untilTexts(handler, ['One', 'Re: One', 'Your export is ready.', 'Two', 'Re: Two']);
});

test('a post voids nothing: the approval before it still runs, and the assistant then says so', async () => {
  const app = bank([calls(transfer()), 'Sent.']);
  await ended(say(app.handler, 'Send'));
  await app.handler.threads.post({ ...THREAD, text: 'By the way.' });
  expect((await app.handler.threads.get(THREAD)).status).toBe('waiting');
  await ended(approveLast(app.handler));
  await untilTexts(app.handler, ['Send', '', 'By the way.', 'Sent.']);
  expect([app.transfers, (await storedCalls(app.handler))[0]!.output]).toEqual([[250], { sent: 250 }]);
  expect(JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1))).toMatch(/"user".*transfer/);
});

test.each([
  [{ user: '', threadId: 't1', text: 'Hi' }, /`user` must be an id/],
  [{ user: 'owner', threadId: 'a/b', text: 'Hi' }, /threadId must be/],
  [{ ...THREAD, text: ' ' }, /empty/],
  [{ ...THREAD, parts: [{ type: 'tool-transfer' }] }, /tool-transfer/],
])('the message %j is refused with its cause', async (message, cause) => {
  const { handler } = bank(echo);
  await expect(handler.threads.send(message as never)).rejects.toThrow(cause);
  await expect(handler.threads.post(message as never)).rejects.toThrow(cause);
  expect((await handler.threads.list()).threads).toEqual([]);
});

test("everyone's threads can be paged, even those with the same id and time", async () => {
  const { handler, store } = bank([]);
  for (const user of ['a', 'b:1', 'c']) {
    await importThread(store, { user, id: 't1', updatedAt: 5, messages: [userMessage('Hi')] });
  }
  const first = await handler.threads.list({ limit: 2 });
  const rest = await handler.threads.list({ limit: 2, cursor: first.cursor });
  expect([...first.threads, ...rest.threads].map(({ user }) => user)).toEqual(['c', 'b:1', 'a']);
});

test('a user can be exported whole, and deleted whole', async () => {
  const app = bank((context) => (context.lastUserText === 'Send' ? calls(transfer()) : echo(context)));
  const { handler } = app;
  const file = await (await app.http('POST', '/t1/files?filename=a.txt', 'Notes')).json();
  await handler.threads.send({ ...THREAD, parts: [file, { type: 'text', text: 'Read' }] });
  await handler.threads.send({ ...THREAD, text: 'Send' });
  await handler.threads.send({ user: 'other', threadId: 't1', text: 'Send' });

  expect(await handler.exportUser('owner')).toMatchObject({
    threads: [{ messages: { length: 4 }, files: [{ filename: 'a.txt' }] }],
    approvals: [{ toolName: 'transfer', status: 'pending' }],
  });
  await handler.deleteUser('owner');
  expect(await handler.exportUser('owner')).toEqual({ threads: [], approvals: [] });
  expect([
    (await app.http('GET', file.url.replace('/api/chat', ''))).status,
    (await handler.approvals.list()).approvals.length,
  ]).toEqual([404, 1]);
});

test('a sweep deletes idle threads and old records under retention, and uploads that were never sent', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const app = bank((context) => (context.lastUserText === 'Send' ? calls(transfer()) : 'Fine.'), {
    retention: { days: 30 },
  });
  const { handler } = app;
  const upload = async (id: string) => (await app.http('POST', `/${id}/files?filename=a.txt`, 'Notes')).json();
  const statusOf = async ({ url }: { url: string }, method = 'GET') =>
    (await app.http(method, url.replace('/api/chat', ''))).status;
  const [sent, unsent, removed] = [await upload('new'), await upload('never'), await upload('never')];
  await handler.threads.send({ ...THREAD, text: 'Send' });
  vi.setSystemTime(Date.now() + 20 * DAY_MS);
  await handler.threads.send({ ...THREAD, threadId: 'new', parts: [sent] });
  expect([await statusOf(removed, 'DELETE'), await statusOf(sent, 'DELETE')]).toEqual([204, 404]);

  vi.setSystemTime(Date.now() + 20 * DAY_MS);
  await handler.sweep();
  expect((await handler.threads.list()).threads.map(({ id }) => id)).toEqual(['new']);
  expect([await statusOf(sent), await statusOf(unsent), (await handler.approvals.list()).approvals]).toEqual([
    200,
    404,
    [],
  ]);
});

test('the feed tells a user of their own threads only, and holds nothing open on a serverless host', async () => {
  const { handler, options } = bank(echo);
  const reader = (await request(handler, 'GET', '/@feed')).body!.pipeThrough(new TextDecoderStream()).getReader();
  await handler.threads.post({ user: 'other', threadId: 'theirs', text: 'Hi' });
  await handler.threads.post({ ...THREAD, text: 'Hi' });
  await handler.threads.delete(THREAD);
  await handler.close();
  let heard = '';
  for (let next = await reader.read(); !next.done; next = await reader.read()) heard += next.value;
  expect(heard.match(/\{.*\}/g)).toEqual([
    '{"type":"ready"}',
    '{"type":"thread","id":"t1","revision":1}',
    '{"type":"thread","id":"t1"}',
  ]);

  const serverless = createChatHandler({ ...options, waitUntil: () => {} });
  expect(await (await request(serverless, 'GET', '/@feed')).text()).toContain('{"type":"ready","pollMs":3000}');
});
