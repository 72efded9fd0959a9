import { ChatError, getToolCallInfo, tool, ToolError } from 'toolchat';
import type { ChatHandlerOptions } from 'toolchat/server';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { ActionResult } from '#core';
import { bank, call, calls, gate } from '../../../core/src/test-support/bank.js';
import {
  approveLast,
  command,
  ended,
  pageOf,
  request,
  say,
  storedCalls,
  THREAD,
  untilTexts,
} from './test-support/commands.js';

function shop(script: Parameters<typeof bank>[0] = () => 'Fine.', options: Partial<ChatHandlerOptions> = {}) {
  const refunds: unknown[] = [];
  const hooks = { duringRefund: async (): Promise<unknown> => undefined };
  const tools = {
    refund: tool({
      pageAccess: 'action',
      inputSchema: z.object({ amount: z.number() }),
      needsApproval: ({ amount }) => amount > 100,
      execute: async ({ amount }, { context }) => (
        refunds.push(context ? [amount, context] : amount),
        await hooks.duringRefund(),
        { amount }
      ),
    }),
    orders: tool({
      pageAccess: 'query',
      inputSchema: z.object({ page: z.number() }),
      needsApproval: ({ page }) => page === 99,
      execute: ({ page }) =>
        page < 0 ? Promise.reject(page === -1 ? new ToolError('No such page.') : new Error('secret')) : [page],
    }),
    private: tool({ inputSchema: z.object({}), execute: () => refunds.push('private') }),
  };
  const app = bank(script, { tools, ...options });
  const post = (path: string, fields: object, more?: object) =>
    request(app.handler, 'POST', `/t1/${path}`, { command: fields, ...more });
  const refund = async (amount: number, id: string = crypto.randomUUID(), more?: object): Promise<ActionResult> =>
    (await post('calls', { id, toolName: 'refund', input: { amount } }, more)).json();
  return { app, handler: app.handler, refunds, hooks, post, refund };
}

test('an action runs with no model call, is shown in the thread, and is told to the model once', async () => {
  const { app, handler, refund, refunds } = shop();
  await ended(say(handler, 'Hi'));
  const { part } = await refund(20);
  expect([part?.output, refunds, app.model.calls.length, await storedCalls(handler)]).toEqual([
    { amount: 20 },
    [20],
    1,
    [part],
  ]);

  await ended(say(handler, 'Well'));
  await ended(say(handler, 'And'));
  const [, second, third] = app.model.calls.map(({ prompt }) => prompt);
  expect(JSON.stringify(third).match(/The person called a tool from the page/g)).toHaveLength(1);
  expect(third!.slice(0, second!.length)).toEqual(second);
});

test('an action can begin a thread, and neither a repeat nor a double click runs it again', async () => {
  const { handler, refund, refunds, hooks } = shop();
  const finish = gate();
  hooks.duringRefund = () => finish.opened;
  const waiting = new Map(['a', 'a', 'b'].map((id, click) => [click, id]));
  const clicks = Promise.all(Array.from(waiting, ([click, id]) => refund(20, id).then(() => waiting.delete(click))));
  // Only the click that came first waits for the action. The others find it open.
  await expect.poll(() => [refunds, waiting.size]).toEqual([[20], 1]);
  finish.open();
  await clicks;
  for (const id of ['a', 'b']) expect((await refund(20, id)).part?.output).toEqual({ amount: 20 });
  expect([refunds, (await storedCalls(handler)).length]).toEqual([[20], 1]);
  await refund(20, 'c');
  expect(refunds).toEqual([20, 20]);
});

test('a click that found its action open does not run it again, even if it is repeated after the end', async () => {
  const { handler, refund, refunds } = shop();
  const { part } = await refund(500, 'first');
  expect((await refund(500, 'second')).part).toEqual(part);
  await ended(approveLast(handler));
  await expect.poll(async () => (await storedCalls(handler))[0]?.state).toBe('output-available');

  const recall = await request(handler, 'POST', '/t1/recall', { commandIds: ['second'] });
  expect(await recall.json()).toEqual({ arrived: ['second'] });
  expect((await refund(500, 'second')).part).toMatchObject({ toolCallId: part?.toolCallId, output: { amount: 500 } });
  expect([refunds, (await storedCalls(handler)).length]).toEqual([[500], 1]);
});

test('a run of actions does not grow one message without end', async () => {
  const { handler, refund } = shop();
  for (let amount = 1; amount <= 51; amount++) await refund(amount);
  expect((await pageOf(handler)).messages.map(({ parts }) => parts.length)).toEqual([50, 1]);
});

