import type { LanguageModelV4, LanguageModelV4CallOptions, LanguageModelV4Message } from '@ai-sdk/provider';
import { generateText, streamText } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { weather } from '../loop/test-support/fixtures.js';
import { PROVIDERS, strictProvider, type ProviderName } from './test-support/strict-provider.js';

const says = (role: 'user' | 'assistant', text: string): LanguageModelV4Message => ({
  role,
  content: [{ type: 'text', text }],
});
const hello = says('user', 'Hello');
const called = (toolCallId: string, toolName = 'weather'): LanguageModelV4Message[] => [
  hello,
  { role: 'assistant', content: [{ type: 'tool-call', toolCallId, toolName, input: {} }] },
  { role: 'tool', content: [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value: 'Sun' } }] },
];
const offering = (inputSchema: object, strict?: boolean): Partial<LanguageModelV4CallOptions> => ({
  tools: [{ type: 'function', name: 'weather', inputSchema, strict }],
});
const holding = (a: object): object => ({ type: 'object', properties: { a }, additionalProperties: false });

describe.each(PROVIDERS)('%s', (name) => {
  test.each([
    ['streamText', streamText],
    ['generateText', generateText],
  ])('runs a tool loop with %s', async (_, ask) => {
    const calls = [{ name: 'weather', input: { city: 'Oslo' } }];
    const { model, refusals } = await strictProvider(name, {
      replies: [{ thinking: 'Hm.', text: 'Looking.', calls }, { text: ['Sun', 'ny.'] }],
    });
    const result = await ask({ model, tools: { weather }, prompt: 'Go' });
    expect(await result.text).toBe('Sunny.');
    expect(await result.toolResults).toMatchObject([{ input: { city: 'Oslo' } }]);
    expect(refusals).toEqual([]);
  });

  test('refuses a prompt over its window', async () => {
    const { model } = await strictProvider(name, { window: 100 });
    const asked = (model as LanguageModelV4).doStream({ prompt: [says('user', 'a'.repeat(1000))] });
    await expect(asked).rejects.toMatchObject({
      statusCode: 400,
      message: expect.stringMatching(/long|exceeds|maximum/),
    });
  });
});

test.each<[ProviderName, string, Partial<LanguageModelV4CallOptions>]>([
  ['anthropic', 'no low surrogate', { prompt: [says('user', '\ud83d')] }],
  ['anthropic', 'non-whitespace', { prompt: [hello, says('assistant', '\n\n'), hello] }],
  ['anthropic', 'tool_use.id', { prompt: called('a:1') }],
  ['anthropic', 'without `tool_result`', { prompt: [...called('a').slice(0, 2), hello] }],
  ['anthropic', 'prefill', { prompt: [hello, says('assistant', 'Well')] }],
  ['anthropic', 'top level', offering({ type: 'object', anyOf: [holding({})] })],
  ['anthropic', 'draft 2020-12', offering(holding({ type: 'array', items: [{}] }))],
  ['anthropic', 'Property keys', offering({ type: 'object', properties: { $top: {} } })],
  ['anthropic', 'Circular', offering(holding({ $ref: '#' }), true)],
  ['responses', 'does not match pattern', { prompt: called('a', 'shop.stock') }],
  ['responses', "Missing 'a'", offering(holding({ type: 'string' }), true)],
  ['openAiChat', 'maximum length 40', { prompt: called('a'.repeat(41)) }],
  ['openAiChat', 'missing items', offering(holding({ type: 'array' }))],
  ['mistral', 'length of 9', { prompt: called('call_1') }],
  ['mistral', "'user' after role 'tool'", { prompt: [...called('abcdefghi'), hello] }],
  ['google', 'function call turn comes', { prompt: called('a').slice(1) }],
  ['google', 'ref loops', offering({ ...holding({ $ref: '#' }), required: ['a'] })],
  ['bedrockClaude', 'must alternate', { prompt: [says('assistant', 'Welcome'), hello] }],
  ['bedrockLlama', 'same turn', { prompt: [...called('a'), hello], ...offering(holding({})) }],
  ['compatible', 'must alternate', { prompt: [hello, hello] }],
])('%s, called without toolchat, refuses with "%s"', async (name, refusal, options) => {
  const { model } = await strictProvider(name);
  await expect((model as LanguageModelV4).doStream({ prompt: [hello], ...options })).rejects.toThrow(refusal);
});
