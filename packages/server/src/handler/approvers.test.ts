import { getToolCallInfo, tool, type ApprovalList, type Approvers } from 'toolchat';
import { createChatHandler, streamText, type ApprovalEvent, type ChatHandlerOptions } from 'toolchat/server';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { bank, calls, gate, transfer, userMessage } from '../../../core/src/test-support/bank.js';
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

afterEach(() => void vi.useRealTimers());

const PEOPLE = {
  owner: { id: 'owner', name: 'Requester', roles: ['manager:acme'] },
  manager: { id: 'manager', name: 'Manager', roles: ['manager:acme'] },
  second: { id: 'second', roles: ['manager:acme'] },
  named: { id: 'named' },
  colleague: { id: 'colleague', roles: ['agent:acme'] },
  otherTenant: { id: 'otherTenant', roles: ['manager:globex'] },
  namedLikeTheRole: { id: 'manager:acme' },
};
type Who = keyof typeof PEOPLE;

/** Asks for 900, which needs the approvers. Up to 500, the person decides. */
async function waiting(approvers: Approvers = {}, options: Partial<ChatHandlerOptions> = {}, amount = 900) {
  const app = bank(
    ({ callIndex, prompt }) => (callIndex === 0 ? calls(transfer(amount)) : `Reply to ${prompt.length}`),
    {
      user: (incoming) => PEOPLE[(incoming.headers.get('x-user') ?? 'owner') as Who] ?? null,
      toolApproval: {
        transfer: (input) =>
          (input as { amount: number }).amount > 500
            ? {
                type: 'user-approval',
                reason: 'Over 500.',
                approvers: { roles: ['manager:acme'], users: ['named'], ...approvers },
              }
            : undefined,
      },
      ...options,
    },
  );
  await ended(say(app.handler, 'Send'));
  const { id = '' } = (await app.handler.approvals.list()).approvals[0] ?? {};
  const decide = (who: Who, verdict: object = {}) =>
    app.handler.approvals.decide({ id, by: PEOPLE[who], approved: true, ...verdict });
  return { app, handler: app.handler, id, decide, record: () => app.handler.approvals.get({ id }) };
}

test("a manager's approval runs the call once, as the requester, and the reply goes on", async () => {
  const sessions: unknown[] = [];
  const { app, handler, decide, record } = await waiting(
    {},
    { instructions: ({ session }) => void sessions.push(session) },
  );
  expect(await ended(approveLast(handler))).toBe(409);
  await decide('manager');
  await untilTexts(handler, ['Send', 'Reply to 3']);

  expect([app.transfers, sessions]).toEqual([[900], [PEOPLE.owner, PEOPLE.owner]]);
  expect(await record()).toMatchObject({
    status: 'approved',
    user: 'owner',
    userName: 'Requester',
    input: { amount: 900 },
    reason: 'Over 500.',
    decisions: [{ by: 'manager', name: 'Manager', approved: true, at: expect.any(Number) }],
    ending: 'succeeded',
  });
  await expect(decide('second')).rejects.toThrow(/no longer waiting/);
});

test('the requester can go on talking, and the result is appended to a prompt that does not change', async () => {
  const { app, handler, decide } = await waiting();
  await ended(say(handler, 'Any news'));
  const before = app.model.calls.at(-1)!.prompt;
  expect(JSON.stringify(before)).toMatch(/pending/i);
  await decide('manager');
  await expect.poll(() => app.model.calls.length).toBe(3);

  const after = app.model.calls.at(-1)!.prompt;
  expect(after.slice(0, before.length)).toEqual(before);
  expect(JSON.stringify(after.at(-1))).toMatch(/sent.*900/);
  await untilTexts(handler, ['Send', '', 'Any news', 'Reply to 4', 'Reply to 6']);
  expect([app.transfers, (await storedCalls(handler))[0]!.output]).toEqual([[900], { sent: 900 }]);
});

