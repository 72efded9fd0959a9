import { getToolCallInfo } from 'toolchat';
import { expect, test, vi } from 'vitest';
import {
  answer,
  atRest,
  bank,
  call,
  calls,
  callsOf,
  gate,
  offline,
  question,
  statesOf,
  textsOf,
  transfer,
  trickle,
  type Bank,
} from '../test-support/bank.js';

const signedOut = async (): Promise<Response> => new Response(null, { status: 401 });

/** Lets everything through but the requests whose URL ends like this. */
function refuse(app: Bank, ending: string, respond: () => Promise<Response>): void {
  app.proxy = (request, next) => (request.url.endsWith(ending) ? respond() : next(request));
}

test('a retry that fails too is an error again', async () => {
  const app = bank(['Hello.']);
  await app.tab().sendMessage('Hi');
  app.proxy = offline;
  const chat = await app.reload();
  await chat.regenerate();
  expect(chat.getState().error?.code).toBe('network');

  app.proxy = undefined;
  await chat.regenerate();
  expect([textsOf(chat), chat.getState().status]).toEqual([['Hi', 'Hello.'], 'ready']);
});

test('a running reply that cannot be followed is an error, and shows what is stored of it', async () => {
  const app = bank([calls(transfer(5))]);
  app.duringTransfer = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
  const [sender, watcher] = [app.tab(), await app.reload()];
  void sender.sendMessage('Send');
  await expect.poll(() => app.transfers).toEqual([5]);
  refuse(app, '/stream', signedOut);
  await watcher.resumeStream();
  expect([watcher.getState().error?.code, statesOf(watcher)]).toEqual(['unauthorized', ['input-available']]);
  await sender.stop();
});

test("a 404 that is not the handler's leaves the thread on screen", async () => {
  const app = bank(['Hello.']);
  const chat = app.tab();
  await chat.sendMessage('Hi');
  app.proxy = async () => new Response('<h1>Not found</h1>', { status: 404 });
  await chat.resumeStream();
  expect(textsOf(chat)).toEqual(['Hi', 'Hello.']);
});

test('an answer that failed to arrive stays marked as not sent through a load of the thread', async () => {
  const app = bank([calls(question, transfer(5)), 'Done.']);
  const [cut, finish] = [gate(), gate()];
  app.duringTransfer = () => finish.opened;
  app.proxy = async (request, next) => trickle(await next(request), undefined, cut.opened);
  const chat = app.tab();
  const sent = chat.sendMessage('Go');
  await expect.poll(() => statesOf(chat)).toEqual(['input-available', 'input-available']);
  app.proxy = signedOut;
  await chat.addToolOutput({ tool: 'confirm', toolCallId: callsOf(chat)[0]!.toolCallId, output: true });
  cut.open();
  await sent;

  app.proxy = undefined;
  const resumed = chat.resumeStream();
  await expect.poll(() => app.requests.filter((request) => request === 'GET /t1/stream')).toHaveLength(2);
  finish.open();
  await resumed;
  expect(chat.getState().unsentAnswers).toMatchObject([{ output: true }]);
  await answer(chat, true, callsOf(chat)[0]);
  expect([callsOf(chat)[0]!.output, textsOf(chat)[1]]).toEqual([true, 'Done.']);
});

test('a browser tool keeps running while its reply is replayed piece by piece', async () => {
  const app = bank([calls(transfer(), call('clock')), 'Done.']);
  const [time, finish] = [gate<string>(), gate()];
  app.duringTransfer = () => finish.opened;
  app.proxy = async (request, next) => trickle(await next(request));
  const execute = vi.fn(() => time.opened);
  const chat = app.tab({ tools: { clock: { execute } } });
  void chat.sendMessage('Go');
  await expect.poll(() => execute.mock.calls.length).toBe(1);

  const other = await app.reload();
  await other.addToolApprovalResponse({ id: callsOf(other)[0]!.approval!.id, approved: true });
  await expect.poll(() => app.transfers).toEqual([250]);
  void chat.resumeStream();
  await expect.poll(() => app.requests).toContain('GET /t1/stream');
  finish.open();
  await expect.poll(() => statesOf(chat)[0]).toBe('output-available');
  time.open('noon');
  await expect.poll(() => textsOf(chat)[1]).toBe('Done.');
});

test('a browser tool that finishes before a replay has got to its call keeps its result', async () => {
  const app = bank([calls(transfer(), call('clock')), 'Done.']);
  const [time, finish, rest] = [gate<string>(), gate(), gate()];
  app.duringTransfer = () => finish.opened;
  const execute = vi.fn(() => time.opened);
  const chat = app.tab({ tools: { clock: { execute } } });
  void chat.sendMessage('Go');
  await expect.poll(() => execute.mock.calls.length).toBe(1);

  const other = await app.reload();
  await other.addToolApprovalResponse({ id: callsOf(other)[0]!.approval!.id, approved: true });
  await expect.poll(() => app.transfers).toEqual([250]);
  app.proxy = async (request, next) => trickle(await next(request), (event) => event.includes('clock') && rest.opened);
  void chat.resumeStream();
  await expect.poll(() => callsOf(chat).length).toBe(1);
  time.open('noon');
  await new Promise((resolve) => setTimeout(resolve));
  rest.open();
  finish.open();
  await expect.poll(() => textsOf(chat)[1]).toBe('Done.');
});

