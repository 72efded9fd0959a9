import { scriptedModel } from 'toolchat/testing';
import { expect, test, vi } from 'vitest';
import { atRest, bank, call, calls, gate, lastCall, resultsSeen, textsOf, type Bank } from '../test-support/bank.js';
import type { Chat } from './types.js';

const queuedTexts = (chat: Chat): unknown[] =>
  chat.getState().queue.map(({ parts }) => 'text' in parts[0]! && parts[0].text);

/** An app whose reply to "one" waits for `finish`. */
function slowFirst(): { app: Bank; finish: () => void } {
  const { opened, open } = gate();
  const app = bank(async ({ lastUserText }) => {
    if (lastUserText === 'one') await opened;
    return `Re: ${lastUserText}`;
  });
  return { app, finish: open };
}

async function storedQueue(app: Bank): Promise<unknown[]> {
  return ((await (await app.http('GET', '/t1')).json()) as { queue?: unknown[] }).queue ?? [];
}

test('queued messages are on the server at once, show in another tab, and keep their order', async () => {
  const { app, finish } = slowFirst();
  const chat = app.tab();
  for (const text of ['one', 'two', 'three']) void chat.sendMessage(text);
  await expect.poll(() => storedQueue(app)).toHaveLength(2);

  const other = app.tab();
  const sent = other.sendMessage('four');
  await expect.poll(() => queuedTexts(other)).toEqual(['two', 'three', 'four']);
  finish();
  await sent;
  expect(textsOf(other)).toEqual(['one', 'two', 'three', 'four'].flatMap((text) => [text, `Re: ${text}`]));
});

test('onFinish hears once of each reply to this tab, whoever began its run', async () => {
  const { app, finish } = slowFirst();
  const finished: unknown[] = [];
  const chat = app.tab({ onFinish: ({ message }) => finished.push(message.parts.at(-1)) });
  const sent = ['one', 'two', 'three'].map((text) => chat.sendMessage(text));
  await expect.poll(() => storedQueue(app)).toHaveLength(2);
  finish();
  await Promise.all(sent);
  expect(finished).toMatchObject([{ text: 'Re: one' }, { text: 'Re: two' }, { text: 'Re: three' }]);
});

test('a queued message can be withdrawn from another tab', async () => {
  const { app, finish } = slowFirst();
  const chat = app.tab();
  const sent = ['one', 'two'].map((text) => chat.sendMessage(text));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  const other = app.tab();
  void other.resumeStream();
  await expect.poll(() => queuedTexts(other)).toEqual(['two']);

  other.withdraw(other.getState().queue[0]!.id);
  expect(queuedTexts(other)).toEqual([]);
  await expect.poll(() => storedQueue(app)).toEqual([]);
  finish();
  await Promise.all(sent);
  expect([textsOf(chat), queuedTexts(chat)]).toEqual([['one', 'Re: one'], []]);
});

test('a message that is withdrawn on its way is taken out of the queue when it arrives', async () => {
  const { app, finish } = slowFirst();
  const chat = app.tab();
  const sent = chat.sendMessage('one');
  await expect.poll(() => app.model.calls).toHaveLength(1);
  const arrive = gate();
  app.proxy = async (request, next) => (await arrive.opened, next(request));
  void chat.sendMessage('two');
  await expect.poll(() => app.requests.filter((request) => request === 'POST /')).toHaveLength(2);

  chat.withdraw(chat.getState().queue[0]!.id);
  arrive.open();
  await expect.poll(() => app.requests.at(-1)).toMatch(/DELETE/);
  await expect.poll(() => storedQueue(app)).toEqual([]);
  finish();
  await sent;
  expect(textsOf(chat)).toEqual(['one', 'Re: one']);
});

test('a withdrawal that comes too late says so', async () => {
  const { app, finish } = slowFirst();
  const chat = app.tab();
  const sent = ['one', 'two'].map((text) => chat.sendMessage(text));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  app.proxy = async (request, next) => {
    if (request.method === 'DELETE') await (finish(), expect.poll(() => app.model.calls).toHaveLength(2));
    return next(request);
  };
  chat.withdraw(chat.getState().queue[0]!.id);
  await Promise.all(sent);
  expect([textsOf(chat).at(-1), chat.getState().error?.message]).toEqual([
    'Re: two',
    expect.stringMatching(/already been sent/),
  ]);
});

test('deleting a thread takes its queue with it, and the chat says that it is gone', async () => {
  const { app, finish } = slowFirst();
  const chat = app.tab();
  const sent = ['one', 'two'].map((text) => chat.sendMessage(text));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  await app.http('DELETE', '/t1');
  finish();
  await Promise.all(sent);

  expect(chat.getState()).toMatchObject({ isDeleted: true, messages: [], queue: [], status: 'ready' });
  expect([(await app.http('GET', '/t1')).status, app.model.calls.length]).toEqual([404, 1]);
  await chat.sendMessage('afresh');
  expect([textsOf(chat), chat.getState().isDeleted]).toEqual([['afresh', 'Re: afresh'], false]);
});

