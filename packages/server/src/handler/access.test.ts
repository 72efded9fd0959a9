import { createChat } from 'toolchat';
import { anonymous, createChatHandler, memoryStore } from 'toolchat/server';
import { inProcessTransport, scriptedModel } from 'toolchat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bank, calls, gate, lastCall, messageBody, question, textsOf } from '../../../core/src/test-support/bank.js';

const refusalOf = async (response: Response) => ({ status: response.status, ...((await response.json()) as object) });

test("every route answers 404 for someone else's thread, and ids are scoped to their owner", async () => {
  const app = bank([calls(question), 'Other.']);
  const chat = app.tab();
  await chat.sendMessage('Mine');
  const other = { 'x-user': 'other' };
  const routes = [
    'GET /t1',
    'GET /t1/stream',
    'POST /t1/stop',
    'DELETE /t1/queue/m1',
    `POST /t1/calls/${lastCall(chat).toolCallId}/claim`,
    'PATCH /t1',
    'DELETE /t1',
  ];
  for (const [method, path] of routes.map((route) => route.split(' '))) {
    expect(await refusalOf(await app.http(method!, path!, undefined, other))).toMatchObject({
      status: 404,
      code: 'not_found',
    });
  }
  expect(await (await app.http('GET', '', undefined, other)).json()).toEqual({ threads: [] });

  await (await app.http('POST', '', messageBody('Theirs'), other)).text();
  expect((await app.reload()).getState().messages).toEqual(chat.getState().messages);
});

test('store and user are required, and a user that is not an id lets nobody in', async () => {
  const model = scriptedModel([]);
  expect(() => createChatHandler({ model, user: anonymous() } as never)).toThrow(/needs a `store`/);
  expect(() => createChatHandler({ model, store: memoryStore() } as never)).toThrow(/needs `user`/);
  for (const [user, status] of [
    [null, 401],
    [undefined, 401],
    ['', 401],
    [false, 401],
    [{ id: 1 }, 200],
    [{ name: 'No id' }, 500],
    [{ id: 'a', roles: 'manager' }, 500],
    [true, 500],
    [7, 200],
  ]) {
    expect((await bank([], { user: () => user as never }).http('GET', '')).status).toBe(status);
  }
});

test.each([
  [{ model: 'gpt-5' }, /model must be/],
  [{ user: anonymous }, /anonymous\(\)/],
  [{ tools: { t: { inputSchema: {}, outputSchema: 'string' } } }, /outputSchema of the tool "t" must be a schema/],
  [{ tools: { t: { parameters: {} } } }, /inputSchema of the tool "t" must be/],
  [{ tools: { t: { inputSchema: {}, requiresApproval: true } } }, /Did you mean needsApproval/],
])('the mistake %o is named at set-up', (options, message) => {
  expect(() => bank([], options as never)).toThrow(message);
});

test('a Node request is told to use toNodeHandler', async () => {
  await expect(bank([]).handler({ headers: {} } as never)).rejects.toThrow(/toNodeHandler/);
});

test('anonymous() gives each browser a private cookie with its first thread', async () => {
  const app = bank(() => 'Hello.', { user: anonymous() });
  expect((await app.http('GET', '')).headers.get('set-cookie')).toBeNull();
  const response = await app.http('POST', '', messageBody('Hi'), { 'x-forwarded-proto': 'https' });
  expect(response.headers.get('set-cookie')).toMatch(/^toolchat_user=[\w-]{22}; .*HttpOnly; SameSite=Lax; Secure$/);

  const cookie = response.headers.get('set-cookie')!.split(';')[0]!;
  const user = await app.handler.user(new Request('http://localhost', { headers: { cookie } }));
  expect(await app.store.readThread({ owner: user!, id: 't1' }, {})).toBeDefined();
  expect([cookie.includes(user!.slice(-8)), await app.handler.user(new Request('http://localhost'))]).toEqual([
    false,
    undefined,
  ]);

  await app.tab().sendMessage('Mine');
  const stranger = createChat({ id: 't1', transport: inProcessTransport(app.handler) });
  await stranger.resumeStream();
  expect([textsOf(await app.reload()), textsOf(stranger)]).toEqual([['Mine', 'Hello.'], []]);
});

