import { tool, ToolError, type ToolOutcome, type UIMessage } from 'toolchat';
import { createChatHandler, generateText, memoryStore, streamText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { CLIENT_HEADER, generateId, PROTOCOL_VERSION, settleOpenCalls, toolCallsOf } from '#core';
import type { ResultChunk } from '../loop/loop-host.js';
import {
  bank,
  calling,
  decide,
  deferred,
  readChunks,
  sentOutputs,
  sentParts,
  toMessage,
  userSays,
} from '../loop/test-support/fixtures.js';
import { turn } from '../loop/test-support/stored-turn.js';
import { PROVIDERS, strictProvider } from '../model/test-support/strict-provider.js';

const inputSchema = z.object({});
const pay = calling(['transfer', { amount: 250 }]);
const next = (branch: UIMessage[], text = 'And now?') => ({ history: [...branch, userSays(text)] });

describe.each(['responses', 'openAiChat', 'anthropic', 'google'] as const)('in the request to %s', (name) => {
  const settle = (message: UIMessage, outcome: ToolOutcome) =>
    toMessage(
      settleOpenCalls(message, () => outcome),
      message,
    );

  test.each<[string, (asked: UIMessage) => UIMessage, RegExp]>([
    ['a denial', (asked) => decide(asked, false), /was denied, and did not run/],
    [
      'a denial with a reason',
      (asked) => decide(asked, false, { reason: 'Already paid' }),
      /denied, and did not run.*Already paid/,
    ],
    ['a skip', (asked) => settle(asked, 'skipped'), /Skipped.*did not run/],
    ['an expiry', (asked) => settle(asked, 'expired'), /expired, so this call did not run/],
    ['an unknown outcome', (asked) => settle(decide(asked, true), 'unknown'), /Outcome unknown.*may have taken effect/],
  ])('%s cannot be read as success, then or later', async (_what, end, words) => {
    const { tools } = bank();
    const { model, requests, refusals } = await strictProvider(name, {
      replies: [{ calls: [{ name: 'transfer', input: { amount: 250 } }] }],
    });
    const asked = await turn([], tools, { model });
    const ended = await turn([], tools, { model, continued: end(asked.message) });
    await turn([], tools, { model, ...next(ended.branch) });

    expect([refusals, requests.length]).toEqual([[], 3]);
    for (const { body } of requests.slice(1)) expect(JSON.stringify(body)).toMatch(words);
  });
});

describe("a ToolError's text is marked as an error", () => {
  const pay = tool({
    inputSchema,
    execute: (): string => {
      throw new ToolError('Already paid');
    },
  });
  const replies = [{ calls: [{ name: 'pay' }] }];
  const isMarked = (block: string): boolean => block.includes('Already paid') && /error/i.test(block);

  test.each(PROVIDERS)('for %s, with tools on offer and without', async (name) => {
    const { model, requests } = await strictProvider(name, { replies });
    const { responseMessages } = await generateText({ model, tools: { pay }, prompt: 'Pay' });
    await generateText({ model, messages: [{ role: 'user', content: 'Pay' }, ...responseMessages] });
    expect(requests.map(({ blocks }) => blocks.some(isMarked))).toEqual([false, true, true]);
  });

  test("for a compatible server that has been given OpenAI's name", async () => {
    const { model, requests } = await strictProvider('compatible', { replies });
    await generateText({
      model: Object.defineProperty(model, 'provider', { value: 'openai.chat' }),
      tools: { pay },
      prompt: 'Pay',
    });
    expect(requests[1]!.blocks.some(isMarked)).toBe(true);
  });
});

describe('what toModelOutput hid stays hidden when its tool is gone', () => {
  const masked = { type: 'text', value: 'Ends in 6789' } as const;
  const account = tool({ inputSchema, execute: () => 'NO-123456789', toModelOutput: () => masked });

  test('in a stored thread, and the browser never gets the copy', async () => {
    const model = scriptedModel([calling(['account']), 'Found', 'OK']);
    let tools = {};
    const handler = createChatHandler({ model, store: memoryStore(), user: () => 'ada', tools: () => tools });
    tools = { account };
    await handler.threads.send({ user: 'ada', threadId: 't', text: 'Find it' });
    tools = {};
    await handler.threads.send({ user: 'ada', threadId: 't', text: 'And now?' });

    expect(sentOutputs(model)).toEqual([masked]);
    const page = await (await handler(new Request('http://localhost/api/chat/t'))).text();
    expect([page.includes('NO-123456789'), page.includes(masked.value)]).toEqual([true, false]);
  });

  test("for a browser's answer", async () => {
    const tools = { account: { ...account, execute: undefined } };
    const { message, calls } = await turn([calling(['account'])], tools);
    const continued = toMessage(
      [{ type: 'tool-output-available', toolCallId: calls[0]!.toolCallId, output: 'NO-123456789' }],
      message,
    );
    const { branch } = await turn(['Found'], tools, { continued });
    expect(sentOutputs((await turn(['OK'], {}, next(branch))).model)).toEqual([masked]);
  });

  test('for a late result, which is told once, as news, after what the model has read', async () => {
    const [slow, late] = [deferred<string>(), deferred<ResultChunk>()];
    const tools = { account: { ...account, execute: () => slow.promise } };
    const first = await turn([calling(['account']), 'Unsure'], tools, {
      timeout: { toolMs: 1 },
      host: { writeLateResult: late.resolve },
    });
    slow.resolve('NO-123456789');
    const second = await turn(['Found'], {}, next([first.branch[0]!, toMessage([await late.promise], first.message)]));
    const third = await turn(['OK'], {}, next(second.branch, 'Again'));

    const [a = [], b = [], c = []] = [first, second, third].map(({ model }) => model.calls.at(-1)?.prompt);
    expect([b.slice(0, a.length), c.slice(0, b.length)]).toEqual([a, b]);
    expect(JSON.stringify(c).match(/Ends in 6789|NO-123/g)).toEqual(['Ends in 6789']);
  });

  test('with streamText, where the model is told that the result is gone', async () => {
    const model = scriptedModel([calling(['account']), 'Found', 'OK']);
    const chunks = await readChunks(
      streamText({ model, tools: { account }, prompt: 'Go' }).toUIMessageStreamResponse(),
    );
    await streamText({ model, messages: [userSays('Go'), toMessage(chunks), userSays('And now?')] }).text;
    expect(sentOutputs(model)).toEqual([{ type: 'text', value: expect.stringContaining('no longer available') }]);
  });
});

describe('a call that the thread has moved on from', () => {
  const posted: UIMessage = {
    id: 'posted',
    role: 'assistant',
    parts: [{ type: 'text', text: 'Your parcel is here.' }],
  };
  const { tools } = bank();
  const ended = async (asked: UIMessage) =>
    (await turn([], tools, { continued: decide(asked, true), isWaiting: true })).message;

  test('reads as pending for good, and its end is news, on a regenerated reply too', async () => {
    const asked = await turn([pay], tools);
    const meanwhile = await turn(['Waiting'], tools, next([...asked.branch, posted]));
    const done = await ended(meanwhile.branch[1]!);
    const history = meanwhile.branch.with(1, done);

    for (const _version of [1, 2]) {
      const { model } = await turn(['It went through'], tools, { history });
      expect(sentOutputs(model)).toEqual(sentOutputs(meanwhile.model));
      expect(sentParts(model, 'text').at(-1)?.text).toMatch(/has ended.*"result":"sent"/);
    }
    expect(sentOutputs(meanwhile.model)).toMatchObject([{ value: expect.stringMatching(/^Pending.*has not run yet/) }]);
  });

  test('is news even if the model never read it as pending', async () => {
    const asked = await turn([pay], tools);
    const { model } = await turn(['It went through'], tools, {
      history: [asked.branch[0]!, await ended(asked.message), posted],
    });
    expect(sentParts(model, 'text').at(-1)?.text).toMatch(/has ended.*"result":"sent"/);
  });
});

test('the host reviews the calls of a page tool, unless it only reads', async () => {
  const review = vi.fn(async () => ({ type: 'ask', reason: 'Done before' }) as const);
  const tools = {
    addTask: { inputSchema, isPageTool: true },
    listTasks: { inputSchema, isPageTool: true, readOnly: true },
  };
  const { calls } = await turn([calling(['addTask'], ['listTasks'])], tools, { host: { review } });
  expect(calls.map(({ state }) => state)).toEqual(['approval-requested', 'input-available']);
});

test.each([
  [false, 'approval-requested'],
  [true, 'input-available'],
])("after Regenerate, a page tool's repeated call with readOnly: %s is %s", async (readOnly, state) => {
  const model = scriptedModel([calling(['addTask']), 'Added', calling(['addTask'])]);
  const handler = createChatHandler({ model, store: memoryStore(), user: () => 'ada', pageTools: true });
  const pageTools = [{ name: 'addTask', inputSchema: { type: 'object' }, readOnly }];
  async function post(command: object) {
    const body = JSON.stringify({ id: 't', command: { id: generateId(), ...command }, pageTools });
    const headers = { 'content-type': 'application/json', [CLIENT_HEADER]: PROTOCOL_VERSION };
    await (await handler(new Request('http://localhost/api/chat', { method: 'POST', headers, body }))).text();
    return toolCallsOf((await handler.threads.get({ user: 'ada', threadId: 't' })).messages.at(-1))[0];
  }

  const call = await post({ type: 'send', message: userSays('Add') });
  await post({ type: 'answer', answers: [{ toolCallId: call?.toolCallId, output: 'added' }] });
  expect((await post({ type: 'regenerate' }))?.state).toBe(state);
});

describe('an oversized result', () => {
  const rows = Array.from({ length: 70_000 }, (_, id) => ({ id, name: '😀' }));

  test('is shortened for the model, the same on every turn, and whole for the page and for other tools', async () => {
    const tools = {
      list: tool({ inputSchema, execute: () => rows }),
      count: tool({
        inputSchema,
        execute: (_input, { uiMessages }) =>
          toolCallsOf(uiMessages()?.at(-1)).map(({ output }) => (output as unknown[])?.length),
      }),
    };
    const first = await turn([calling(['list']), calling(['count']), 'Many'], tools);
    const second = await turn(['OK'], tools, next(first.branch));

    const [output] = sentOutputs(first.model) as Array<{ value: string }>;
    expect(output?.value).toMatch(/^\[\{"id":0,.*\[Shortened: \d+ of \d+ characters.*"id":69999,[^,]*$/s);
    expect(output?.value.length).toBeLessThan(100_100);
    expect(sentOutputs(second.model)).toEqual(sentOutputs(first.model));
    expect(first.calls.map((call) => call.output)).toEqual([rows, [rows.length, null]]);
  });

  test.each([1000, 1001, 1002, 1003])(
    'is never cut within a character, at a limit of %i',
    async (maxToolResultLength) => {
      const model = scriptedModel([calling(['text'], ['fails']), 'OK']);
      const long = '😀'.repeat(2000);
      const tools = {
        text: tool({ inputSchema, execute: () => long }),
        fails: tool({ inputSchema, execute: () => Promise.reject(new ToolError(long)) }),
      };
      await generateText({ model, tools, prompt: 'Go', maxToolResultLength });
      const value = expect.stringMatching(/^😀{400,401}\n\[Shortened.*\]\n😀{99,101}$/u);
      expect(sentOutputs(model)).toEqual([
        { type: 'text', value },
        { type: 'error-text', value },
      ]);
    },
  );
});
