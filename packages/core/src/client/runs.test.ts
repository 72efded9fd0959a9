import { ChatError, getToolCallInfo, tool } from 'toolchat';
import { scriptedModel } from 'toolchat/testing';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  answer,
  atRest,
  bank,
  call,
  calls,
  cutAfter,
  decide,
  echo,
  gate,
  lastCall,
  question,
  resultsSeen,
  textsOf,
  transfer,
} from '../test-support/bank.js';

const endless = () =>
  scriptedModel(({ lastUserText }) => (lastUserText === 'Long' ? 'word '.repeat(100_000) : 'Short.'), { delayMs: 2 });
const hasText = (chat: Parameters<typeof textsOf>[0]) =>
  expect.poll(() => textsOf(chat)[1]?.length).toBeGreaterThan(20);

test('a message sent during a reply is queued, visibly, and can be withdrawn', async () => {
  const begin = gate();
  const app = bank(async (context) => (await begin.opened, echo(context)));
  const chat = app.tab();
  const sent = ['one', 'two', 'three'].map((text) => chat.sendMessage(text));
  expect([textsOf(chat), chat.getState().queue.length, chat.getState().status]).toEqual([['one'], 2, 'submitted']);
  expect(chat.withdraw(chat.getState().queue[0]!.id)?.parts).toEqual([{ type: 'text', text: 'two' }]);

  begin.open();
  await Promise.all(sent);
  expect(textsOf(await app.reload())).toEqual(['one', 'Re: one', 'three', 'Re: three']);
});

test('two tabs that send at once get one run after the other, and lose nothing', async () => {
  const app = bank(echo);
  const [first, second] = [await app.reload(), await app.reload()];
  await Promise.all([first.sendMessage('a'), second.sendMessage('b')]);
  expect(textsOf(await app.reload()).sort()).toEqual(['Re: a', 'Re: b', 'a', 'b']);
});

test('Stop cancels the model, keeps the partial answer, and fires each end hook once', async () => {
  const [onServerFinish, onFinish] = [vi.fn(), vi.fn()];
  const app = bank([], { model: endless(), onFinish: onServerFinish });
  const chat = app.tab({ onFinish });
  void chat.sendMessage('Long');
  await hasText(chat);
  await chat.stop();

  expect([chat.getState().status, app.model.calls[0]!.abortSignal!.aborted]).toEqual(['ready', true]);
  expect((await app.reload()).getState().messages).toEqual(chat.getState().messages);
  expect(onFinish.mock.calls).toEqual([[expect.objectContaining({ isAbort: true, isError: false })]]);
  expect(onServerFinish.mock.calls).toEqual([
    [expect.objectContaining({ outcome: 'aborted', text: textsOf(chat)[1] })],
  ]);
});

test('Stop works before the first event, and from a tab that only follows', async () => {
  const app = bank([], { model: endless() });
  const chat = app.tab();
  void chat.sendMessage('Long');
  await chat.stop();
  expect([chat.getState().status, textsOf(chat)[0]]).toEqual(['ready', 'Long']);

  const sent = chat.regenerate();
  await hasText(chat);
  const other = app.tab();
  void other.resumeStream();
  await hasText(other);
  await Promise.all([other.stop(), sent]);
  expect(other.getState().messages).toEqual(chat.getState().messages);
});

test('a stop that names an earlier run leaves the live one alone', async () => {
  const app = bank([], { model: endless() });
  const chat = app.tab();
  void chat.sendMessage('Long');
  await hasText(chat);
  await app.http('POST', '/t1/stop', { runId: 'earlier' });
  expect(await (await app.http('GET', '/t1')).json()).toMatchObject({ run: { isLive: true } });
  await chat.stop();
});

test('Stop while arguments stream leaves a result, and the next turn works', async () => {
  const model = scriptedModel([calls(call('weather', { city: 'x'.repeat(100_000) })), 'Fine.'], { delayMs: 2 });
  const app = bank([], { model });
  const chat = app.tab();
  void chat.sendMessage('Go');
  await expect.poll(() => lastCall(chat)?.input).toEqual({ city: expect.stringContaining('xx') });
  await chat.stop();
  await chat.sendMessage('Again');
  expect([getToolCallInfo(lastCall(chat)).outcome, resultsSeen(app).length, textsOf(chat)[3]]).toEqual([
    'stopped',
    1,
    'Fine.',
  ]);
});

test.each([1, 2, 3, 5, 8, 13])(
  'connections that are cut after %i events give the message that an unbroken one does',
  async (count) => {
    const script = [
      { reasoning: 'Hmm, let me see.', text: 'First part.', ...calls(transfer()) },
      'Second part, with 日本語.',
    ];
    const app = bank([], { model: scriptedModel(script, { delayMs: 5, chunkSize: 3 }) });
    app.proxy = async (request, next) => cutAfter(await next(request), count);
    const chat = app.tab();
    await chat.sendMessage('Go');
    await decide(chat, true);

    app.proxy = undefined;
    expect(textsOf(chat)[1]).toBe('First part.Second part, with 日本語.');
    expect(chat.getState()).toMatchObject({ status: 'ready', messages: (await app.reload()).getState().messages });
    expect(app.transfers).toEqual([250]);
  },
);

