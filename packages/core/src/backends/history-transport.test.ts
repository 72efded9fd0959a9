import {
  aiSdkTransport,
  createChat,
  getToolCallInfo,
  historyTransport,
  type UIMessageChunk,
  type ChatOptions,
  type ToolSet,
  type UIMessage,
} from 'toolchat';
import { streamText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  answer,
  bank,
  call,
  calls,
  callsOf,
  cutAfter,
  decide,
  gate,
  lastCall,
  question,
  resultsSeen,
  statesOf,
  textsOf,
  transfer,
  userMessage,
  type Bank,
} from '../test-support/bank.js';

/** A chat on a route that keeps nothing. */
function connect(app: Bank, options: ChatOptions = {}, alter = (response: Response) => response) {
  const bodies: Array<{ messages: UIMessage[]; trigger: string; messageId?: string }> = [];
  const transport = aiSdkTransport({
    async fetch(_url, { body, signal }) {
      bodies.push(JSON.parse(body as string));
      const { messages } = bodies.at(-1)!;
      const result = streamText({
        model: app.model,
        tools: app.options.tools as ToolSet,
        messages,
        abortSignal: signal!,
        onError: () => {},
      });
      return alter(result.toUIMessageStreamResponse());
    },
  });
  return { chat: createChat({ transport, ...options }), bodies };
}

test('the turn goes on once, when every call of the step has its answer', async () => {
  const app = bank([calls(question, transfer()), 'Done.']);
  const { chat, bodies } = connect(app);
  await chat.sendMessage('Go');
  await answer(chat, true, callsOf(chat)[0]);
  expect(bodies).toHaveLength(1);
  await decide(chat, true);

  expect([statesOf(chat), textsOf(chat), app.transfers]).toEqual([
    ['output-available', 'output-available'],
    ['Go', 'Done.'],
    [250],
  ]);
  expect(bodies.map(({ messageId }) => messageId)).toEqual([undefined, chat.getState().messages[1]!.id]);
});

test('a browser tool that needs approval runs once, after it', async () => {
  const execute = vi.fn(() => 'wiped');
  const { chat } = connect(bank([calls(call('wipe')), 'Done.']), { tools: { wipe: { execute } } });
  await chat.sendMessage('Go');
  expect(execute).not.toHaveBeenCalled();
  await decide(chat, true);
  expect([execute.mock.calls.length, textsOf(chat)[1]]).toEqual([1, 'Done.']);
});

test('typing past a question and an approval gives each a result', async () => {
  const app = bank([calls(question, transfer()), 'All right.']);
  const { chat } = connect(app);
  await chat.sendMessage('Go');
  await chat.sendMessage('Never mind');
  expect(resultsSeen(app)).toEqual([expect.stringContaining('Skipped'), expect.stringContaining('Skipped')]);
});

test('Stop during a tool leaves it unknown, and the next message works', async () => {
  const app = bank([calls(transfer(5)), 'Fine.']);
  app.duringTransfer = () => gate().opened;
  const { chat } = connect(app);
  void chat.sendMessage('Go');
  await expect.poll(() => statesOf(chat)).toEqual(['input-available']);
  await chat.stop();
  await chat.sendMessage('Well?');
  expect([getToolCallInfo(lastCall(chat)).outcome, textsOf(chat).at(-1)]).toEqual(['unknown', 'Fine.']);
});

test('a retry goes on from the finished steps', async () => {
  const app = bank([calls(transfer(5)), { text: 'Half', error: new Error('Broke') }, 'Done.']);
  const { chat } = connect(app);
  await chat.sendMessage('Go');
  expect(chat.getState().error?.code).toBe('run_failed');
  await chat.regenerate();
  expect([app.transfers, textsOf(chat), chat.getState().status]).toEqual([[5], ['Go', 'Done.'], 'ready']);
});

test('a stream that closes without finish is an error', async () => {
  const app = bank([], { model: scriptedModel(['word '.repeat(50)], { delayMs: 2 }) });
  const { chat } = connect(app, {}, (response) => cutAfter(response, 4));
  await chat.sendMessage('Go');
  expect([chat.getState().error?.code, textsOf(chat)[1]]).toEqual(['interrupted', 'word wor']);
});

