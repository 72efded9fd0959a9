import { getToolCallInfo, type Chat } from 'toolchat';
import { expect, test, vi } from 'vitest';
import {
  answer,
  answersBody,
  atRest,
  bank,
  call,
  calls,
  callsOf,
  decide,
  gate,
  lastCall,
  question,
  resultsSeen,
  statesOf,
  textsOf,
} from '../test-support/bank.js';

const clock = call('clock');
const turns = (requests: string[]): number => requests.filter((request) => request === 'POST /').length;

test('a server tool runs and the reply goes on, in one request', async () => {
  const app = bank([calls(call('weather', { city: 'Tokyo' })), 'Warm.']);
  const chat = app.tab({ id: undefined });
  await chat.sendMessage({ text: 'Weather?' });

  expect(lastCall(chat)).toMatchObject({ type: 'tool-weather', state: 'output-available', output: { celsius: 24 } });
  expect(textsOf(chat)).toEqual(['Weather?', 'Warm.']);
  expect(app.requests).toEqual(['POST /']);
  expect((await app.reload({ id: chat.getState().id })).getState().messages).toEqual(chat.getState().messages);
});

test('an answer shows at once, and the turn goes on in the same message', async () => {
  const app = bank([calls(question), 'Deleted.']);
  const chat = app.tab();
  await chat.sendMessage('Delete it');
  const replyId = chat.getState().messages[1]!.id;

  void chat.addToolOutput({ tool: 'confirm', toolCallId: lastCall(chat).toolCallId, output: true });
  expect(lastCall(chat)).toMatchObject({ state: 'output-available', output: true });
  await atRest(chat);

  expect(
    chat
      .getState()
      .messages.map(({ id }) => id)
      .slice(1),
  ).toEqual([replyId]);
  expect(textsOf(chat)).toEqual(['Delete it', 'Deleted.']);
  expect(resultsSeen(app)).toEqual(['{"type":"json","value":true}']);
});

test('an empty step after a result ends the turn', async () => {
  const app = bank([calls(clock), '']);
  const chat = app.tab({ tools: { clock: { execute: () => 'noon' } } });
  await chat.sendMessage('Time?');
  await atRest(chat);
  expect([turns(app.requests), app.model.calls.length, chat.getState().status]).toEqual([2, 2, 'ready']);
});

test('a model that never stops calling a browser tool meets a cap, and a retry lets it go on', async () => {
  const app = bank(({ callIndex }) => (callIndex < 23 ? calls(clock) : 'Done.'));
  const chat = app.tab({ tools: { clock: { execute: () => 'noon' } } });
  await chat.sendMessage('Time?');
  expect([chat.getState().error?.code, turns(app.requests)]).toEqual(['too_many_rounds', 21]);
  await chat.regenerate();
  expect(textsOf(chat)).toEqual(['Time?', 'Done.']);
});

