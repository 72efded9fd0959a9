// Work that waits for somebody else, and what must not happen to it meanwhile.
import { getToolCallInfo, tool, type ToolSet } from 'toolchat';
import { agentTool, createChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type ScriptContext, type ScriptedStep } from 'toolchat/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, gate, textsOf } from '../../../core/src/test-support/bank.js';
import { ended, pageOf, request, say, storedCalls, textOf, THREAD, untilTexts } from './test-support/commands.js';

afterEach(() => void vi.useRealTimers());

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const BOSS = { id: 'boss' };
const REQUESTER = { id: 'owner', name: 'Requester', roles: ['agent'] };
const JOB = { id: 'owner', name: 'Nightly job', roles: ['admin'] };
const never = new Promise<never>(() => {});
const skip = (ms: number): void => void vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });

/** "Refund" needs the boss, "Export" finishes later, and "Slow" waits for `slow`. */
function office(options: Partial<ChatHandlerOptions> = {}) {
  const refundedAs: unknown[] = [];
  const jobs: string[] = [];
  const slow = gate<ScriptedStep>();
  const inputSchema = z.object({});
  const exportOrders = tool({
    inputSchema,
    execute: (_input, { toolCallId, defer }) => (jobs.push(toolCallId), defer({ timeoutMs: 60 * DAY_MS })),
  });
  const tools: ToolSet = {
    exportOrders,
    refund: tool({ inputSchema, execute: (_input, { session }) => refundedAs.push(session) }),
    hang: tool({ inputSchema, execute: () => never }),
    clerk: agentTool({ description: 'A clerk.', tools: { exportOrders } }),
  };
  const steps: Record<string, ScriptedStep> = {
    Refund: calls(call('refund')),
    Export: calls(call('exportOrders')),
    'Export and hang': calls(call('exportOrders'), call('hang')),
  };
  function script({ lastUserText, prompt }: ScriptContext) {
    if (prompt.at(-1)?.role !== 'user') return 'Done.';
    return lastUserText === 'Slow' ? slow.opened : (steps[lastUserText] ?? 'Done.');
  }
  const app = bank(script, {
    tools,
    user: (incoming) => (incoming.headers.has('x-boss') ? BOSS : REQUESTER),
    toolApproval: { refund: { type: 'user-approval', approvers: { users: ['boss'] } } },
    toolApprovalLifetimeMs: 60 * DAY_MS,
    maxRetries: 0,
    ...options,
  });
  const { handler } = app;
  async function approve(): Promise<void> {
    const { approvals } = await handler.approvals.list({ status: 'pending' });
    await Promise.all(approvals.map(({ id }) => handler.approvals.decide({ id, by: BOSS, approved: true })));
  }
  return { app, handler, refundedAs, jobs, slow, approve };
}

describe('at the limit of runs', () => {
  const LONGER = { timeout: 15_000 };

  test.each(['Refund', 'Export'])('what comes for "%s" is kept, and acted on once there is room', async (text) => {
    const { app, handler, jobs, slow, approve } = office({ limits: { runsPerUser: 1 }, sweepMs: false });
    await ended(say(handler, text));
    await say(handler, 'Slow', { id: 't2' });
    await expect.poll(() => app.model.calls.length).toBe(2);
    await (text === 'Refund' ? approve() : handler.calls.complete({ toolCallId: jobs[0]!, output: 40 }));
    const tab = app.tab();
    const followed = tab.resumeStream();
    skip(HOUR_MS);
    await handler.sweep();
    await handler.threads.send({ user: 'other', threadId: 't1', text: 'Hello' });
    expect(app.model.calls.length).toBe(3);

    vi.useRealTimers();
    skip(2 * HOUR_MS);
    slow.open('At last.');
    await expect.poll(() => textsOf(tab), LONGER).toEqual([text, 'Done.']);
    await followed;
    expect([(await storedCalls(handler))[0]!.state, app.errors]).toEqual(['output-available', []]);
  });

  test('decisions that come together take turns, with no sweep and no tab', LONGER, async () => {
    let running = 0;
    let most = 0;
    const { handler, refundedAs, approve } = office({
      limits: { runsPerUser: 2 },
      sweepMs: false,
      prepareStep: () => void (most = Math.max(most, ++running)),
      onFinish: () => running--,
    });
    for (const id of ['a', 'b', 'c', 'd']) await ended(say(handler, 'Refund', { id }));
    await approve();
    await expect.poll(() => refundedAs.length, LONGER).toBe(4);
    expect(most).toBeLessThanOrEqual(2);
  });

  test('the replies of another process are taken up only as far as there is room, and can be stopped', async () => {
    const first = office();
    for (const id of ['t0', 't1']) await say(first.handler, 'Slow', { id });
    await first.handler.close();
    const { app, handler } = office({ store: first.app.store, limits: { runsPerUser: 1 }, sweepMs: false });
    await handler.threads.get({ ...THREAD, threadId: 't0' });
    await expect.poll(() => app.model.calls.length).toBe(1);
    await handler.sweep();
    await request(handler, 'POST', '/t1/stop', {});
    skip(5000);
    await untilTexts(handler, ['Slow', '']);
    expect([app.model.calls.length, (await pageOf(handler)).messages[1]!.info?.end]).toEqual([1, 'stopped']);
  });
});