test('an action works while a reply streams, and survives its Retry', async () => {
  const finish = gate();
  const { handler, refund } = shop(
    async ({ callIndex }) =>
      callIndex > 0 ? 'Whole.' : (await finish.opened, { text: 'Half', error: new Error('Broke') }),
    { maxRetries: 0 },
  );
  const stream = (await say(handler, 'Hi')).text();
  expect((await refund(20)).part?.state).toBe('output-available');
  finish.open();
  expect(await stream).toContain('"output":{"amount":20}');
  await ended(command(handler, { type: 'regenerate' }));
  await untilTexts(handler, ['Hi', 'Whole.']);
  expect(await storedCalls(handler)).toMatchObject([{ output: { amount: 20 } }]);
});

test('an action that needs approval waits for it, and then runs once with the body that it was made with', async () => {
  const { app, handler, refund, refunds } = shop(undefined, { toolsContext: ({ body }) => ({ refund: body.rows }) });
  await ended(say(handler, 'Hi'));
  const [first, second] = [await refund(250, 'a', { rows: 'one' }), await refund(250, 'b')];
  expect([first.part?.state, second.part?.toolCallId, refunds]).toEqual([
    'approval-requested',
    first.part?.toolCallId,
    [],
  ]);
  await Promise.all([ended(approveLast(handler, { rows: 'three' })), ended(approveLast(handler))]);
  await expect.poll(async () => (await storedCalls(handler))[0]!.state).toBe('output-available');
  expect([refunds, app.model.calls.length]).toEqual([[[250, 'one']], 1]);

  await refund(300);
  await ended(approveLast(handler, {}, { approved: false }));
  expect((await storedCalls(handler))[1]!.state).toBe('output-denied');
});

test("the policy and its approvers rule on an action as on the model's call", async () => {
  const { handler, refund, refunds } = shop(undefined, {
    toolApproval: {
      refund: (input) =>
        (input as { amount: number }).amount > 50
          ? 'denied'
          : { type: 'user-approval', approvers: { users: ['boss'] } },
    },
  });
  expect([(await refund(60)).part?.state, (await refund(20)).part?.state]).toEqual([
    'output-denied',
    'approval-requested',
  ]);
  await ended(say(handler, 'Meanwhile'));
  const [pending] = (await handler.approvals.list()).approvals;
  await handler.approvals.decide({ id: pending!.id, by: { id: 'boss' }, approved: true });
  await expect.poll(async () => (await handler.approvals.get(pending!)).ending).toBe('succeeded');
  expect(refunds).toEqual([20]);
});

test('an action whose process dies is unknown, and its repeat asks first', async () => {
  const dying = shop(undefined, { leaseMs: 40 });
  dying.hooks.duringRefund = () => ((dying.app.store.saveThread = () => new Promise(() => {})), new Promise(() => {}));
  const next = shop(undefined, { store: { ...dying.app.store } });
  void dying.refund(20);
  await expect
    .poll(async () => dying.refunds.length > 0 && getToolCallInfo((await storedCalls(next.handler))[0]!).outcome)
    .toBe('unknown');
  expect([(await next.refund(20)).part?.approval?.requestReason, next.refunds]).toEqual([
    expect.stringContaining('twice'),
    [],
  ]);
});

test.each([
  ['query', 'orders', { page: 2 }, 200, /"output":\[2\]/],
  ['query', 'orders', { page: -1 }, 422, /No such page/],
  ['query', 'orders', { page: -2 }, 422, /The tool failed/],
  ['query', 'orders', { page: 'x' }, 422, /does not fit its schema: page/],
  ['query', 'orders', { page: 99 }, 403, /needs approval/],
  ['query', 'refund', { amount: 1 }, 403, /pageAccess: 'query'/],
  ['query', 'private', {}, 403, /pageAccess/],
  ['calls', 'private', {}, 403, /pageAccess: 'action'/],
  ['calls', 'constructor', {}, 403, /pageAccess/],
  ['calls', 'refund', { amount: 'x' }, 422, /does not fit its schema: amount/],
])('%s of %s with %j gives %i, and records nothing', async (path, toolName, input, status, text) => {
  const { handler, post, refunds } = shop();
  const response = await post(path, { id: 'a', toolName, input });
  expect([response.status, await response.text()]).toEqual([status, expect.stringMatching(text)]);
  expect([refunds, (await handler.threads.list()).threads]).toEqual([[], []]);
});