test.each([
  ['one user', { limits: { runsPerUser: 2 } }],
  ['all anonymous browsers', { user: anonymous({ maxRuns: 2 }) }],
])('the runs of %s are capped, and a refusal saves nothing', async (_who, options) => {
  const finish = gate<string>();
  const app = bank(() => finish.opened, options);
  const post = (id: string) => app.http('POST', '', { ...messageBody('Hi'), id });
  const running = [await post('a'), await post('b')];
  const refused = await post('c');
  expect([refused.status, refused.headers.get('retry-after'), (await app.http('GET', '/c')).status]).toEqual([
    429,
    '5',
    404,
  ]);

  finish.open('Done.');
  await Promise.all(running.map((response) => response.text()));
  await expect.poll(async () => (await post('c')).status).toBe(200);
});

test.each([
  [{}, 200],
  [{ origin: 'http://localhost' }, 200],
  [{ origin: 'https://app.example', 'x-forwarded-host': 'app.example' }, 200],
  [{ origin: 'https://app.example', 'sec-fetch-site': 'same-origin' }, 200],
  [{ origin: 'https://listed.example', 'sec-fetch-site': 'cross-site' }, 200],
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'http://localhost:8080' }, 403],
  [{ origin: 'https://localhost', 'sec-fetch-site': 'cross-site' }, 403],
  [{ origin: 'null' }, 403],
])('a request with %j gets %i', async (headers, status) => {
  const app = bank(['Hello.'], { origins: ['https://listed.example'] });
  expect((await app.http('POST', '', messageBody('Hi'), headers)).status).toBe(status);
});

test('a listed origin gets its preflight without signing in, and can read errors', async () => {
  const app = bank([], { origins: ['https://listed.example'], user: () => null });
  const headers = { origin: 'https://listed.example', 'access-control-request-headers': 'x-toolchat' };
  const [preflight, refused] = [
    await app.http('OPTIONS', '', undefined, headers),
    await app.http('GET', '', undefined, headers),
  ];
  expect([preflight.status, preflight.headers.get('access-control-allow-headers')]).toEqual([204, 'x-toolchat']);
  expect([refused.status, refused.headers.get('access-control-allow-origin')]).toEqual([401, 'https://listed.example']);
});

const withParts = (...parts: unknown[]) => ({ id: 't1', messages: [{ id: 'm1', role: 'user', parts }] });