test.each(['Refund', 'Export'])('retention spares a thread for as long as its "%s" waits', async (text) => {
  const { handler } = office({ retention: { days: 30 } });
  await ended(say(handler, text));
  const counts: number[] = [];
  for (let sweeps = 0; sweeps < 2; sweeps++) {
    skip(40 * DAY_MS);
    await handler.sweep();
    skip(HOUR_MS);
    await handler.sweep();
    counts.push((await handler.threads.list()).threads.length);
  }
  expect(counts).toEqual([1, 0]);
});

test.each(['during', 'after'])(
  'a post %s a reply that fails leaves its error, its Retry and its queue',
  async (when) => {
    const { app, handler, slow } = office();
    const post = (text: string) => handler.threads.post({ ...THREAD, text });
    await say(handler, 'Slow');
    await say(handler, 'Queued');
    if (when === 'during') await post('First.');
    slow.open({ error: new Error('Broke') });
    await expect.poll(async () => (await pageOf(handler)).run?.isLive).toBe(false);
    if (when === 'after') await post('First.');
    await post('Second.');

    const tab = await app.reload();
    expect([tab.getState().error?.code, (await pageOf(handler)).queue.map(textOf)]).toEqual(['run_failed', ['Queued']]);
    await tab.retry();
    await untilTexts(handler, ['Slow', '', 'First.', 'Second.', 'Done.', 'Queued', 'Done.']);
    expect(tab.getState().error).toBeUndefined();
  },
);

describe('threads.send', () => {
  test('stops waiting at its limit, and a repeat waits for the same reply', async () => {
    const { app, handler, slow } = office();
    const message = { ...THREAD, id: 'job', text: 'Slow' };
    await expect(handler.threads.send({ ...message, timeoutMs: 1 })).rejects.toMatchObject({ code: 'timeout' });
    const again = handler.threads.send(message);
    slow.open('At last.');
    expect([textOf(await again), app.model.calls.length]).toEqual(['At last.', 1]);
    await expect(handler.threads.send({ ...message, timeoutMs: -1 })).rejects.toThrow(/timeoutMs must be/);
  });

  test('has a limit by default', async () => {
    const { app, handler } = office();
    const sent = handler.threads.send({ ...THREAD, text: 'Slow' });
    await expect.poll(() => app.model.calls.length).toBe(1);
    skip(HOUR_MS);
    await expect(sent).rejects.toThrow(/same id/);
  });

  test.each(['send', 'post'] as const)(
    "a %s with a session of its own leaves a waiting call the person's",
    async (how) => {
      const told: unknown[] = [];
      const { handler, refundedAs, approve } = office({
        onApprovalDecided: ({ session, approval }) => told.push(session, approval.userName),
      });
      await ended(say(handler, 'Refund'));
      for (const text of ['Report', 'Again']) await handler.threads[how]({ ...THREAD, text, session: JOB });
      await approve();
      await expect.poll(() => [refundedAs, told]).toEqual([[REQUESTER], [REQUESTER, 'Requester']]);
    },
  );

  test("leaves a queued message the person's session too", async () => {
    const sessions: unknown[] = [];
    const { handler, slow } = office({ onFinish: ({ session }) => sessions.push(session) });
    await say(handler, 'Slow');
    await say(handler, 'Queued');
    slow.open({ error: new Error('Broke') });
    await untilTexts(handler, ['Slow', '']);
    await handler.threads.send({ ...THREAD, text: 'Report', session: JOB });
    expect(sessions).toEqual([REQUESTER, REQUESTER, JOB]);
  });

  test("does not keep the person's next request from bringing their session up to date", async () => {
    const { app, handler, refundedAs, approve } = office();
    await ended(say(handler, 'Refund'));
    await handler.threads.send({ ...THREAD, text: 'Report', session: JOB });
    await ended(say(createChatHandler({ ...app.options, user: () => ({ id: 'owner', roles: [] }) }), 'Hello'));
    await approve();
    await expect.poll(() => refundedAs).toEqual([{ id: 'owner', roles: [] }]);
  });
});

