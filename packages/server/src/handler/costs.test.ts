import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { tool } from 'toolchat';
import { importThread, memoryStore, type ChatStore } from 'toolchat/server';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, gate, userMessage } from '../../../core/src/test-support/bank.js';
import { approveLast, command, ended, pageOf, request, say, storedCalls } from './test-support/commands.js';

/** A store that keeps the JSON of every change. */
function recording(): { store: ChatStore; written: string[] } {
  const memory = memoryStore();
  const written: string[] = [];
  return {
    written,
    store: { ...memory, saveThread: (change) => (written.push(JSON.stringify(change)), memory.saveThread(change)) },
  };
}

async function bytesForSteps(steps: number): Promise<number> {
  const { store, written } = recording();
  const big = tool({
    inputSchema: z.object({ step: z.number() }),
    needsApproval: true,
    execute: () => 'x'.repeat(10_000),
  });
  const { handler } = bank(({ callIndex: step }) => (step < steps ? calls(call('big', { step })) : 'Done.'), {
    store,
    tools: { big },
  });
  await ended(say(handler, 'Go'));
  for (let step = 0; step < steps; step++) await ended(approveLast(handler));
  return written.join('').length;
}

test('five times the approved steps write about five times the bytes', async () => {
  expect((await bytesForSteps(50)) / (await bytesForSteps(10))).toBeLessThan(5.5);
});

test('superseded preliminary results are neither streamed nor kept, and a finished run leaves no events', async () => {
  const finish = gate();
  const list = tool({
    inputSchema: z.object({}),
    async *execute() {
      const rows: string[] = [];
      while (rows.push(`Row ${rows.length}`) <= 4000) {
        yield rows;
        if (rows.length % 200 === 0) await new Promise((resolve) => setTimeout(resolve, 30));
      }
      await finish.opened;
    },
  });
  const { handler, store } = bank([calls(call('list')), 'Done.'], { tools: { list }, leaseMs: 2000 });
  const streamed = (await say(handler, 'Go')).text();
  const events = async () =>
    JSON.stringify((await store.readThread({ owner: 'owner', id: 't1' }, { eventsAfter: 0 }))!.events);
  await expect.poll(async () => (await storedCalls(handler))[0]?.output).toHaveLength(4000);
  const late = (await request(handler, 'GET', '/t1/stream')).text();
  expect((await events()).match(/Row 0/g)).toHaveLength(1);

  finish.open();
  expect((await streamed).length).toBeLessThan(8_000_000);
  expect([(await late).match(/Row 0/g)!.length, await events()]).toEqual([2, '[]']);
});

test('transient data reaches the tab, and never the store', async () => {
  const { store, written } = recording();
  const noisy = tool({
    inputSchema: z.object({}),
    execute: (_input, { writeData }) => writeData({ type: 'data-token', data: 'one-time-code', transient: true }),
  });
  const { handler } = bank([calls(call('noisy')), calls(call('noisy')), 'Done.'], { store, tools: { noisy } });
  expect(await (await say(handler, 'Go')).text()).toContain('one-time-code');
  expect(written.join()).toContain('tool-output-available');
  expect(written.join()).not.toContain('one-time-code');
});

test('a page after a revision holds only what has changed', async () => {
  const { handler } = bank(() => 'Fine.');
  await ended(say(handler, 'One'));
  const { revision, messages } = await pageOf(handler);
  expect((await request(handler, 'GET', `/t1?revision=${revision}`)).status).toBe(204);
  await ended(say(handler, 'Two'));
  expect(await pageOf(handler, `?revision=${revision}`)).toMatchObject({
    after: revision,
    cursor: messages[1]!.id,
    messages: { length: 2 },
  });
});

test('deleteUser deletes one by one only the threads that a hook may have to hear of', async () => {
  const memory = memoryStore();
  const [deleteThread, onCallCancelled] = [vi.fn(memory.deleteThread), vi.fn()];
  const later = tool({ inputSchema: z.object({}), execute: (_input, { defer }) => defer() });
  const { handler } = bank([calls(call('later'))], {
    store: { ...memory, deleteThread },
    tools: { later },
    onCallCancelled,
  });
  for (let count = 0; count < 150; count++) {
    await importThread(memory, { user: 'owner', id: `idle${count}`, messages: [userMessage('Hi')] });
  }
  await ended(say(handler, 'Go'));

  await handler.deleteUser('owner');
  expect(deleteThread).toHaveBeenCalledOnce();
  expect(onCallCancelled).toHaveBeenCalledOnce();
  expect((await handler.threads.list()).threads).toEqual([]);
});

test('a sweep reads each thread that stays due once, and lists it only a few times', async () => {
  const memory = memoryStore();
  const due = Array.from({ length: 5000 }, (_, count) => ({ owner: 'owner', id: `t${count}` }));
  const readThread = vi.fn(memory.readThread);
  let listed = 0;
  const listDue: ChatStore['listDue'] = async (_now, limit) => {
    listed += Math.min(limit, due.length);
    return due.slice(0, limit);
  };
  await bank([], { store: { ...memory, listDue, readThread } }).handler.sweep();
  expect(readThread).toHaveBeenCalledTimes(due.length);
  expect(listed).toBeLessThan(4 * due.length);
});

const BULK = 'x'.repeat(3_000_000);

test.each([
  ['metadata', { message: { ...userMessage('Hi'), metadata: { BULK } } }, {}],
  ['a data part', { message: { ...userMessage('Hi'), parts: [{ type: 'data-x', data: BULK }] } }, {}],
  [
    'a URL',
    {
      message: {
        ...userMessage('Hi'),
        parts: [{ type: 'file', mediaType: 'image/png', url: `https://example.com/${BULK}` }],
      },
    },
    {},
  ],
  ['the body option', { message: userMessage('Hi') }, { BULK }],
])('3 MB of %s is refused as too large, and nothing is stored', async (_what, fields, more) => {
  const { store, written } = recording();
  expect([await ended(command(bank([], { store }).handler, { type: 'send', ...fields }, more)), written]).toEqual([
    413,
    [],
  ]);
});

test('oversized requests and streams that nobody reads fit a 256 MB heap', { timeout: 120_000 }, async () => {
  const nearby = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const options = {
    cwd: nearby('../../../sql'),
    env: { ...process.env, TSX_TSCONFIG_PATH: nearby('../../../../tsconfig.base.json') },
    timeout: 100_000,
  };
  const flags = ['--max-old-space-size=256', '--expose-gc', '--import', 'tsx'];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...flags, nearby('test-support/small-heap.ts')],
    options,
  );
  const { statuses, heldMegabytes } = JSON.parse(stdout);
  expect(statuses).toEqual({ metadata: 413, percentEncoded: 413, brackets: 400, emptyObjects: 413 });
  expect(Math.max(heldMegabytes.here, heldMegabytes.elsewhere)).toBeLessThan(100);
});
