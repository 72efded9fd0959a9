import { tool, type UIMessage } from 'toolchat';
import { createChatHandler, memoryStore, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { messageText } from '#core';
import { inline } from '../files/test-support/files-app.js';
import { bank, calling, decide, sentParts, userSays } from '../loop/test-support/fixtures.js';
import { turn } from '../loop/test-support/stored-turn.js';
import {
  PROVIDERS,
  strictProvider,
  type ProviderName,
  type Reply,
  type SeenRequest,
} from '../model/test-support/strict-provider.js';

const WINDOW = 4000;
const thread = { user: 'ada', threadId: 't' };
const words = (tokens: number): string => 'and '.repeat(tokens);
const isForSummary = ({ blocks }: SeenRequest): boolean => blocks.join().includes('<conversation>');

async function app(
  name: ProviderName,
  options: Partial<ChatHandlerOptions> = {},
  reply: () => Reply | string = () => 'Noted.',
) {
  const provider = await strictProvider(name, {
    window: WINDOW,
    replies: (request) => (isForSummary(request) ? 'They talked.' : reply()),
  });
  const store = memoryStore();
  const handler = createChatHandler({ model: provider.model, store, user: () => 'ada', onError() {}, ...options });
  const accepted = () => provider.requests.filter(({ refusal }) => !refusal);
  return {
    ...provider,
    handler,
    send: (text: string) => handler.threads.send({ ...thread, text }),
    messages: async () => (await handler.threads.get(thread)).messages,
    summarised: () =>
      accepted()
        .filter(isForSummary)
        .flatMap(({ blocks }) => blocks)
        .join(),
    prompts: () => accepted().filter((request) => !isForSummary(request)),
    async errorCode() {
      const page = await (await handler(new Request('http://localhost/api/chat/t'))).json();
      return (page as { run: { error?: { code: string } } }).run.error?.code;
    },
  };
}

test.each(PROVIDERS)('a thread five windows long has every turn answered by %s', { timeout: 60_000 }, async (name) => {
  const { send, messages, summarised, prompts, refusals } = await app(name);
  const turns = 20;
  for (let n = 0; n < turns; n++) {
    expect(messageText(await send(`Fact ${n}. ${words((5 * WINDOW) / turns)}`))).toBe('Noted.');
  }

  // Each message is in one request for a summary, or else still in the prompt.
  const facts = (summarised() + prompts().at(-1)?.blocks.join()).match(/Fact \d+/g);
  expect(facts).toEqual(Array.from({ length: turns }, (_, n) => `Fact ${n}`));
  expect(refusals.length).toBeLessThanOrEqual(2);

  const stored = await messages();
  const dividers = stored.filter(({ info }) => info?.isSummarized);
  const rewrites = prompts().filter(({ blocks }, n, all) =>
    all[n - 1]?.blocks.some((block, at) => block !== blocks[at]),
  );
  expect([stored.length, rewrites.length]).toEqual([turns * 2, dividers.length]);
});

test.each(PROVIDERS)(
  'one reply of many steps outgrows the window of %s, and ends',
  { timeout: 60_000 },
  async (name) => {
    let page = 0;
    const read = tool({
      inputSchema: z.object({ page: z.number() }),
      execute: (input) => `Page ${input.page}. ${words(900)}`,
    });
    const reply = (): Reply | string =>
      page < 12 ? { calls: [{ name: 'read', input: { page: page++ } }] } : 'Read it all.';
    const { send, summarised, prompts, refusals } = await app(name, { tools: { read } }, reply);
    const message = await send('Read the whole book.');
    const last = prompts().at(-1)?.blocks ?? [];
    await send('Thanks');

    expect([messageText(message), message.info?.isSummarized]).toEqual(['Read it all.', true]);
    expect(last.join()).toContain('Read the whole book.');
    expect((summarised() + prompts().at(-1)?.blocks.join()).match(/Page \d+/g)).toEqual(
      Array.from({ length: 12 }, (_, n) => `Page ${n}`),
    );
    expect(prompts().at(-1)?.blocks.slice(0, last.length)).toEqual(last);
    expect(refusals.length).toBeLessThanOrEqual(2);
  },
);

test('a result that is longer than a small window does not end the thread', async () => {
  const steps: Reply[] = [{ calls: [{ name: 'dump' }] }];
  const dump = tool({ inputSchema: z.object({}), execute: () => words(350_000) });
  const { send } = await app('anthropic', { tools: { dump } }, () => steps.shift() ?? 'Noted.');
  expect([messageText(await send('Dump it')), messageText(await send('Thanks'))]).toEqual(['Noted.', 'Noted.']);
});

test.each(['anthropic', 'responses'] as const)(
  'a message that is too long alone says so on %s, and the next is answered',
  async (name) => {
    const { send, errorCode, requests } = await app(name);
    await send('Hello');
    await send('x'.repeat(495_000));
    expect(await errorCode()).toBe('message_too_long');
    expect(requests.length).toBe(2);
    expect(messageText(await send('Sorry'))).toBe('Noted.');
  },
);

test('a document that is too long alone is left out, and costs the thread no summary', async () => {
  const { handler, send, messages } = await app('responses');
  await send(words(1000));
  const reply = await handler.threads.send({ ...thread, parts: [inline(words(9000), 'book.txt', 'text/plain')] });
  await send(words(1000));

  const stored = await messages();
  expect([messageText(reply), stored[2]?.info?.unreadFiles]).toEqual([
    'Noted.',
    { 0: expect.stringContaining('too long') },
  ]);
  expect(stored.some(({ info }) => info?.isSummarized)).toBe(false);
});

test('with compaction off, a thread that is too long says so at once', async () => {
  const { send, errorCode, requests } = await app('anthropic', { compaction: false });
  for (const text of [words(2500), words(2500)]) await send(text);
  expect([await errorCode(), requests.length]).toEqual(['thread_too_long', 2]);
});

test("the app's window, model and instructions are used, and nothing is refused", async () => {
  const model = scriptedModel(() => 'In short.');
  const { send, refusals, prompts } = await app('responses', {
    compaction: { model, instructions: 'Be terse.', contextWindow: WINDOW },
  });
  for (let n = 0; n < 6; n++) await send(words(1000));
  expect([refusals, model.calls[0]?.prompt[0]?.content]).toEqual([[], 'Be terse.']);
  expect(prompts().at(-1)?.blocks.join()).toContain('In short.');
});

test("a summary's tokens count towards its reply", async () => {
  const { send, requests } = await app('anthropic', { compaction: { contextWindow: WINDOW } });
  await send(words(2000));
  const { info } = await send(words(1500));
  expect([requests.length, info?.usage?.inputTokens]).toEqual([3, requests[1]!.tokens + requests[2]!.tokens]);
});

describe('a summary', () => {
  const { tools } = bank();
  const summarising = (script = () => 'They talked.') => ({
    compaction: { contextWindow: 4000, model: scriptedModel(script) },
  });
  const filler = (id: string): UIMessage[] => [
    { ...userSays(words(3300)), id },
    { id: `${id}-reply`, role: 'assistant', parts: [{ type: 'text', text: 'Noted.' }] },
    userSays(`After ${id}`),
  ];

  test('keeps the actions that ran and the calls that are open, whose end is still told', async () => {
    const asked = await turn([calling(['transfer', { amount: 250 }])], tools);
    const paid = await turn([calling(['transfer', { amount: 300 }])], tools, {
      continued: decide(asked.message, true),
    });
    const first = await turn(['OK'], tools, { history: [...paid.branch, ...filler('a')], ...summarising() });
    const second = await turn(['OK'], tools, { history: [...first.branch, ...filler('b')], ...summarising() });
    expect(sentParts(second.model, 'text')[0]?.text).toMatch(
      /transfer \{"amount":250\}: ran.*still pending.*transfer \{"amount":300\}/s,
    );

    const ended = await turn([], tools, { continued: decide(second.branch[1]!, true), isWaiting: true });
    const history = second.branch.slice(second.branch.findLastIndex(({ info }) => info?.isSummarized));
    const { model } = await turn(['OK'], tools, { history, older: [ended.message] });
    expect(sentParts(model, 'text').at(-1)?.text).toMatch(/has ended.*"amount":300.*sent/);
  });

  test('that fails ahead of need is reported, and the reply goes on', async () => {
    const onError = vi.fn();
    const failing = summarising(() => {
      throw new Error('Away');
    });
    const { result, branch } = await turn(['OK'], {}, { history: filler('a'), onError, ...failing });
    expect([result.end, onError.mock.calls.length, branch.some(({ info }) => info?.isSummarized)]).toEqual([
      undefined,
      1,
      false,
    ]);
  });

  test('is made of what the model read, so toModelOutput still hides what it hid', async () => {
    const account = tool({
      inputSchema: z.object({}),
      execute: () => 'NO-123',
      toModelOutput: () => ({ type: 'text', value: 'Masked' }),
    });
    const { branch } = await turn([calling(['account']), 'Found'], { account });
    const options = summarising();
    await turn(['OK'], {}, { history: [...branch, ...filler('a')], ...options });
    expect(JSON.stringify(options.compaction.model.calls).match(/Masked|NO-123/g)).toEqual(['Masked']);
  });
});