test('an approved call whose run failed before it ran can be withdrawn, and then never runs', async () => {
  let isBroken = false;
  const { app, handler, refundedAs, approve } = office({
    instructions() {
      if (isBroken) throw new Error('Down');
      return 'Help.';
    },
  });
  await ended(say(handler, 'Refund'));
  isBroken = true;
  await approve();
  await expect.poll(async () => (await pageOf(handler)).run?.error).toBeDefined();
  isBroken = false;

  const tab = await app.reload();
  await tab.cancelCall((await storedCalls(handler))[0]!.toolCallId);
  await ended(say(handler, 'Never mind'));
  expect([refundedAs, getToolCallInfo((await storedCalls(handler))[0]!).outcome]).toEqual([[], 'withdrawn']);
  expect((await handler.approvals.list()).approvals).toMatchObject([{ status: 'approved', ending: 'withdrawn' }]);
});

describe.each([
  ['Refund', 'onApprovalDecided'],
  ['Export', 'onCallCancelled'],
  ['Export and hang', 'onCallCancelled'],
])('when a thread is deleted while "%s" waits, %s', (text, hook) => {
  async function waiting(onCall: () => unknown) {
    const context = office({ [hook]: onCall });
    await say(context.handler, text);
    await expect
      .poll(async () => getToolCallInfo((await storedCalls(context.handler))[0] ?? {}))
      .toSatisfy(({ approvers, deferredUntil }) => Boolean(approvers ?? deferredUntil));
    return context;
  }

  test('is tried again if it throws', async () => {
    const onCall = vi.fn().mockRejectedValueOnce(new Error('Slack is down.'));
    const { handler } = await waiting(onCall);
    expect(await handler.threads.delete(THREAD)).toBe(true);
    for (const hours of [1, 2]) {
      skip(hours * HOUR_MS);
      await handler.sweep();
      await expect.poll(() => onCall.mock.calls.length).toBe(2);
    }
    await handler.close({ timeoutMs: 0 });
    expect(onCall).toHaveBeenCalledTimes(2);
  });

  test('is called by another process if this one dies first', async () => {
    const dying = await waiting(() => {
      dying.app.store.saveThread = dying.app.store.deleteThread = () => never;
      death.open();
      return never;
    });
    const death = gate();
    const onCall = vi.fn();
    const next = office({ [hook]: onCall, store: { ...dying.app.store } });
    void dying.handler.threads.delete(THREAD);
    await death.opened;
    skip(HOUR_MS);
    await expect.poll(async () => (await next.handler.sweep(), onCall.mock.calls.length)).toBe(1);
  });

  test('is called for deleteUser too', async () => {
    const onCall = vi.fn();
    await (await waiting(onCall)).handler.deleteUser('owner');
    expect(onCall).toHaveBeenCalledOnce();
  });
});

test("an inbox's feed speaks of a request beyond the first page, until its call has ended", async () => {
  const finish = gate();
  const refund = tool({ inputSchema: z.object({}), execute: () => finish.opened });
  const { handler } = office({ tools: { refund }, limits: { runsPerUser: 200 } });
  for (let count = 0; count < 102; count++) {
    await handler.threads.send({ ...THREAD, threadId: `t${count}`, text: 'Refund' });
  }
  const { approvals } = await handler.approvals.list({ limit: 200 });
  for (const { id } of approvals.slice(0, 50)) await handler.approvals.decide({ id, by: BOSS, approved: false });
  await expect
    .poll(async () => (await handler.threads.list({ limit: 200 })).threads.some(({ status }) => status === 'running'))
    .toBe(false);

  const feed = await request(handler, 'GET', '/@approvals/@feed', undefined, { 'x-boss': '1' });
  let heard = '';
  void feed
    .body!.pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => void (heard += text) }));
  const times = () => heard.match(/ready/g)?.length;
  await handler.approvals.decide({ id: approvals.at(-1)!.id, by: BOSS, approved: true });
  await expect.poll(times).toBe(2);
  finish.open();
  await expect.poll(times).toBe(3);
  await handler.close();
});

test("the assistant is told, once, when a result comes for a sub-agent's call that was given up", async () => {
  const model = scriptedModel([
    calls(call('clerk', { task: 'Export' })),
    calls(call('exportOrders')),
    'It came.',
    'OK.',
  ]);
  const { handler, jobs } = office({ model });
  await ended(say(handler, 'Delegate'));
  await request(handler, 'POST', `/t1/calls/${jobs[0]}/cancel`);
  await handler.calls.complete({ toolCallId: jobs[0]!, output: { rows: 40 } });
  await untilTexts(handler, ['Delegate', '', 'It came.']);
  const told = model.calls.at(-1)!.prompt;
  expect(JSON.stringify(told.at(-1))).toMatch(/sub-agent.*exportOrders.*rows.*40/);

  await ended(say(handler, 'Thanks'));
  const later = model.calls.at(-1)!.prompt;
  expect([later.slice(0, told.length), later.length]).toEqual([told, told.length + 2]);
});
