import { tool, ToolError, type ModelMessage } from 'toolchat';
import { generateText, streamText } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PROVIDERS, strictProvider, type Reply, type StrictProvider } from '../model/test-support/strict-provider.js';
import { FILES, HALF_EMOJI, PNG, strictChat, TOOLS } from './test-support/strict-chat.js';

const calling = (name: string, input: object = {}): Reply => ({ calls: [{ name, input }] });
const lastSent = ({ requests }: StrictProvider): string => requests.at(-1)!.blocks.join('\n');

describe.each(PROVIDERS)('%s takes the next turn after', (name) => {
  test.each<[string, Array<Reply | string>]>([
    ['half an emoji in a call and its result', [calling('echo', { note: HALF_EMOJI }), calling('lookUp'), HALF_EMOJI]],
    ['a call to a made-up name', [calling('shop.stock')]],
    ['a blank reply', [{ thinking: 'Hm.', text: '\n\n' }]],
    ['blank text before a call, and a blank result', [{ text: '\n', ...calling('echo') }]],
    ['an approval that was typed past', [calling('pay')]],
  ])('%s', async (_, replies) => {
    const provider = await strictProvider(name, { replies });
    const { chat, text } = strictChat(provider.model);
    await chat.sendMessage(HALF_EMOJI);
    await chat.sendMessage({ parts: [{ type: 'text', text: '' }, FILES.pdf] });
    expect(provider.refusals).toEqual([]);
    expect(text()).toBe('OK.');
  });

  test('the last tool has gone, and still learns what was done', async () => {
    const provider = await strictProvider(name, { replies: [calling('echo', { note: 'Refunded' })] });
    const { chat, settings } = strictChat(provider.model);
    await chat.sendMessage('One');
    settings.tools = {};
    await chat.sendMessage('Two');
    expect(provider.refusals).toEqual([]);
    expect(lastSent(provider).match(/Refunded/g)).toHaveLength(2);
  });

  test("a tool's error, which it cannot take for a result", async () => {
    const provider = await strictProvider(name, { replies: [calling('pay')] });
    const pay = tool({ inputSchema: z.object({}), execute: () => Promise.reject(new ToolError('Already paid')) });
    await generateText({ model: provider.model, tools: { pay }, prompt: 'Pay' });
    expect(provider.requests[1]?.blocks.at(-1)).toMatch(/error/i);
  });

  test('a greeting, instructions in the middle, and two replies in a row', async () => {
    const { model, refusals } = await strictProvider(name);
    const messages: ModelMessage[] = [
      { role: 'system', content: 'Be kind.' },
      { role: 'assistant', content: 'Welcome.' },
      { role: 'user', content: 'Hi' },
      { role: 'system', content: 'It is Monday.' },
      { role: 'assistant', content: 'One.' },
      { role: 'assistant', content: [{ type: 'text', text: 'Two, cut sh' }] },
    ];
    await generateText({ model, instructions: 'Be brief.', messages, allowSystemInMessages: true });
    expect(refusals).toEqual([]);
  });

  test("an image from a tool, which it gets as an image and not as the image's base64 in a text", async () => {
    const provider = await strictProvider(name, { replies: [calling('screenshot', { note: 'Home page' })] });
    const { chat } = strictChat(provider.model);
    await chat.sendMessage('Look');
    await chat.sendMessage('Thanks');
    const holders: string[] = [];
    JSON.stringify(provider.requests.at(-1)?.body, (key, value: unknown) => {
      if (typeof value === 'string' && value.includes(PNG)) holders.push(key);
      return value;
    });
    expect(holders).toEqual([expect.stringMatching(/^(data|bytes|url|image_url)$/)]);
    expect(lastSent(provider)).toContain('Home page');
    expect(provider.refusals).toEqual([]);
  });

  test('a call to a tool whose name no provider takes', async () => {
    const provider = await strictProvider(name, {
      replies: ({ blocks }) => calling(/"name":"(shop_stock_\w+)"/.exec(blocks.join())![1]!),
    });
    const tools = { 'shop.stock': tool({ inputSchema: z.object({}), execute: () => 7 }), shop_stock: TOOLS.echo };
    const toolChoice = { type: 'tool', toolName: 'shop.stock' } as const;
    for (const ask of [generateText, streamText]) {
      const result = await ask({ model: provider.model, tools, toolChoice, maxSteps: 2, prompt: 'Go' });
      expect(await result.toolResults).toMatchObject(
        Array.from({ length: 2 }, () => ({ toolName: 'shop.stock', output: 7 })),
      );
    }
  });
});