test.each([
  [0, 1],
  [1, 0],
])('two browser tools that finish in the order %i, %i get one follow-up', async (...order) => {
  const app = bank([calls(clock, clock), 'Both.']);
  const gates = [gate<string>(), gate<string>()];
  let started = 0;
  const chat = app.tab({ tools: { clock: { execute: () => gates[started++]!.opened } } });
  const sent = chat.sendMessage('Twice');
  await expect.poll(() => started).toBe(2);
  for (const index of order) {
    gates[index]!.open(`result ${index}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  await sent;
  expect([turns(app.requests), resultsSeen(app).length, textsOf(chat)[1]]).toEqual([2, 2, 'Both.']);
});

test('the model is called once, after the last of two questions, and the first answer survives a reload', async () => {
  const app = bank([calls(question, question), 'Both.']);
  const chat = app.tab();
  await chat.sendMessage('Ask twice');
  await answer(chat, true, callsOf(chat)[0]);
  expect(app.model.calls).toHaveLength(1);

  const reloaded = await app.reload();
  expect(statesOf(reloaded)).toEqual(['output-available', 'input-available']);
  await answer(reloaded, false);
  expect([app.model.calls.length, textsOf(reloaded)[1]]).toEqual([2, 'Both.']);
});

test('awaiting any method from any callback is safe', async () => {
  const app = bank(({ lastUserText, toolResults }) =>
    lastUserText === 'Go' && toolResults.length === 0 ? calls(question, clock) : 'Fine.',
  );
  let isFollowUpSent = false;
  const chat: Chat = app.tab({
    tools: { clock: { execute: () => chat.sendMessage('From a tool').then(() => 'noon') } },
    onToolCall: async ({ toolCall }) => {
      await chat.addToolOutput({ tool: 'confirm', toolCallId: toolCall.toolCallId, output: true });
    },
    onFinish: async () => {
      if (isFollowUpSent || textsOf(chat).length < 4) return;
      isFollowUpSent = true;
      await chat.sendMessage('From onFinish');
    },
  });
  await chat.sendMessage('Go');
  expect(textsOf(chat)).toEqual(['Go', 'Fine.', 'From a tool', 'Fine.', 'From onFinish', 'Fine.']);
  expect(statesOf(chat)).toEqual(['output-available', 'output-available']);
});

test("onToolCall hears only of the browser's calls, and may leave one to the person", async () => {
  const app = bank([calls(call('weather', { city: 'Oslo' }), question), 'Done.']);
  const onToolCall = vi.fn();
  const chat = app.tab({ onToolCall });
  await chat.sendMessage('Go');
  expect(onToolCall.mock.calls.map(([{ toolCall }]) => toolCall.toolName)).toEqual(['confirm']);
  expect(chat.getState()).toMatchObject({ status: 'ready', runningCalls: [] });
  await answer(chat, true);
  expect(textsOf(chat)[1]).toBe('Done.');
});

test('Stop signals a slow browser tool, ends it as unknown, and its late result starts nothing', async () => {
  const app = bank([calls(clock), 'Never.']);
  const slow = gate<string>();
  let signal: AbortSignal | undefined;
  const execute = (_: unknown, options: { abortSignal: AbortSignal }) => ((signal = options.abortSignal), slow.opened);
  const chat = app.tab({ tools: { clock: { execute } } });
  void chat.sendMessage('Time?');
  await expect.poll(() => signal).toBeDefined();

  await chat.stop();
  slow.open('late');
  await atRest(chat);
  expect([signal!.aborted, getToolCallInfo(lastCall(chat)).outcome]).toEqual([true, 'unknown']);
  expect([turns(app.requests), chat.getState().status]).toEqual([1, 'ready']);
});

test('Stop keeps the result of a browser tool that had finished', async () => {
  const app = bank([calls(clock, clock)]);
  let started = 0;
  const chat = app.tab({ tools: { clock: { execute: () => (started++ === 0 ? 'noon' : gate<string>().opened) } } });
  void chat.sendMessage('Time?');
  await expect.poll(() => statesOf(chat)).toEqual(['output-available', 'input-available']);
  await chat.stop();
  const stored = callsOf(await app.reload());
  expect(stored.map((part) => part.output ?? getToolCallInfo(part).outcome)).toEqual(['noon', 'unknown']);
});

test.each([
  ['throws', () => Promise.reject(new Error('No clock here')), /No clock here/],
  ['returns a BigInt', () => 1n, /ran, but its output is not JSON/],
  ['returns what its schema refuses', () => 12, /ran, but its output was refused/],
])('a browser tool that %s fails its call alone', async (_name, execute, text) => {
  const app = bank([calls(clock), 'Sorry.']);
  const chat = app.tab({ tools: { clock: { execute } } });
  await chat.sendMessage('Time?');
  expect(resultsSeen(app)[0]).toMatch(text);
  expect([lastCall(chat).state, chat.getState().status, textsOf(chat)[1]]).toEqual(['output-error', 'ready', 'Sorry.']);
});

test('an answer that does not fit opens the question again, and one that fits is final', async () => {
  const app = bank([calls(question, question), 'Done.']);
  const chat = app.tab();
  await chat.sendMessage('Ask');
  const [first, second] = callsOf(chat);
  void chat.addToolOutput({ tool: 'confirm', toolCallId: first!.toolCallId, output: true });
  await answer(chat, 'maybe', second);
  expect(statesOf(chat)).toEqual(['output-available', 'input-available']);
  expect(chat.getState().error).toMatchObject({ code: 'invalid_answer', message: expect.stringContaining('boolean') });

  await answer(chat, false, first);
  await answer(chat, false, second);
  expect(callsOf(chat).map(({ output }) => output)).toEqual([true, false]);
  expect(chat.getState().status).toBe('ready');
});

test('with two tabs following, a browser tool runs once', async () => {
  const begin = gate();
  const app = bank(async ({ toolResults }) => (await begin.opened, toolResults.length > 0 ? 'Noon.' : calls(clock)));
  const execute = vi.fn(() => 'noon');
  const [first, second] = [app.tab({ tools: { clock: { execute } } }), app.tab({ tools: { clock: { execute } } })];
  const sent = first.sendMessage('Time?');
  await expect.poll(() => app.model.calls.length).toBe(1);
  const followed = second.resumeStream();
  await expect.poll(() => second.getState().status).toBe('streaming');
  begin.open();
  await Promise.all([sent, followed]);
  await Promise.all([first.resumeStream(), second.resumeStream()]);

  expect(execute).toHaveBeenCalledTimes(1);
  expect(second.getState().messages).toEqual(first.getState().messages);
  expect(textsOf(second)[1]).toBe('Noon.');
});

test('loading history runs nothing, and runTool runs an unclaimed call on request', async () => {
  const app = bank([calls(clock), 'Noon.']);
  await app.tab().sendMessage('Time?');
  const execute = vi.fn(() => 'noon');
  const chat = await app.reload({ tools: { clock: { execute } } });
  expect(execute).not.toHaveBeenCalled();

  await chat.runTool(lastCall(chat).toolCallId);
  await atRest(chat);
  expect([execute.mock.calls.length, textsOf(chat)[1]]).toEqual([1, 'Noon.']);
});

test('a call claimed by a tab that died ends as unknown, and is not run again', async () => {
  const app = bank([calls(clock), 'Next.'], { leaseMs: 200 });
  const dead = app.tab();
  await dead.sendMessage('Time?');
  expect((await app.http('POST', `/t1/calls/${lastCall(dead).toolCallId}/claim`)).status).toBe(200);
  expect((await app.http('POST', `/t1/calls/${lastCall(dead).toolCallId}/claim`)).status).toBe(409);

  const execute = vi.fn(() => 'noon');
  const chat = await app.reload({ tools: { clock: { execute } } });
  await chat.runTool(lastCall(chat).toolCallId);
  await expect.poll(async () => (await chat.resumeStream(), getToolCallInfo(lastCall(chat)).outcome)).toBe('unknown');
  await chat.sendMessage('Well?');
  expect(execute).not.toHaveBeenCalled();
  expect(resultsSeen(app)[0]).toMatch(/Outcome unknown/);
});

test.each([
  [true, 1, 'output-available'],
  [false, 0, 'output-denied'],
])('a browser tool that needs approval, approved: %s', async (approved, runs, state) => {
  const app = bank([calls(call('wipe')), 'Done.']);
  const execute = vi.fn(() => 'wiped');
  const chat = app.tab({ tools: { wipe: { execute } } });
  await chat.sendMessage('Wipe');
  const { toolCallId } = lastCall(chat);
  expect(execute).not.toHaveBeenCalled();
  expect((await app.http('POST', `/t1/calls/${toolCallId}/claim`)).status).toBe(409);
  expect((await app.http('POST', '', answersBody([{ toolCallId, output: 'wiped' }]))).status).toBe(409);

  await decide(chat, approved);
  expect([execute.mock.calls.length, lastCall(chat).state, textsOf(chat)[1]]).toEqual([runs, state, 'Done.']);
});

test('typing past a question skips it in the same request, and the model reads why', async () => {
  const app = bank([calls(question), 'All right.']);
  const chat = app.tab();
  await chat.sendMessage('Delete it');
  await chat.sendMessage('Never mind');
  expect(getToolCallInfo(lastCall(chat)).outcome).toBe('skipped');
  expect(resultsSeen(app)[0]).toMatch(/Skipped/);
  expect(turns(app.requests)).toBe(2);
});

test('sendAutomaticallyWhen holds answers back until sendMessage is called with no message', async () => {
  const app = bank([calls(question), 'Done.']);
  const chat = app.tab({ sendAutomaticallyWhen: () => false });
  await chat.sendMessage('Ask');
  await answer(chat, true);
  expect(turns(app.requests)).toBe(1);
  await chat.sendMessage();
  expect(textsOf(chat)[1]).toBe('Done.');
});

test('a denied browser tool takes no output, even one that comes with the denial', async () => {
  const app = bank([calls(call('wipe')), 'Kept.']);
  const chat = app.tab();
  await chat.sendMessage('Wipe');
  const { toolCallId, approval } = lastCall(chat);
  const answers = [
    { id: approval!.id, approved: false },
    { toolCallId, output: 'wiped' },
  ];
  await app.http('POST', '', answersBody(answers));
  expect(statesOf(await app.reload())).toEqual(['output-denied']);
});

test('a tab cannot run a call again after a Stop that never reached the server', async () => {
  const app = bank([calls(clock)]);
  const execute = vi.fn(() => gate<string>().opened);
  const chat = app.tab({ tools: { clock: { execute } } });
  void chat.sendMessage('Time?');
  await expect.poll(() => execute).toHaveBeenCalled();
  app.proxy = () => Promise.reject(new TypeError('fetch failed'));
  await chat.stop();

  app.proxy = undefined;
  await chat.runTool(lastCall(chat).toolCallId);
  await atRest(chat);
  expect(execute).toHaveBeenCalledTimes(1);
});
