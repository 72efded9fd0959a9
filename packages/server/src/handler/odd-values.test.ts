import { memoryStore } from 'toolchat/server';
import { sqliteStore } from 'toolchat/sql';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import type { ThreadList } from '#core';
import {
  answer,
  atRest,
  bank,
  call,
  calls,
  lastCall,
  messageBody,
  textsOf,
} from '../../../core/src/test-support/bank.js';
import { openSqlite } from '../../../sql/src/test-support/databases.js';

const ODD_TEXT = 'a\0b \ud800 c \udc00 \u2028\r\n\ndata: [DONE]\n\n';

test('NUL, lone surrogates and __proto__ come back from SQLite as they went in', async () => {
  const app = bank([calls(call('wipe')), ODD_TEXT], { store: sqliteStore(openSqlite()) });
  const output: unknown = JSON.parse(`{"__proto__":{"admin":true},"text":${JSON.stringify(ODD_TEXT)}}`);
  const chat = app.tab({ id: '__proto__', onToolCall: () => {} });
  await chat.sendMessage(ODD_TEXT);
  await chat.addToolApprovalResponse({ id: lastCall(chat).approval!.id, approved: true, reason: ODD_TEXT });
  await atRest(chat);
  await answer(chat, output);

  const reloaded = await app.reload({ id: '__proto__' });
  expect(reloaded.getState().messages).toEqual(chat.getState().messages);
  expect([textsOf(reloaded), JSON.stringify(lastCall(reloaded).output)]).toEqual([
    [ODD_TEXT, ODD_TEXT],
    JSON.stringify(output),
  ]);
  const { threads } = (await (await app.http('GET', '?search=a%20b')).json()) as ThreadList;
  expect([threads.map(({ id }) => id), app.errors]).toEqual([['__proto__'], []]);
});

test('a process that dies in a tool input that nests without end leaves the thread usable', async () => {
  const store = memoryStore();
  const parts = [
    { type: 'tool-input-start', id: 'c', toolName: 'wipe' },
    { type: 'tool-input-delta', id: 'c', delta: `{"a":${'['.repeat(20_000)}` },
  ];
  const stream = new ReadableStream({ start: (controller) => parts.forEach((part) => controller.enqueue(part)) });
  const model = { ...scriptedModel([]), doStream: async () => ({ stream }) };
  const dying = bank([], { store, model, leaseMs: 40 });
  await dying.http('POST', '', messageBody('Go'));
  const stored = () => store.readThread({ owner: 'owner', id: 't1' }, { eventsAfter: 0 });
  await expect.poll(async () => JSON.stringify(await stored())).toContain('[[[[');
  await dying.handler.close();

  const app = bank(['Sorry.', 'Fine.'], { store });
  const chat = await app.reload();
  await chat.sendMessage('Again');
  expect([textsOf(chat), app.errors]).toEqual([['Go', 'Sorry.', 'Again', 'Fine.'], []]);
});

test('a method named after a member of every object is refused like any other', async () => {
  expect((await bank([]).http('constructor', '/t1')).status).toBe(405);
});

test.each<[object, RegExp]>([
  [{ limits: { bodyBytes: Number(undefined) } }, /limits.bodyBytes must be a number at least 0. It is NaN/],
  [{ limits: { runsPerUser: 0 } }, /limits.runsPerUser must be a number at least 1/],
  [{ leaseMs: '10000' }, /leaseMs must be a number/],
  [{ sweepMs: 2 ** 31 }, /sweepMs must be a number/],
])('the options %j are refused at the start, where they would turn a limit off or stall replies', (options, cause) => {
  expect(() => bank([], options)).toThrow(cause);
});