test("an app's own start of a reply stays last", async () => {
  const provider = await strictProvider('mistral');
  const messages: ModelMessage[] = [
    { role: 'user', content: 'Count' },
    { role: 'assistant', content: 'One,' },
  ];
  await generateText({ model: provider.model, messages });
  expect(provider.requests[0]?.body.messages).toMatchObject([{}, { content: 'One,', prefix: true }]);
});

test('ids from another provider stay apart on Mistral', async () => {
  const calls = Array.from({ length: 200 }, () => ({ name: 'echo', input: { note: 'a' } }));
  const { chat, settings } = strictChat((await strictProvider('compatible', { replies: [{ calls }] })).model);
  await chat.sendMessage('Go');
  const mistral = await strictProvider('mistral');
  settings.model = mistral.model;
  await chat.sendMessage('Again');
  expect(new Set(lastSent(mistral).match(/"tool_call_id":"[a-zA-Z\d]{9}"/g)).size).toBe(200);
});

test("one model's unsigned reasoning is not sent to another", async () => {
  const local = await strictProvider('compatible', { replies: [{ thinking: 'Private thought', text: 'Yes.' }] });
  const { chat, settings } = strictChat(local.model);
  await chat.sendMessage('One');
  await chat.sendMessage('Two');
  expect(lastSent(local)).toContain('Private thought');
  const mistral = await strictProvider('mistral');
  settings.model = mistral.model;
  await chat.sendMessage('Three');
  expect(lastSent(mistral)).not.toContain('Private thought');
});

describe.each(['anthropic', 'bedrockClaude'] as const)('thinking on %s', (name) => {
  const thinkingReplies = ['First', 'Second', 'Third'].map((word) => ({ thinking: `${word} thought`, text: word }));

  test.each([
    ['a tool is added', { tools: { ...TOOLS, mounted: TOOLS.echo } }],
    ['the instructions change', { instructions: 'Be thorough.' }],
  ])('is refused once when %s, and later thinking is kept', async (_, change) => {
    const provider = await strictProvider(name, { replies: thinkingReplies });
    const { chat, settings, text } = strictChat(provider.model);
    await chat.sendMessage('One');
    Object.assign(settings, change);
    await chat.sendMessage('Two');
    await chat.sendMessage('Three');
    expect(text()).toBe('Third');
    expect(provider.refusals).toHaveLength(1);
    expect(lastSent(provider).match(/\w+ thought/g)).toEqual(['Second thought']);
  });

  test('survives a change of tools between two steps', async () => {
    const { model } = await strictProvider(name, { replies: [{ thinking: 'Hm.', ...calling('lookUp') }, 'Done.'] });
    const prepareStep = ({ stepNumber = 0 }) => (stepNumber > 0 ? { activeTools: ['lookUp' as const] } : {});
    expect((await generateText({ model, tools: TOOLS, prepareStep, prompt: 'Go' })).text).toBe('Done.');
  });
});

test('an app that asks Anthropic to refuse stale thinking gets the refusal', async () => {
  const { model } = await strictProvider('anthropic', { replies: [{ thinking: 'Hm.', ...calling('lookUp') }] });
  const asked = generateText({
    model,
    tools: TOOLS,
    prepareStep: ({ stepNumber }) => ({ instructions: `Step ${stepNumber}` }),
    providerOptions: { anthropic: { thinking: { blockBinding: { prefixMismatchBehavior: 'error' } } } },
    prompt: 'Go',
  });
  await expect(asked).rejects.toThrow();
});

test("a thread outlives a change of OpenAI's account", async () => {
  const replies = [{ thinking: 'Hm.', text: 'Yes.' }];
  const { chat, settings, text } = strictChat((await strictProvider('responses', { replies })).model);
  await chat.sendMessage('One');
  const other = await strictProvider('responses', { replies });
  settings.model = other.model;
  await chat.sendMessage('Two');
  await chat.sendMessage('Three');
  expect(other.refusals).toEqual([expect.stringContaining('could not be verified')]);
  expect(text()).toBe('OK.');
});
