import { aiSdkTransport, createChat, type Chat } from 'toolchat';
import { afterEach, expect, expectTypeOf, test, vi } from 'vitest';
import { callsOf, decide, gate, offline, statesOf, textsOf, trickle } from '../test-support/bank.js';
import { shop, type Shop, type ShopMessage } from '../test-support/shop.js';

const isAction = (request: Request): boolean => request.url.endsWith('/calls');

async function greeted(app: Shop): Promise<Chat> {
  const chat = app.tab();
  await chat.sendMessage('Hi');
  return chat;
}

afterEach(() => void vi.useRealTimers());

test('an action starts a thread if need be, needs no model, and is typed', async () => {
  const app = shop();
  const chat = createChat<ShopMessage>({ transport: app.transport });
  const part = await chat.callTool('refund', { amount: 5 });
  expectTypeOf(part?.output).toEqualTypeOf<{ refunded: number } | undefined>();
  expect(part).toMatchObject({ type: 'tool-refund', output: { refunded: 5 } });
  expect(chat.getState()).toMatchObject({ status: 'ready', messages: [{ parts: [part] }] });
  expect(app.model.calls).toEqual([]);
  // @ts-expect-error The amount is a number.
  expect(await chat.callTool('refund', { amount: 'all' })).toBeUndefined();
  expect(chat.getState().error?.message).toContain('does not fit its schema');
});

test('a double click is one action, even once the first has ended, and a later click is another', async () => {
  const app = shop();
  const chat = await greeted(app);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const click = () => chat.callTool('refund', { amount: 5 });
  const [first, second] = await Promise.all([click(), click()]);
  expect([second, await click(), app.refunds]).toEqual([first, first, [5]]);
  vi.advanceTimersByTime(500);
  await click();
  expect(app.refunds).toEqual([5, 5]);
});

test('an action that needs approval waits for it', async () => {
  const app = shop();
  const chat = await greeted(app);
  expect(await chat.callTool('refund', { amount: 500 })).toMatchObject({ state: 'approval-requested' });
  expect(app.refunds).toEqual([]);
  await decide(chat, true);
  await expect.poll(async () => (await chat.resumeStream(), statesOf(chat))).toEqual(['output-available']);
  expect([app.refunds, app.model.calls.length]).toEqual([[500], 1]);
});

test('an action works while a reply streams', async () => {
  const asked = gate();
  const answered = gate();
  const app = shop(async () => (asked.open(), await answered.opened, 'Hello.'));
  app.proxy = async (request, next) => trickle(await next(request));
  const chat = app.tab();
  const replied = chat.sendMessage('Hi');
  await asked.opened;
  expect(await chat.callTool('refund', { amount: 5 })).toMatchObject({ output: { refunded: 5 } });
  await expect.poll(() => statesOf(chat)).toEqual(['output-available']);
  answered.open();
  await replied;
  expect([textsOf(chat), callsOf(chat).length, app.refunds]).toEqual([['Hi', 'Hello.'], 1, [5]]);
});

test('a message reaches the server while a slow action runs', async () => {
  const app = shop();
  const chat = await greeted(app);
  const slow = gate();
  app.duringRefund = () => slow.opened;
  const acted = chat.callTool('refund', { amount: 5 });
  await expect.poll(() => app.refunds).toEqual([5]);
  void chat.sendMessage('Again');
  const stored = async (): Promise<string> => (await app.http('GET', '/t1')).text();
  await expect.poll(stored).toContain('Again');
  slow.open();
  expect(await acted).toMatchObject({ state: 'output-available' });
});

test('an action whose response alone is lost is found, and is no error', async () => {
  const app = shop();
  const chat = await greeted(app);
  app.proxy = async (request, next) => ((app.proxy = undefined), await next(request), offline());
  expect(await chat.callTool('refund', { amount: 5 })).toMatchObject({ output: { refunded: 5 } });
  expect([chat.getState().error, app.refunds]).toEqual([undefined, [5]]);
});

test.each([
  ['at once', false],
  ['when the network is back', true],
])('an action that did not arrive is fenced %s, and only Retry sends it', async (_when, isOffline) => {
  const app = shop();
  const chat = await greeted(app);
  let late!: Request;
  app.proxy = (request, next) => {
    if (isAction(request)) late = request;
    return isOffline || isAction(request) ? offline() : next(request);
  };
  expect(await chat.callTool('refund', { amount: 5 })).toBeUndefined();
  app.proxy = undefined;
  await chat.resumeStream();
  expect((await app.handler(late)).ok).toBe(false);
  expect([chat.getState().error?.code, app.refunds]).toEqual(['network', []]);

  await chat.retry();
  expect([chat.getState().error, statesOf(chat), app.refunds]).toEqual([undefined, ['output-available'], [5]]);
});

test.each(['retry', 'resumeStream'] as const)(
  'an action that ran unseen is found by %s, and runs once',
  async (way) => {
    const app = shop();
    const chat = await greeted(app);
    app.proxy = async (request, next) => (isAction(request) && (await next(request)), offline());
    await chat.callTool('refund', { amount: 5 });
    app.proxy = undefined;
    await chat[way]();
    expect([chat.getState().error, statesOf(chat), app.refunds]).toEqual([undefined, ['output-available'], [5]]);
  },
);

test.each<[string, (chat: Chat) => unknown]>([
  ['a message', (chat) => chat.sendMessage('Never mind')],
  ['a new reply', (chat) => chat.regenerate()],
  ['dismissing the error', (chat) => chat.clearError()],
])('after %s, an action that failed is never sent', async (_what, moveOn) => {
  const app = shop();
  const chat = await greeted(app);
  app.proxy = offline;
  await chat.callTool('refund', { amount: 5 });
  app.proxy = undefined;
  await moveOn(chat);
  await chat.retry();
  expect([chat.getState().error, app.refunds]).toEqual([undefined, []]);
});

test('a query gives its output or rejects, and records nothing', async () => {
  const chat = createChat<ShopMessage>({ transport: shop().transport });
  const output = await chat.queryTool('countRefunds', { over: 0 });
  expectTypeOf(output).toEqualTypeOf<{ count: number }>();
  expect(output).toEqual({ count: 0 });
  await expect(chat.queryTool('countRefunds', { over: -1 })).rejects.toThrow('No refund is negative.');
  await expect(chat.queryTool('refund', { amount: 1 })).rejects.toMatchObject({ code: 'forbidden' });
  expect(chat.getState()).toMatchObject({ id: undefined, messages: [], error: undefined });
});

test('with another transport, both say that they need the handler', async () => {
  const chat = createChat({ transport: aiSdkTransport() });
  await expect(chat.queryTool('countRefunds', {})).rejects.toThrow('queryTool needs createChatHandler');
  expect(await chat.callTool('refund', {})).toBeUndefined();
  expect(chat.getState().error?.message).toContain('callTool needs createChatHandler');
});