test('messages and setMessages are the history, and edit and regenerate cut it', async () => {
  const app = bank(({ callIndex }) => `Reply ${callIndex}`);
  const { chat, bodies } = connect(app, { messages: [userMessage('Old') as UIMessage] });
  await chat.regenerate();
  await chat.sendMessage('Two');
  chat.setMessages((messages) => messages.slice(2));
  await chat.regenerate();
  expect([textsOf(chat), bodies.at(-1)!.trigger]).toEqual([['Two', 'Reply 2'], 'regenerate-message']);

  const messageId = chat.getState().messages[0]!.id;
  await chat.sendMessage({ text: 'Dos', messageId });
  expect([textsOf(chat), bodies.at(-1)]).toMatchObject([
    ['Dos', 'Reply 3'],
    { messageId, messages: [{ id: messageId }] },
  ]);
});

test('with the handler, messages is only a first paint and setMessages throws', async () => {
  const app = bank(['Hello.']);
  await app.tab().sendMessage('Stored');
  const chat = app.tab({ messages: [userMessage('Painted') as UIMessage] });
  expect(textsOf(chat)).toEqual(['Painted']);
  await chat.resumeStream();
  expect(textsOf(chat)).toEqual(['Stored', 'Hello.']);
  expect(() => chat.setMessages([])).toThrow(/messageId.*delete/);
});

test.each(['regenerate', 'sendMessage'] as const)(
  'an approval whose response is lost is unknown, and %s neither repeats it nor calls it skipped',
  async (action) => {
    const app = bank([calls(transfer()), 'Sent.', 'Let me check.']);
    let isLost = false;
    const { chat, bodies } = connect(app, {}, (response) => (isLost ? Response.json({}, { status: 504 }) : response));
    await chat.sendMessage('Send');
    isLost = true;
    await decide(chat, true);
    await expect.poll(() => app.model.calls.length).toBe(2);

    isLost = false;
    await (action === 'regenerate' ? chat.regenerate() : chat.sendMessage('Well?'));
    expect([app.transfers, getToolCallInfo(lastCall(chat)).outcome]).toEqual([[250], 'unknown']);
    // Not every backend refuses an approval that it has seen before.
    expect(bodies.filter((body) => JSON.stringify(body).includes('approval-responded'))).toHaveLength(1);
  },
);

test('a backend that replays the whole of a continued message does not double it', async () => {
  const asked: UIMessageChunk[] = [
    { type: 'text-delta', id: 'a', delta: 'Asking. ' },
    { type: 'tool-input-available', toolCallId: 'c', toolName: 'confirm', input: {} },
  ];
  const responses: UIMessageChunk[][] = [
    [{ type: 'start', messageId: 'r' }, ...asked, { type: 'finish' }],
    [{ type: 'start' }],
  ];
  const rest: UIMessageChunk[] = [
    { type: 'tool-output-available', toolCallId: 'c', output: true },
    { type: 'text-delta', id: 'b', delta: 'Done.' },
    { type: 'finish' },
  ];
  const transport = historyTransport({
    async *send() {
      yield responses.shift()!;
    },
    async *resume() {
      for (const chunk of [...asked, ...rest]) yield [chunk];
    },
  });
  const chat = createChat({ transport });
  await chat.sendMessage('Go');
  await answer(chat, true);
  expect([textsOf(chat), statesOf(chat)]).toEqual([['Go', 'Asking. Done.'], ['output-available']]);
});

test('a browser tool finds its own call in the state', async () => {
  const started = gate<string[]>();
  const toolMetadata = { toolchat: { answeredBy: 'browser' } };
  const chat = createChat({
    sendAutomaticallyWhen: () => false,
    tools: { clock: { execute: () => started.open(callsOf(chat).map(({ toolCallId }) => toolCallId)) } },
    transport: historyTransport({
      async *send(): AsyncGenerator<UIMessageChunk[]> {
        yield [{ type: 'tool-input-available', toolCallId: 'a', toolName: 'clock', input: {}, toolMetadata }];
        await started.opened;
        yield [{ type: 'finish' }];
      },
    }),
  });
  await chat.sendMessage('Go');
  expect(await started.opened).toEqual(['a']);
});

/** A chat on a backend that answers each request with the next of these streams. */
function replying(...bodies: string[]) {
  const posted: UIMessage[][] = [];
  const transport = aiSdkTransport({
    async fetch(_url, { body }) {
      posted.push(JSON.parse(body as string).messages);
      return new Response(bodies.shift());
    },
  });
  return { chat: createChat({ transport }), posted };
}

const events = (...chunks: UIMessageChunk[]): string =>
  chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