test("a card's state and a reply's feedback are stored, within limits, and the app hears of feedback", async () => {
  const heard: unknown[] = [];
  const { handler } = shop([calls(call('orders', { page: 1 })), 'Here.'], { onFeedback: (event) => heard.push(event) });
  await ended(say(handler, 'Orders'));
  const messageId = (await pageOf(handler)).messages[1]!.id;
  const { toolCallId } = (await storedCalls(handler))[0]!;
  const set = (key: string, value: unknown) =>
    ended(request(handler, 'POST', `/t1/calls/${toolCallId}/state`, { messageId, key, value }));
  expect([await set('page', 2), await set('sort', 'total'), await set('big', 'x'.repeat(20_000))]).toEqual([
    200, 200, 413,
  ]);
  expect(getToolCallInfo((await storedCalls(handler))[0]!).cardState).toEqual({ page: 2, sort: 'total' });

  const rate = (id: string, feedback: unknown) =>
    ended(request(handler, 'POST', `/t1/messages/${id}/feedback`, { feedback }));
  const feedback = { rating: 'down', comment: 'Wrong total' };
  expect([
    await rate(messageId, feedback),
    await rate(messageId, { rating: 5 }),
    await rate('Orders', feedback),
  ]).toEqual([200, 400, 404]);
  expect((await handler.threads.get(THREAD)).messages[1]!.info?.feedback).toEqual(feedback);
  await expect.poll(() => heard).toMatchObject([{ ...THREAD, messageId, feedback }]);
});

test('the assistant goes on once the last running browser call of an earlier message has its answer', async () => {
  const { handler } = bank(({ callIndex }) => (callIndex === 0 ? calls(call('clock'), call('clock')) : 'Noon.'));
  await ended(say(handler, 'Time'));
  await handler.threads.post({ ...THREAD, text: 'Posted.' });
  const ids = (await storedCalls(handler)).map(({ toolCallId }) => toolCallId);
  for (const id of ids) await ended(request(handler, 'POST', `/t1/calls/${id}/claim`, { tab: 'tab' }));
  for (const toolCallId of ids) {
    await ended(command(handler, { type: 'answer', answers: [{ toolCallId, output: '12' }] }));
  }
  await untilTexts(handler, ['Time', '', 'Posted.', 'Noon.']);
});

test('a message that is queued behind an action begins when a worker completes that action', async () => {
  const { handler, hooks, refund, refunds } = shop();
  const held = gate();
  hooks.duringRefund = () => held.opened;
  const acting = refund(20);
  await expect.poll(() => refunds).toEqual([20]);
  await ended(say(handler, 'Next'));
  await handler.calls.complete({ toolCallId: (await storedCalls(handler))[0]!.toolCallId, output: { amount: 20 } });
  held.open();
  await acting;
  await untilTexts(handler, ['', 'Next', 'Fine.']);
});

test("Retry carries a card's unfinished job over to the reply's next version, and does not cancel it", async () => {
  const cancelled: unknown[] = [];
  const later = tool({ pageAccess: 'action', inputSchema: z.object({}), execute: (_input, { defer }) => defer() });
  const { handler, post } = shop(
    ({ callIndex }) => (callIndex === 0 ? { text: 'Half a', error: new Error('Down') } : 'Whole.'),
    { tools: { later }, maxRetries: 0, onCallCancelled: (event) => cancelled.push(event) },
  );
  await ended(say(handler, 'Hi'));
  await ended(post('calls', { id: 'a1', toolName: 'later' }));
  expect((await pageOf(handler)).messages[1]).toMatchObject({ info: { end: 'failed' } });
  await ended(command(handler, { type: 'regenerate' }));
  await untilTexts(handler, ['Hi', 'Whole.']);
  const { toolCallId } = (await storedCalls(handler))[0]!;
  expect([await handler.calls.progress({ toolCallId, output: 1 }), cancelled]).toEqual([true, []]);
});

test('a page can call tools while `model` refuses, since no model is called', async () => {
  const model = (): never => {
    throw new ChatError('rate_limited', 'You have used up your tokens.');
  };
  const { handler, post, refund, refunds } = shop(undefined, { model });
  expect(await (await post('query', { toolName: 'orders', input: { page: 2 } })).json()).toEqual({ output: [2] });
  await refund(20);
  await refund(200);
  await ended(approveLast(handler));
  await expect.poll(() => refunds).toEqual([20, 200]);
  expect(await ended(say(handler, 'Hello'))).toBe(429);
});

test("an action that a manager approves runs with the person's session, though a job has written since", async () => {
  const sessions: unknown[] = [];
  const { handler, refund, refunds } = shop(undefined, {
    toolApproval: (call) => {
      sessions.push(call.session);
      return { type: 'user-approval', approvers: { users: ['boss'] } };
    },
  });
  await refund(20);
  await handler.threads.send({ ...THREAD, text: 'Report', session: { id: 'owner', roles: ['admin'] } });
  const [pending] = (await handler.approvals.list()).approvals;
  await handler.approvals.decide({ id: pending!.id, by: { id: 'boss' }, approved: true });
  await expect.poll(() => refunds).toEqual([20]);
  expect(sessions).toEqual([{ id: 'owner' }, { id: 'owner' }]);
});