test('a decision during another reply is acted on when that ends', async () => {
  const { app, handler, decide } = await waiting();
  const finish = gate();
  const slow = createChatHandler({ ...app.options, prepareStep: () => finish.opened });
  await say(slow, 'Any news');
  await decide('manager', { approved: false, reason: 'Not this one' });
  expect((await storedCalls(handler))[0]!.state).toBe('output-denied');
  finish.open();
  await expect
    .poll(() => JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1)))
    .toMatch(/Denied, and did not run.*Not this one/);
  expect(app.transfers).toEqual([]);
});

test('a count needs different people, an edit starts it again, and nobody approves what they did not see', async () => {
  const { app, handler, decide, record } = await waiting({ count: 2 });
  await decide('manager');
  await expect(decide('manager')).rejects.toThrow(/already/);
  await expect(decide('second', { input: { to: 'savings', amount: -1 } })).rejects.toThrow(/does not fit/);
  await decide('second', { input: { to: 'savings', amount: 700 } });
  expect(await record()).toMatchObject({
    status: 'pending',
    approvedBy: ['second'],
    version: 1,
    input: { amount: 700 },
  });
  await expect(decide('manager', { version: 0 })).rejects.toThrow(/changed this request/);
  expect(app.transfers).toEqual([]);

  await decide('manager', { version: 1 });
  await untilTexts(handler, ['Send', 'Reply to 3']);
  expect(app.transfers).toEqual([700]);
  expect(await record()).toMatchObject({ originalInput: { amount: 900 }, decisions: { length: 3 } });
});

test('one denial ends it', async () => {
  const { app, decide } = await waiting({ count: 2 });
  await decide('manager');
  expect((await decide('named', { approved: false })).status).toBe('denied');
  await expect(decide('second')).rejects.toThrow(/no longer waiting/);
  expect(app.transfers).toEqual([]);
});

test('an edit cannot take a call past its approvers, and an allowance never stands in for them', async () => {
  const { app, handler } = await waiting({}, {}, 200);
  await ended(approveLast(handler, {}, { input: { to: 'savings', amount: 900 }, allowSimilar: true }));
  const [pending] = (await handler.approvals.list({ approver: PEOPLE.manager })).approvals;
  expect([app.transfers, pending]).toMatchObject([[], { status: 'pending', input: { amount: 900 } }]);
  await handler.approvals.decide({ id: pending!.id, by: PEOPLE.manager, approved: true });
  await untilTexts(handler, ['Send', 'Reply to 3']);

  const next = bank([calls(transfer(800))], { store: app.store, toolApproval: app.options.toolApproval });
  await ended(say(next.handler, 'Again'));
  expect([app.transfers, next.transfers]).toEqual([[900], []]);
});

test.each<[string, string, (context: Awaited<ReturnType<typeof waiting>>) => Promise<unknown>]>([
  [
    'withdrawing',
    'withdrawn',
    async ({ handler }) => request(handler, 'POST', `/t1/calls/${(await storedCalls(handler))[0]!.toolCallId}/cancel`),
  ],
  [
    'an edit',
    'void',
    ({ handler }) => ended(command(handler, { type: 'send', message: userMessage('No'), replaces: 'Send' })),
  ],
  ['Regenerate', 'void', ({ handler }) => ended(command(handler, { type: 'regenerate' }))],
  ['deleting the chat', 'void', ({ handler }) => handler.threads.delete(THREAD)],
  [
    'a day',
    'expired',
    ({ handler }) => (vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 25 * 3_600_000 }), handler.sweep()),
  ],
])('%s makes a request %s, and its record stays', async (_name, status, act) => {
  const heard: string[] = [];
  const context = await waiting({}, { onApprovalDecided: ({ approval }) => heard.push(approval.status) });
  await act(context);
  await expect(context.decide('manager')).rejects.toMatchObject({ code: 'already_answered' });
  await expect.poll(() => heard).toEqual([status]);
  expect([(await context.record()).status, context.app.transfers]).toEqual([status, []]);
});