const words: UIMessageChunk = { type: 'text-delta', id: 'a', delta: 'Some words' };

test.each<[string | undefined, UIMessageChunk[]]>([
  [undefined, [words, { type: 'finish', finishReason: 'stop' }]],
  ['length', [words, { type: 'finish', finishReason: 'length' }]],
  ['refused', [{ type: 'finish', finishReason: 'content-filter' }]],
  ['empty', [{ type: 'start-step' }, { type: 'finish' }]],
  ['stopped', [words, { type: 'abort' }]],
  ['failed', [words, { type: 'error', errorText: 'Broke' }]],
  ['failed', [words]],
])('the tab marks a reply as %s itself, and posts no info', async (end, chunks) => {
  const { chat, posted } = replying(events(...chunks), events(words, { type: 'finish' }));
  await chat.sendMessage('One');
  await chat.sendMessage('Two');
  const infos = chat.getState().messages.map(({ info }) => info);
  expect(infos.slice(0, 2)).toEqual([{ createdAt: expect.any(Number) }, { createdAt: expect.any(Number), end }]);
  expect(JSON.stringify(posted)).not.toContain('info');
});

test('Stop marks the reply, and continueReply carries on only one that a limit cut short', async () => {
  const model = scriptedModel([{ text: 'Once upon', finishReason: 'length' }, ' a time. '.repeat(10_000)], {
    delayMs: 2,
  });
  const { chat, bodies } = connect(bank([], { model }));
  await chat.sendMessage('A story');
  void chat.continueReply();
  await expect.poll(() => textsOf(chat)[1]).toContain('Once upon a time.');
  await chat.stop();
  await chat.continueReply();
  expect([chat.getState().messages.map(({ info }) => info?.end), bodies.length]).toEqual([[undefined, 'stopped'], 2]);
  expect(bodies[1]!.messages[1]!.info).toEqual({ end: 'length' });
});

test('an event that is not JSON is named as the cause, and those before it are kept', async () => {
  const { chat } = replying(`${events(words)}data: {oops\n\n${events({ type: 'finish' })}`);
  await chat.sendMessage('Go');
  expect([textsOf(chat)[1], chat.getState().error?.message]).toEqual([
    'Some words',
    expect.stringContaining('not JSON'),
  ]);
});

test('an approval given offline comes back as not sent, and does not ride along with a message', async () => {
  const app = bank([calls(transfer()), 'Very well.']);
  const route = connect(app).chat.getOptions().transport as ReturnType<typeof aiSdkTransport>;
  const navigator = { onLine: true };
  vi.stubGlobal('navigator', navigator);
  onTestFinished(() => void vi.unstubAllGlobals());
  const unreachable = aiSdkTransport({ fetch: () => Promise.reject(new TypeError('Offline.')) });
  const chat = createChat({
    transport: historyTransport({ send: (request) => (navigator.onLine ? route : unreachable).send(request) }),
  });
  await chat.sendMessage('Send');
  navigator.onLine = false;
  await decide(chat, true);
  expect([statesOf(chat), chat.getState().unsentAnswers.length]).toEqual([['approval-requested'], 1]);

  navigator.onLine = true;
  await chat.sendMessage('Never mind');
  expect([app.transfers, lastCall(chat).approval?.approved, textsOf(chat).at(-1)]).toEqual([[], false, 'Very well.']);
});

test('an approval that the rule held back is not given once the person types', async () => {
  const app = bank([calls(transfer()), 'Very well.']);
  const { chat } = connect(app, { sendAutomaticallyWhen: () => false });
  await chat.sendMessage('Send');
  await decide(chat, true);
  await chat.sendMessage('Never mind');
  expect([lastCall(chat).state, lastCall(chat).approval?.approved, app.transfers]).toEqual([
    'output-denied',
    false,
    [],
  ]);
});

test('the queue waits in the tab behind a failed reply, and Retry mends that reply first', async () => {
  const app = bank(({ callIndex, lastUserText }) =>
    callIndex === 0 ? { error: new Error('Down') } : `Re: ${lastUserText}`,
  );
  const { chat } = connect(app);
  await Promise.all([chat.sendMessage('one'), chat.sendMessage('two')]);
  expect([chat.getState().status, chat.getState().queue.length]).toEqual(['error', 1]);
  await chat.retry();
  expect(textsOf(chat)).toEqual(['one', 'Re: one', 'two', 'Re: two']);
});