test('a message to a thread that was deleted elsewhere is kept as not sent, and does not bring the thread back', async () => {
  const app = bank(['Hello.', 'Hello again.']);
  const chat = app.tab();
  await chat.sendMessage('Hi');
  await app.http('DELETE', '/t1');
  await chat.sendMessage('Still there?');
  expect([textsOf(chat), chat.getState().error?.code, chat.getState().isDeleted]).toEqual([
    ['Still there?'],
    'not_found',
    true,
  ]);
  expect((await app.http('GET', '/t1')).status).toBe(404);
});

test("a message sent while a browser tool runs waits for the tool's reply, and the output is kept", async () => {
  const time = gate<string>();
  const app = bank([calls(call('clock')), 'Noon.', 'Welcome.']);
  const execute = vi.fn(() => time.opened);
  const chat = app.tab({ tools: { clock: { execute } } });
  const sent = chat.sendMessage('Time?');
  await expect.poll(() => execute).toHaveBeenCalled();
  await chat.sendMessage('Thanks');
  await expect.poll(() => storedQueue(app)).toHaveLength(1);

  time.open('noon');
  await sent;
  expect([textsOf(chat), lastCall(chat).output]).toEqual([['Time?', 'Noon.', 'Thanks', 'Welcome.'], 'noon']);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('noon')]);
});

test('the queue moves on when the options need a request, with the headers of its message', async () => {
  const first = gate();
  const seen: unknown[] = [];
  const app = bank(async () => (await first.opened, 'Fine.'), {
    instructions: ({ request }) => void seen.push(request.headers.get('x-mood')),
  });
  const chat = app.tab();
  const sent = ['calm', 'cross'].map((mood) => chat.sendMessage(mood, { headers: { 'x-mood': mood } }));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  first.open();
  await Promise.all(sent);
  expect([textsOf(chat), seen, chat.getState().error]).toEqual([
    ['calm', 'Fine.', 'cross', 'Fine.'],
    ['calm', 'cross'],
    undefined,
  ]);
});

test('the queue waits behind a failed reply, and one Retry mends that reply first', async () => {
  const fail = gate();
  const app = bank(async ({ callIndex, lastUserText }) =>
    callIndex === 0 ? (await fail.opened, { error: new Error('Down') }) : `Re: ${lastUserText}`,
  );
  const chat = app.tab();
  const sent = ['one', 'two'].map((text) => chat.sendMessage(text));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  fail.open();
  await Promise.all(sent);
  expect([chat.getState().status, queuedTexts(chat)]).toEqual(['error', ['two']]);
  await chat.retry();
  expect(textsOf(chat)).toEqual(['one', 'Re: one', 'two', 'Re: two']);
});

test('a chat that is left keeps no stream, unless somebody awaits it', async () => {
  const app = bank([], { model: scriptedModel(['word '.repeat(100_000)], { delayMs: 5 }) });
  let open = 0;
  app.proxy = async (request, next) => {
    const response = await next(request);
    if (!response.headers.get('content-type')?.includes('event-stream')) return response;
    const reader = response.body!.getReader();
    open++;
    const body = new ReadableStream({
      async pull(controller) {
        const { value } = await reader.read();
        if (value) controller.enqueue(value);
        else controller.close();
      },
      cancel: () => (open--, reader.cancel()),
    });
    return new Response(body, response);
  };

  let sent: Promise<void> | undefined;
  for (let visit = 0; visit < 6; visit++) {
    const chat = app.tab();
    const leave = chat.subscribe(() => {});
    sent ??= chat.sendMessage('Long');
    await expect.poll(() => [open, textsOf(chat)[1]?.includes('word')]).toEqual([1, true]);
    leave();
    await expect.poll(() => open).toBe(0);
  }

  const done = sent!.then(() => 'done');
  await expect.poll(() => open).toBe(1);
  await app.http('POST', '/t1/stop', {});
  expect(await done).toBe('done');
});

test('the status never says ready between two replies of a queue', async () => {
  const { app, finish } = slowFirst();
  const chat = await app.reload();
  const statuses: string[] = [];
  const sent = ['one', 'two'].map((text) => chat.sendMessage(text));
  chat.subscribe(() => statuses.push(chat.getState().status));
  await expect.poll(() => storedQueue(app)).toHaveLength(1);
  finish();
  await Promise.all(sent);
  await atRest(chat);
  expect(statuses.indexOf('ready')).toBe(statuses.length - 1);
});

test("a result that one tab failed to send does not hold up another tab's message for good", async () => {
  const app = bank([calls(call('clock')), 'It is noon.', 'Re: two'], { leaseMs: 100 });
  let hasFailed = false;
  app.proxy = async (request, next) => {
    const isResult = !hasFailed && (await request.clone().text()).includes('noon');
    hasFailed ||= isResult;
    return isResult ? Promise.reject(new TypeError('Lost.')) : next(request);
  };
  const first = app.tab({ tools: { clock: { execute: () => 'noon' } } });
  await first.sendMessage('one');
  first.clearError();

  void (await app.reload()).sendMessage('two');
  await expect.poll(async () => textsOf(await app.reload())).toEqual(['one', 'It is noon.', 'two', 'Re: two']);
});