test('a retry starts the browser tool whose claim did not get through', async () => {
  const app = bank([calls(call('clock')), 'Noon.']);
  refuse(app, '/claim', offline);
  const execute = vi.fn(() => 'noon');
  const chat = app.tab({ tools: { clock: { execute } } });
  await chat.sendMessage('Time?');
  expect([chat.getState().error?.code, execute.mock.calls.length]).toEqual(['network', 0]);

  app.proxy = undefined;
  await chat.regenerate();
  await atRest(chat);
  expect([execute.mock.calls.length, textsOf(chat)[1]]).toEqual([1, 'Noon.']);
});

test('a failed claim is no error once another tab has run the call, though the reply goes on to a question', async () => {
  const app = bank([calls(call('clock')), calls(question)]);
  refuse(app, '/claim', offline);
  const tools = { clock: { execute: () => 'noon' } };
  const chat = app.tab({ tools });
  await chat.sendMessage('Time?');
  expect(chat.getState().error?.code).toBe('network');

  app.proxy = undefined;
  const other = await app.reload({ tools });
  await other.runTool(callsOf(other)[0]!.toolCallId);
  await atRest(other);
  await chat.resumeStream();
  expect([chat.getState().error, statesOf(chat)]).toEqual([undefined, ['output-available', 'input-available']]);
});

test('Stop delivers a result that had failed to arrive, also when the server has posted a message since', async () => {
  const app = bank([calls(call('clock')), 'Hello.']);
  function execute(): string {
    refuse(app, '/api/chat', offline);
    return 'noon';
  }
  await app.tab().sendMessage('Time?');
  await app.handler.threads.post({ user: 'owner', threadId: 't1', text: 'A notice.' });
  const chat = await app.reload({ tools: { clock: { execute } } });
  await chat.runTool(callsOf(chat)[0]!.toolCallId);
  await atRest(chat);
  expect([textsOf(chat).at(-1), chat.getState().error?.code]).toEqual(['A notice.', 'network']);

  app.proxy = undefined;
  await chat.stop();
  expect(callsOf(await app.reload())).toMatchObject([{ state: 'output-available', output: 'noon' }]);
});

test('a retry whose response is lost is not carried out again', async () => {
  const app = bank(({ callIndex, toolResults }) => {
    if (callIndex === 1) return { error: new Error('The model failed.') };
    return toolResults.length > 0 ? 'Sunny.' : calls(call('weather', { city: 'Oslo' }));
  });
  const chat = app.tab();
  await chat.sendMessage('Weather?');
  app.proxy = async (request, next) => (await (await next(request)).text(), offline());
  await chat.regenerate();

  app.proxy = undefined;
  await chat.resumeStream();
  await chat.retry();
  expect([app.model.calls.length, textsOf(chat), chat.getState().status]).toEqual([3, ['Weather?', 'Sunny.'], 'ready']);
});

test('Stop keeps an answer that was given during the reply', async () => {
  const app = bank([calls(question, transfer(5))]);
  app.duringTransfer = (signal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
  const chat = app.tab();
  void chat.sendMessage('Go');
  await expect.poll(() => statesOf(chat)).toEqual(['input-available', 'input-available']);
  await chat.addToolOutput({ tool: 'confirm', toolCallId: callsOf(chat)[0]!.toolCallId, output: true });
  await chat.stop();
  const [stored] = callsOf(await app.reload());
  expect([stored!.output, getToolCallInfo(stored!).outcome]).toEqual([true, undefined]);
});

test('Stop takes no output for a call that was never approved', async () => {
  const app = bank([calls(call('wipe'))]);
  const chat = app.tab();
  await chat.sendMessage('Wipe');
  await app.http('POST', '/t1/stop', { answers: [{ toolCallId: callsOf(chat)[0]!.toolCallId, output: 'wiped' }] });
  expect(statesOf(await app.reload())).toEqual(['output-denied']);
});

test('a chat that is subscribed to again catches up, as when <Activity> shows it again', async () => {
  const app = bank(({ lastUserText }) => `Re: ${lastUserText}`);
  const chat = app.tab({ id: undefined });
  const unsubscribe = chat.subscribe(() => {});
  await chat.sendMessage('One');
  unsubscribe();
  await app.tab({ id: chat.getState().id }).sendMessage('Two');
  chat.subscribe(() => {});
  await expect.poll(() => textsOf(chat)).toEqual(['One', 'Re: One', 'Two', 'Re: Two']);
});