test.each([
  ['text that is not JSON', '{"id":', 400, /not JSON/],
  ['an array', '[]', 400, /must be an object/],
  ['a path for an id', { ...messageBody('Hi'), id: '../x' }, 400, /thread id/],
  ['no messages', { id: 't1', messages: [] }, 400, /last message/],
  ['a system message', { id: 't1', messages: [{ id: 'm', role: 'system', parts: [] }] }, 400, /role "user"/],
  ['a blank message', messageBody(' \n'), 400, /empty/],
  ['a tool part from a user', withParts({ type: 'tool-weather' }), 400, /tool-weather/],
  ['a blob URL', withParts({ type: 'file', url: 'blob:x', mediaType: 'image/png' }), 400, /url must be/],
  ['deep nesting', `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 400, /100 levels/],
  ['a long message', messageBody('x'.repeat(500_001)), 413, /500000 characters/],
  ['a huge body', ' '.repeat(17 * 1024 * 1024), 413, /16777216 bytes/],
])('%s is refused with its cause, and nothing is saved', async (_name, body, status, message) => {
  const app = bank(['Hello.']);
  expect(await refusalOf(await app.http('POST', '', body))).toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
  expect([(await app.http('GET', '/t1')).status, app.model.calls.length]).toEqual([404, 0]);
});

test('an endless body is refused without being read to its end', async () => {
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(65_536)) });
  const request = new Request('http://localhost/api/chat', { method: 'POST', body, duplex: 'half' } as RequestInit);
  expect((await bank([]).handler(request)).status).toBe(413);
});

test('a wrong path or method says what to do', async () => {
  const app = bank([], { basePath: '/chat' });
  expect(await refusalOf(await app.http('GET', ''))).toMatchObject({
    status: 404,
    message: expect.stringContaining('basePath'),
  });
  expect((await bank([]).http('PUT', '/t1')).status).toBe(405);
});

test('an option that throws gives a fixed message, and its cause goes to onError', async () => {
  const cause = new Error('secret');
  const app = bank([], { instructions: () => Promise.reject(cause) });
  const response = await app.http('POST', '', messageBody('Hi'));
  expect([response.status, await response.text(), app.errors]).toEqual([
    500,
    expect.not.stringContaining('secret'),
    [cause],
  ]);
});

test('a browser cannot set provider options or references on its message', async () => {
  const app = bank(['Hello.']);
  await (
    await app.http(
      'POST',
      '',
      withParts({ type: 'text', text: 'Hi', providerMetadata: { openai: { itemId: 'theirs' } } }),
    )
  ).text();
  expect(JSON.stringify(app.model.calls[0]!.prompt)).not.toContain('theirs');
});

test('no body makes a route fail, or breaks the thread', async () => {
  const app = bank(({ lastUserText }) => (lastUserText === 'Last' ? 'Fine.' : calls(question)), { pageTools: true });
  const chat = app.tab();
  await chat.sendMessage('Hi');
  const word = fc.constantFrom(
    't1',
    'user',
    'assistant',
    'text',
    'file',
    'send',
    'regenerate',
    'regenerate-message',
    'output-available',
    '__proto__',
    'constructor',
    '\0',
    '\ud800',
    lastCall(chat).toolCallId,
  );
  const { value } = fc.letrec((tie) => {
    const shape = (...keys: string[]) =>
      fc.record(Object.fromEntries(keys.map((key) => [key, tie('value')])), { requiredKeys: [] });
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(word, fc.boolean(), fc.double(), fc.constant(null)),
        fc.array(tie('value'), { maxLength: 2 }),
        shape('id', 'role', 'parts', 'type', 'text'),
        shape('toolCallId', 'output', 'errorText', 'approved', 'id', 'state'),
        shape('name', 'inputSchema', '__proto__'),
      ),
    };
  });
  const part = fc.oneof(
    value,
    fc.record({ type: fc.constantFrom('text', 'file', 'data-x'), text: word, url: word, data: value }),
  );
  const message = fc.oneof(
    value,
    fc.record({
      id: word,
      role: fc.constantFrom('user', 'assistant'),
      parts: fc.array(part, { maxLength: 2 }),
      metadata: value,
    }),
  );
  const command = fc.oneof(
    value,
    fc.record(
      {
        type: fc.constantFrom('send', 'regenerate', 'answer', 'continue', 'advance'),
        id: word,
        message,
        answers: value,
        replaces: value,
        messageId: value,
      },
      { requiredKeys: ['type', 'id', 'message'] },
    ),
  );
  const fields = {
    messages: fc.array(message, { maxLength: 2 }),
    command,
    revision: value,
    commandIds: value,
    answers: fc.array(value, { maxLength: 2 }),
    trigger: word,
    messageId: value,
    pageTools: value,
    title: value,
    branch: value,
    tab: value,
    runId: value,
  };
  const route = fc.constantFrom(
    ['POST', ''],
    ['POST', ''],
    ['POST', ''],
    ['POST', '/t1/stop'],
    ['POST', '/t1/recall'],
    ['POST', '/@approvals/__proto__'],
    ['POST', '/t1/calls/__proto__/claim'],
    ['PATCH', '/t1'],
  );

  const isHandled = async ([method, path]: readonly string[], body: object): Promise<void> => {
    const response = await app.http(method!, path!, { ...body, id: 't1' });
    await response.text();
    expect(response.status).toBeLessThan(500);
  };
  await fc.assert(fc.asyncProperty(route, fc.record(fields, { requiredKeys: [] }), isHandled), {
    seed: 1,
    numRuns: 1500,
  });
  await chat.sendMessage('Last');
  expect([textsOf(chat).at(-1), app.errors]).toEqual(['Fine.', []]);
});