test('a stream without its closing event is an error, until the server is back', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const app = bank(['A whole answer.']);
  const onFinish = vi.fn();
  const chat = await app.reload({ onFinish });
  app.proxy = async (request, next) =>
    request.method === 'POST' ? cutAfter(await next(request), 4) : new Response('', { status: 502 });
  void chat.sendMessage('Go');
  await vi.waitFor(
    async () => (await vi.advanceTimersByTimeAsync(8000), expect(chat.getState().error?.code).toBe('interrupted')),
    20_000,
  );
  vi.useRealTimers();
  expect(onFinish).toHaveBeenCalledWith(expect.objectContaining({ isDisconnect: true }));

  app.proxy = undefined;
  await chat.regenerate();
  expect([textsOf(chat), chat.getState().status, app.model.calls.length]).toEqual([
    ['Go', 'A whole answer.'],
    'ready',
    1,
  ]);
});

test.each(['a request', 'headers', 'body'])(
  'waiting on %s that never settles ends in an error, and Retry works',
  async (stuck) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const app = bank(['A whole answer.']);
    let isStuck = true;
    const unless = async <T>(name: string, give: () => T): Promise<T> =>
      isStuck && stuck === name ? new Promise(() => {}) : give();
    app.proxy = async (request, next) => unless('a request', () => next(request));
    const chat = app.tab({
      id: undefined,
      headers: () => unless('headers', () => ({})),
      body: () => unless('body', () => ({})),
    });
    const sent = chat.sendMessage('Go');
    await vi.advanceTimersByTimeAsync(59_000);
    expect(chat.getState().status).toBe('submitted');
    await vi.advanceTimersByTimeAsync(1000);
    vi.useRealTimers();
    await sent;
    expect([chat.getState().error?.code, textsOf(chat)]).toEqual(['network', ['Go']]);

    isStuck = false;
    await chat.regenerate();
    expect(textsOf(chat)).toEqual(['Go', 'A whole answer.']);
  },
);

test('awaiting an action inside sendAutomaticallyWhen does not hold the chat for good', async () => {
  const app = bank([calls(question), 'Done.']);
  const chat = app.tab({ sendAutomaticallyWhen: async () => chat.resumeStream().then(() => true) });
  await chat.sendMessage('Go');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await chat.addToolOutput({ tool: 'confirm', toolCallId: lastCall(chat).toolCallId, output: true });
  await vi.advanceTimersByTimeAsync(60_000);
  vi.useRealTimers();
  await expect.poll(() => chat.getState().status).toBe('error');
  await chat.sendMessage();
  expect(textsOf(chat)).toEqual(['Go', 'Done.']);
});

test('a connection that goes silent is replaced', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
  const app = bank(['A whole answer.']);
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (request.method !== 'POST') return response;
    const head = new Uint8Array(await cutAfter(response, 2).arrayBuffer());
    return new Response(new ReadableStream({ start: (controller) => controller.enqueue(head) }), response);
  };
  const chat = app.tab();
  const sent = chat.sendMessage('Go');
  await vi.waitFor(() => expect(textsOf(chat)).toHaveLength(2), 20_000);
  await vi.advanceTimersByTimeAsync(61_000);
  vi.useRealTimers();
  await sent;
  expect(textsOf(chat)).toEqual(['Go', 'A whole answer.']);
});

test.each(['message', 'regenerate', 'approval'])(
  'a retried %s whose first response was lost is carried out once',
  async (kind) => {
    const app = bank(({ toolResults }) => (toolResults.length > 0 ? 'Done.' : calls(transfer())));
    const chat = await app.reload();
    if (kind !== 'message') await chat.sendMessage('Send');
    app.proxy = async (request, next) => {
      await (await next(request)).text();
      throw new TypeError('fetch failed');
    };
    if (kind === 'approval') await decide(chat, true);
    else await (kind === 'message' ? chat.sendMessage('Send') : chat.regenerate());
    expect(chat.getState().error?.code).toBe('network');

    app.proxy = undefined;
    await chat.regenerate();
    expect(app.model.calls).toHaveLength(kind === 'message' ? 1 : 2);
    expect(chat.getState()).toMatchObject({ status: 'ready', messages: (await app.reload()).getState().messages });
  },
);

const html = (status: number) => new Response('<h1>Sign in</h1>', { status, headers: { 'content-type': 'text/html' } });

test.each([
  [() => new Response('no', { status: 401 }), { code: 'unauthorized', status: 401 }],
  [
    () => Response.json({ error: 'Slow down' }, { status: 429, headers: { 'retry-after': '7' } }),
    { code: 'rate_limited', retryAfterMs: 7000, message: 'Slow down' },
  ],
  [() => html(502), { code: 'server_error', status: 502 }],
  [() => html(200), { code: 'bad_response', status: 200 }],
])('HTTP failure %# is a typed error, and the message is kept for a retry', async (respond, expected) => {
  const app = bank(echo);
  const onError = vi.fn();
  const chat = await app.reload({ onError });
  app.proxy = async () => respond();
  await chat.sendMessage('Keep me');

  const { error, unsentId, messages } = chat.getState();
  expect(error).toBeInstanceOf(ChatError);
  expect(error).toMatchObject(expected);
  expect(error!.message).not.toMatch(/</);
  expect([onError.mock.calls.length, unsentId]).toEqual([1, messages[0]!.id]);
  app.proxy = undefined;
  await chat.regenerate();
  expect(textsOf(chat)).toEqual(['Keep me', 'Re: Keep me']);
});