test('Stop, and regenerating a later reply, leave a request waiting', async () => {
  const { handler, record } = await waiting();
  await request(handler, 'POST', '/t1/stop', {});
  await ended(say(handler, 'Any news'));
  await ended(command(handler, { type: 'regenerate' }));
  expect((await record()).status).toBe('pending');
});

test('a hook that fails is called again by a later sweep, and one that works is not', async () => {
  const told: ApprovalEvent[] = [];
  const onApprovalRequested = (event: ApprovalEvent): void => {
    if (told.push(event) === 1) throw new Error('Slack is down.');
  };
  const work: Array<Promise<unknown>> = [];
  const { app, handler, id } = await waiting({}, { onApprovalRequested, waitUntil: (promise) => work.push(promise) });
  await expect.poll(() => app.errors.length).toBe(1);
  for (const hours of [1, 2]) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * 3_600_000 });
    await handler.sweep();
    while (work.length > 0) await work.shift();
    vi.useRealTimers();
  }
  expect(told).toMatchObject([{ approval: { id } }, { approval: { id }, session: PEOPLE.owner }]);
});

test.each<[Who | 'signedOut', { sees: boolean; ownsThread?: boolean }]>([
  ['owner', { sees: false, ownsThread: true }],
  ['manager', { sees: true }],
  ['named', { sees: true }],
  ['colleague', { sees: false }],
  ['otherTenant', { sees: false }],
  ['namedLikeTheRole', { sees: false }],
  ['signedOut', { sees: false }],
])('%s gets from each route and function only what is theirs', async (who, { sees, ownsThread }) => {
  const { app, handler, id } = await waiting();
  const file = await (await app.http('POST', '/t1/files?filename=a.txt', 'Notes')).json();
  const { toolCallId } = (await storedCalls(handler))[0]!;
  const ask = (method: string, path: string, body?: object) => request(handler, method, path, body, { 'x-user': who });
  const refused = who === 'signedOut' ? 401 : 404;

  const answer = { id: 't1', command: { id: 'c', type: 'answer', answers: [{ id, approved: true }] } };
  expect((await ask('POST', '', answer)).status).toBe(ownsThread ? 409 : refused);
  const threadRoutes = [
    'GET /t1',
    'GET /t1/stream',
    `GET ${file.url.replace('/api/chat', '')}`,
    'PATCH /t1',
    'POST /t1/stop',
  ];
  const destructive = [
    `POST /t1/calls/${toolCallId}/cancel`,
    `POST /t1/calls/${toolCallId}/claim`,
    'DELETE /t1/queue/x',
    'DELETE /t1',
  ];
  for (const [method, path] of [...threadRoutes, ...(ownsThread ? [] : destructive)].map((route) => route.split(' '))) {
    const { status } = await ask(method!, path!);
    expect(ownsThread ? status < 300 : status === refused, `${method} ${path}`).toBe(true);
  }

  const list = (await (await ask('GET', '/@approvals')).json()) as Partial<ApprovalList>;
  expect(list.approvals?.length ?? 0).toBe(Number(sees));
  expect(JSON.stringify(list)).not.toMatch(/threadId|messageId|toolCallId/);
  expect((await ask('GET', `/@approvals/${id}`)).status).toBe(sees ? 200 : refused);
  if (who !== 'signedOut') {
    const approver = PEOPLE[who];
    expect((await handler.approvals.list({ approver })).approvals.length).toBe(Number(sees));
    expect(await handler.approvals.get({ id, approver }).then(Boolean, () => false)).toBe(sees);
    if (!sees) {
      await expect(handler.approvals.decide({ id, by: approver, approved: true })).rejects.toMatchObject({
        code: 'forbidden',
      });
    }
  }
  expect((await ask('POST', `/@approvals/${id}`, { approved: true })).status).toBe(sees ? 200 : refused);
  await handler.close();
  expect((await handler.approvals.get({ id })).status).toBe(sees ? 'approved' : 'pending');
});

