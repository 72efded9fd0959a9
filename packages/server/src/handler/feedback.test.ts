// @vitest-environment jsdom
import type { Chat } from 'toolchat';
import { scriptedModel } from 'toolchat/testing';
import { expect, test, vi } from 'vitest';
import { bank, calls, decide, gate, transfer } from '../../../core/src/test-support/bank.js';
import { THREAD } from './test-support/commands.js';

const infoOf = (chat: Chat, position = -1) => chat.getState().messages.at(position)?.info;

test('feedback shows at once, goes back if it does not arrive, and is sent by Retry', async () => {
  const heard: unknown[] = [];
  const app = bank(['Hello.'], { onFeedback: ({ feedback }) => heard.push(feedback) });
  const chat = app.tab();
  await chat.sendMessage('Hi');
  const { id } = chat.getState().messages[1]!;
  const feedback = { rating: 'down', comment: 'Too short' } as const;

  const outage = gate<Response>();
  app.proxy = () => outage.opened;
  const sending = chat.sendFeedback(id, feedback);
  await expect.poll(() => infoOf(chat)?.feedback).toEqual(feedback);
  outage.open(new Response(null, { status: 503 }));
  await sending;
  expect([infoOf(chat)?.feedback, chat.getState().error?.code]).toEqual([undefined, 'server_error']);

  app.proxy = undefined;
  await chat.retry();
  expect([infoOf(chat)?.feedback, infoOf(await app.reload())?.feedback]).toEqual([feedback, feedback]);
  await chat.sendFeedback(id, null);
  expect([infoOf(chat)?.feedback, infoOf(await app.reload())?.feedback]).toEqual([undefined, undefined]);
  await expect.poll(() => heard).toEqual([feedback, null]);
});

test('an earlier reply can be rated while another is written', async () => {
  const working = gate();
  const app = bank(['Hello.', calls(transfer(5)), 'Sent.']);
  app.duringTransfer = () => working.opened;
  const chat = app.tab();
  await chat.sendMessage('Hi');
  const replying = chat.sendMessage('Send 5');
  await expect.poll(() => app.transfers).toEqual([5]);
  const rating = chat.sendFeedback(chat.getState().messages[1]!.id, { rating: 'up' });
  const stored = async () => (await app.handler.threads.get(THREAD)).messages[1]!.info?.feedback;
  await expect.poll(stored).toEqual({ rating: 'up' });
  working.open();
  await Promise.all([replying, rating]);
  expect([infoOf(chat, 1)?.feedback, await stored()]).toEqual([{ rating: 'up' }, { rating: 'up' }]);
  expect(chat.getState().messages.at(-1)!.parts.at(-1)).toMatchObject({ text: 'Sent.' });
});

test('suggestions come after the end of the reply, cleaned, and are made once', async () => {
  const made = gate<string[]>();
  const suggestions = vi.fn(() => made.opened);
  const app = bank(['Hello.'], { suggestions });
  const chat = app.tab();
  const leave = chat.subscribe(() => {});
  await chat.sendMessage('Hi');
  expect([chat.getState().status, infoOf(chat)?.suggestions]).toEqual(['ready', undefined]);

  made.open([' One\n more ', 'One more', '', 'x'.repeat(201), 'B', 'C', 'D', 'E']);
  await expect.poll(() => infoOf(chat)?.suggestions).toEqual(['One more', 'B', 'C', 'D']);
  expect(infoOf(await app.reload())?.suggestions).toHaveLength(4);
  expect(suggestions.mock.calls).toMatchObject([[{ ...THREAD, messages: [{ role: 'user' }, { role: 'assistant' }] }]]);
  leave();
});

test('a reply ends without waiting for the load that brings its suggestions', async () => {
  const app = bank(['Hello.', 'Again.'], { suggestions: () => ['More'] });
  const chat = app.tab();
  const leave = chat.subscribe(() => {});
  await chat.sendMessage('Hi');
  await expect.poll(() => infoOf(chat)?.suggestions).toEqual(['More']);

  const loads = gate();
  const isLoad = ({ method, url }: Request): boolean => method === 'GET' && new URL(url).pathname.endsWith('/t1');
  app.proxy = async (request, next) => {
    if (isLoad(request)) await loads.opened;
    const response = await next(request);
    if (request.method !== 'POST') return response;
    // The feed tells of the suggestions before the reply's own stream has arrived.
    const body = await response.text();
    await expect.poll(async () => (await app.handler.threads.get(THREAD)).messages[3]?.info?.suggestions).toBeDefined();
    return new Response(body, response);
  };
  void chat.sendMessage('Hi again');
  await expect.poll(() => [chat.getState().messages.length, chat.getState().status]).toEqual([4, 'ready']);
  loads.open();
  await expect.poll(() => infoOf(chat)?.suggestions).toEqual(['More']);
  leave();
});

test('a reply that failed, was cut or waits gets none, until it has ended well', async () => {
  const suggestions = vi.fn(() => ['More']);
  const script = [
    { error: new Error('Down') },
    { text: 'Cut', finishReason: 'length' as const },
    calls(transfer()),
    'Sent.',
  ];
  const chat = bank(script, { suggestions }).tab();
  for (const text of ['One', 'Two', 'Three']) await chat.sendMessage(text);
  expect(suggestions).not.toHaveBeenCalled();
  await decide(chat, true);
  await expect.poll(() => suggestions.mock.calls.length).toBe(1);
});

test('suggestions that come after the thread has moved on are dropped, and a failure only reaches onError', async () => {
  const late = gate<string[]>();
  const answers = [late.opened, 'Not a list' as never];
  const app = bank(() => 'Hello.', { suggestions: () => answers.shift() });
  const chat = app.tab();
  await chat.sendMessage('One');
  await chat.sendMessage('Two');
  await expect.poll(() => app.errors).toMatchObject([{ message: expect.stringContaining('array of strings') }]);
  late.open(['Late']);
  await app.handler.close();
  const stored = await app.store.readThread({ owner: 'owner', id: 't1' }, { branch: {} });
  expect(JSON.stringify(stored)).not.toContain('Late');
  expect(chat.getState().status).toBe('ready');
});

test('a model is asked once, and reads only the end of the last exchange', async () => {
  const suggestions = scriptedModel(() => 'Here are three:\n1. Why?\n- 2 more, please\n\nAnd then?');
  const app = bank(() => 'long '.repeat(2000), { suggestions });
  await app.handler.threads.post({ ...THREAD, text: 'Earlier' });
  await app.tab().sendMessage('Question');
  await expect
    .poll(async () => infoOf(await app.reload())?.suggestions)
    .toEqual(['Why?', '2 more, please', 'And then?']);
  const prompt = JSON.stringify(suggestions.calls.map((call) => call.prompt));
  expect([prompt.includes('Question'), prompt.includes('Earlier'), prompt.length < 3000]).toEqual([true, false, true]);
  expect([app.model.calls.length, suggestions.calls.length]).toEqual([1, 1]);
  expect(() => bank([], { suggestions: true as never })).toThrow('must be a model');
});
