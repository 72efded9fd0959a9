import { generateText, type TextOptions } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { PROVIDERS, strictProvider, type ProviderName, type Reply } from '../model/test-support/strict-provider.js';
import { FILES, strictChat, TOOLS } from './test-support/strict-chat.js';

const thinksAndCalls = (...names: string[]): Reply => ({
  thinking: 'Let me see.',
  text: 'Looking.',
  calls: names.map((name) => ({ name, input: { unknown: 1, note: 'Oslo' } })),
});
const marksIn = (body: unknown): number => JSON.stringify(body).match(/"cache_control"|"cachePoint"/g)?.length ?? 0;

test.each(PROVIDERS)('each request to %s begins with the whole of the one before', async (name) => {
  const { model, requests, refusals } = await strictProvider(name, {
    replies: [
      thinksAndCalls('lookUp', 'screenshot', 'fail', 'shop.stock'),
      { thinking: 'So.', text: 'Found.' },
      thinksAndCalls('pay', 'lookUp'),
      '<think>Hm.</think>Paid.',
      thinksAndCalls('ask'),
      'Noted.',
      thinksAndCalls('pay', 'ask'),
      '\n\n',
    ],
  });
  const { chat, calls, text } = strictChat(model);
  await chat.sendMessage({ text: 'One', files: Object.values(FILES) });
  await chat.sendMessage('Two');
  await chat.addToolApprovalResponse({ id: calls()[0]!.approval!.id, approved: true });
  await expect.poll(() => chat.getState().status === 'ready' && text()).toContain('Paid.');
  await chat.sendMessage('Three');
  await chat.addToolOutput({ tool: 'ask', toolCallId: calls()[0]!.toolCallId, output: 'Blue' });
  await expect.poll(() => chat.getState().status === 'ready' && text()).toContain('Noted.');
  for (const said of ['Four', 'Never mind', 'Hello?', 'Bye']) await chat.sendMessage(said);

  expect(refusals).toEqual([]);
  expect(requests).toHaveLength(10);
  for (const [index, { blocks }] of requests.slice(0, -1).entries()) {
    expect(requests[index + 1]!.blocks.slice(0, blocks.length)).toEqual(blocks);
  }
});

async function bodiesOf(name: ProviderName, options: Partial<TextOptions>, modelId?: string) {
  const replies = options.tools ? [thinksAndCalls('lookUp')] : [];
  const { model, requests } = await strictProvider(name, { replies, modelId });
  await generateText({ model, instructions: 'Be brief.', prompt: options.messages ? undefined : 'Go', ...options });
  return requests.map(({ body }) => body);
}

describe('caching', () => {
  const tools = { lookUp: TOOLS.lookUp };
  const marked = { cache_control: { type: 'ephemeral' } };
  const hour = { anthropic: { cacheControl: { type: 'ephemeral', ttl: '1h' } } };

  test("on Anthropic marks the instructions, the last request's end and this one's", async () => {
    const [, second] = await bodiesOf('anthropic', { tools });
    expect(second).toMatchObject({ system: [marked], messages: [{ content: [marked] }, {}, { content: [marked] }] });
    expect(marksIn(second)).toBe(3);
  });

  test('on Bedrock is asked of Claude alone', async () => {
    expect((await bodiesOf('bedrockClaude', { tools })).map(marksIn)).toEqual([2, 3]);
    expect((await bodiesOf('bedrockLlama', { tools })).map(marksIn)).toEqual([0, 0]);
  });

  test('is given up where a model refuses it', async () => {
    expect((await bodiesOf('bedrockLlama', { tools }, 'anthropic.claude-3-haiku')).map(marksIn)).toEqual([2, 0, 3, 0]);
  });

  test('on Mistral gives each request of a thread the same key', async () => {
    const keysOf = async (prompt: string) =>
      (await bodiesOf('mistral', { tools, prompt })).map((it) => it.prompt_cache_key);
    const [first, second] = await keysOf('One');
    expect(second).toBe(first);
    expect(await keysOf('Two')).not.toContain(first);
  });

  test('is on for the first turn of a thread without tools', async () => {
    const { model, requests } = await strictProvider('anthropic');
    await strictChat(model, { tools: undefined }).chat.sendMessage('Hi');
    expect(marksIn(requests[0]?.body)).toBe(2);
  });

  test.each<[string, Partial<TextOptions>, number]>([
    ['for a lone prompt', {}, 0],
    ['when turned off', { tools, providerOptions: { toolchat: { promptCache: false } } }, 0],
    ['when the app sets it for the call', { tools, providerOptions: hour }, 1],
    [
      'when the app marks the instructions',
      { tools, instructions: { role: 'system', content: 'Hi', providerOptions: hour } },
      1,
    ],
    [
      'when the app marks a tool',
      { tools: { lookUp: { ...TOOLS.lookUp, providerOptions: hour } as typeof TOOLS.lookUp } },
      1,
    ],
    [
      'when the app marks a part',
      { messages: [{ role: 'user', content: [{ type: 'text', text: 'Hi', providerOptions: hour }] }] },
      1,
    ],
  ])('adds nothing %s', async (_, options, count) => {
    expect(marksIn((await bodiesOf('anthropic', options)).at(-1))).toBe(count);
  });
});

describe("OpenAI's Responses API", () => {
  test('is sent its earlier reasoning, and need not have stored it', async () => {
    const { model, requests } = await strictProvider('responses', { replies: [{ thinking: 'Hm.', text: 'Yes.' }] });
    const { chat } = strictChat(model, { tools: undefined });
    await chat.sendMessage('One');
    await chat.sendMessage('Two');
    expect(requests[1]?.body).toMatchObject({
      store: false,
      input: [{}, {}, { type: 'reasoning', encrypted_content: expect.any(String) }, { role: 'assistant' }, {}],
    });
  });

  test('is not asked for reasoning that its model does not have', async () => {
    const [body] = await bodiesOf('responses', { messages: [{ role: 'user', content: 'Hi' }] }, 'gpt-4o');
    expect(body?.include).toBeUndefined();
  });

  test('stores items if the app says so', async () => {
    const bodies = await bodiesOf('responses', { tools: TOOLS, providerOptions: { openai: { store: true } } });
    expect(bodies[1]).toMatchObject({
      store: true,
      input: expect.arrayContaining([expect.objectContaining({ type: 'item_reference' })]),
    });
  });
});