test('requests can be paged by user, tool, status and time, and bad input is named', async () => {
  const { handler } = bank(() => calls(transfer()));
  for (const user of ['a', 'b', 'c']) await handler.threads.send({ user, threadId: 't1', text: 'Send' });
  const { list, decide } = handler.approvals;
  const first = await list({ limit: 2 });
  expect([first.approvals.length, (await list({ limit: 2, cursor: first.cursor })).approvals.length]).toEqual([2, 1]);
  const [own] = (await list({ user: 'b' })).approvals;
  await decide({ id: own!.id, by: { id: 'b' }, approved: false });
  expect((await list({ status: 'decided' })).approvals).toMatchObject([{ user: 'b', status: 'denied' }]);
  expect([(await list({ toolName: 'other' })).approvals, (await list({ to: new Date(0) })).approvals]).toEqual([
    [],
    [],
  ]);

  await expect(list({ approver: undefined })).rejects.toThrow(/`approver` must be/);
  await expect(list({ status: 'open' as never })).rejects.toThrow(/status must be/);
  await expect(decide({ id: 'nope', by: { id: 'a' }, approved: true })).rejects.toMatchObject({ code: 'not_found' });
  await expect(decide({ id: own!.id, by: { id: 'b' }, approved: 'yes' as never })).rejects.toThrow(/true or false/);
});

test.each([{ roles: [], users: [] }, { count: 0 }, { roles: [], users: ['owner'] }, { roles: 'manager' as never }])(
  'approvers that nobody could meet, %j, fail the call and say why',
  async (approvers) => {
    const { app, handler } = await waiting(approvers);
    expect([(await storedCalls(handler))[0]!.state, app.transfers, String(app.errors)]).toEqual([
      'output-error',
      [],
      expect.stringContaining('approvers'),
    ]);
  },
);

test('without the handler, a call that needs approvers fails, and is never put to the person', async () => {
  const errors: unknown[] = [];
  const execute = vi.fn();
  const result = streamText({
    model: bank([calls(transfer()), 'Sorry.']).model,
    prompt: 'Send',
    tools: { transfer: tool({ inputSchema: z.object({}), execute }) },
    toolApproval: () => ({ type: 'user-approval', approvers: { roles: ['manager'] } }),
    onError: ({ error }) => errors.push(error),
  });
  expect([await result.toolApprovalRequests, execute.mock.calls, String(errors)]).toEqual([
    [],
    [],
    expect.stringContaining('createChatHandler'),
  ]);
});

test("an inbox's feed speaks only when that inbox changes", async () => {
  const { handler, decide } = await waiting();
  const feeds = await Promise.all(
    ['second', 'otherTenant'].map((who) => request(handler, 'GET', '/@approvals/@feed', undefined, { 'x-user': who })),
  );
  await decide('manager', { approved: false });
  await untilTexts(handler, ['Send', 'Reply to 3']);
  expect(getToolCallInfo((await storedCalls(handler))[0]!).decision).toMatchObject({ name: 'Manager' });
  expect((await pageOf(handler)).run?.error).toBeUndefined();
  await handler.close();
  const [own, other] = await Promise.all(feeds.map(async (feed) => (await feed.text()).match(/ready/g)!.length));
  expect([own! > 1, other]).toEqual([true, 1]);
});

test('a filter that names nobody is refused, and does not give what belongs to everyone', async () => {
  const { handler, id } = await waiting();
  const nobody = await createChatHandler({ ...bank(() => '').options, user: () => null }).user(new Request('http://a'));
  const results = await Promise.allSettled([
    handler.threads.list({ user: nobody }),
    handler.approvals.list({ user: nobody }),
    handler.approvals.get({ id, approver: undefined }),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
});