test('a sign-in page after a tool answer is one error, and no loop, even if the app clears it', async () => {
  const app = bank([calls(question), 'Done.']);
  const chat: ReturnType<typeof app.tab> = app.tab({ onError: () => chat.clearError() });
  await chat.sendMessage('Ask');
  app.proxy = async () => html(200);
  app.requests.length = 0;
  await answer(chat, true);
  await atRest(chat);
  expect([app.requests, chat.getState().status, lastCall(chat).state]).toEqual([
    ['POST /'],
    'ready',
    'input-available',
  ]);
});

test('a message that is too long does not hold up the next', async () => {
  const app = bank(echo, { limits: { messageLength: 10 } });
  const chat = app.tab();
  await chat.sendMessage('x'.repeat(11));
  expect(chat.getState().error).toMatchObject({ code: 'too_large', message: expect.stringContaining('10 characters') });
  await chat.sendMessage('short');
  expect(textsOf(chat)).toEqual(['short', 'Re: short']);
});

test('unknown fields and event types are skipped', async () => {
  const app = bank(['Hello.']);
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (request.method !== 'POST') return response;
    const text = (await response.text()).replaceAll('data: {', 'data: {"novel":1,');
    return new Response(text.replace('\n\n', '\n\ndata: {"type":"hologram"}\n\n'), response);
  };
  const chat = app.tab();
  await chat.sendMessage('Hi');
  expect([textsOf(chat), chat.getState().status]).toEqual([['Hi', 'Hello.'], 'ready']);
});

test("options are read when a request is made, and a send's own go with its whole turn", async () => {
  const seen: unknown[] = [];
  const app = bank(({ toolResults }) => (toolResults.length > 0 ? 'Done.' : calls(transfer())), {
    instructions: ({ body, request }) => void seen.push([body.model, request.headers.get('x-token')]),
  });
  let token = 'first';
  const chat = app.tab({ headers: async () => ({ 'x-token': token }), body: { model: 'default' } });
  await chat.sendMessage('Send', { body: { model: 'large' } });
  token = 'second';
  await decide(chat, true);
  await chat.sendMessage('Again');
  expect(seen).toEqual([
    ['large', 'first'],
    ['large', 'second'],
    ['default', 'second'],
  ]);
});

test('a BigInt or a cycle from a tool fails that call, and the turn is saved', async () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const odd = tool({ inputSchema: z.object({ big: z.boolean() }), execute: ({ big }) => (big ? 1n : cycle) });
  const app = bank([calls(call('odd', { big: true }), call('odd', { big: false })), 'Sorry.'], { tools: { odd } });
  await app.tab().sendMessage('Go');
  const chat = await app.reload();
  expect([lastCall(chat).state, resultsSeen(app).length, textsOf(chat)[1]]).toEqual(['output-error', 2, 'Sorry.']);
});

test('onData hears every data chunk, and a transient one is not stored', async () => {
  const progress = tool({
    inputSchema: z.object({}),
    execute(_, { writeData }) {
      writeData({ type: 'data-note', data: 'working', transient: true });
      for (const data of [1, 2]) writeData({ type: 'data-count', id: 'c', data });
    },
  });
  const app = bank([calls(call('progress')), 'Done.'], { tools: { progress } });
  const heard: unknown[] = [];
  await app.tab({ onData: ({ data }) => heard.push(data) }).sendMessage('Go');
  const { parts } = (await app.reload()).getState().messages[1]!;
  expect(heard).toEqual(['working', 1, 2]);
  expect(parts.filter(({ type }) => type.startsWith('data-'))).toEqual([{ type: 'data-count', id: 'c', data: 2 }]);
});

test('thousands of deltas make few snapshots, and what did not change keeps its identity', async () => {
  const model = scriptedModel(['Before.', { ...calls(call('weather', { city: 'Rome' })) }, 'x'.repeat(20_000)], {
    chunkSize: 1,
  });
  const chat = bank([], { model }).tab();
  await chat.sendMessage('One');
  const [first, second] = chat.getState().messages;
  const finishedCalls = new Set<unknown>();
  let snapshots = 0;
  chat.subscribe(() => {
    snapshots++;
    if (lastCall(chat)?.state === 'output-available') finishedCalls.add(lastCall(chat));
  });
  const started = Date.now();
  await chat.sendMessage('Two');

  expect(snapshots).toBeLessThan(8 + (Date.now() - started) / 16);
  expect(finishedCalls.size).toBe(1);
  expect(chat.getState().messages[0]).toBe(first);
  expect(chat.getState().messages[1]).toBe(second);
});
