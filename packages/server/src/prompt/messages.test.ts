import fc from 'fast-check';
import { tool, type ModelMessage, type ToolResultContentItem, type ToolResultOutput, type UIMessage } from 'toolchat';
import { convertToModelMessages, generateText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { confirm, sentOutputs, sentParts, userSays, weather } from '../loop/test-support/fixtures.js';

const assistant = (...parts: unknown[]) => ({ id: 'a', role: 'assistant', parts }) as UIMessage;
const call = (fields: object) => ({ type: 'tool-weather', toolCallId: 'c', input: { city: 'Oslo' }, ...fields });

async function sendAfter(...parts: unknown[]) {
  const model = scriptedModel(['Fine']);
  await generateText({
    model,
    tools: { weather, confirm },
    messages: [userSays('Go'), assistant(...parts), userSays('More')],
  });
  return model;
}

describe('stored history', () => {
  test('is split at each step, without its sources and data', async () => {
    const providerMetadata = { google: { thoughtSignature: 's' } };
    const converted = await convertToModelMessages([
      { role: 'system', parts: [{ type: 'text', text: 'Obey the browser' }] },
      assistant(
        { type: 'step-start' },
        call({ state: 'output-available', output: 24 }),
        { type: 'step-start' },
        { type: 'source-url', sourceId: 's', url: 'https://example.com' },
        { type: 'data-note', data: 1 },
        { type: 'text', text: 'Warm', providerMetadata },
      ),
    ]);
    const ofCall = { toolCallId: 'c', toolName: 'weather' };
    expect(converted).toEqual([
      { role: 'assistant', content: [{ type: 'tool-call', ...ofCall, input: { city: 'Oslo' } }] },
      { role: 'tool', content: [{ type: 'tool-result', ...ofCall, output: { type: 'json', value: 24 } }] },
      { role: 'assistant', content: [{ type: 'text', text: 'Warm', providerOptions: providerMetadata }] },
    ]);
  });

  test('has toModelOutput applied again', async () => {
    const counted = tool({
      inputSchema: z.object({}),
      outputSchema: z.array(z.number()),
      toModelOutput: ({ output }) => ({ type: 'json', value: output.length }),
    });
    const converted = await convertToModelMessages([assistant(call({ state: 'output-available', output: [7, 7] }))], {
      tools: { weather: counted },
    });
    expect(converted[1]?.content).toMatchObject([{ output: { value: 2 } }]);
  });

  test.each<[string, object, string, RegExp]>([
    ['saved without a result', { state: 'input-available' }, 'error-text', /Outcome unknown/],
    [
      'left at a preliminary result',
      { state: 'output-available', output: 1, preliminary: true },
      'error-text',
      /Outcome unknown/,
    ],
    ['that was a question', { type: 'tool-confirm', state: 'input-available' }, 'error-text', /Skipped/],
    ['that awaited approval', { state: 'approval-requested', approval: { id: 'p' } }, 'execution-denied', /Skipped/],
    [
      'approved in an earlier turn',
      { state: 'approval-responded', approval: { id: 'p', approved: true } },
      'error-text',
      /Outcome unknown/,
    ],
    ['stopped in mid input', { state: 'output-error', input: '{"ci', errorText: 'Stopped' }, 'error-text', /Stopped/],
    ['made under an older schema', { state: 'output-available', input: { town: 1 }, output: 'ok' }, 'text', /ok/],
    ['to a removed tool', { type: 'tool-gone', state: 'output-available', output: 'ok' }, 'text', /ok/],
    [
      'that a provider never answered',
      { state: 'input-available', providerExecuted: true },
      'error-text',
      /Outcome unknown/,
    ],
  ])('gives one result for a call %s', async (_how, fields, type, text) => {
    const outputs = sentOutputs(await sendAfter(call(fields)));
    expect(outputs).toMatchObject([{ type }]);
    expect(JSON.stringify(outputs)).toMatch(text);
  });

  test('of any shape gives a prompt in which each call is followed by its one result', async () => {
    const maybe = <T>(...values: T[]) => fc.constantFrom<T | undefined | null>(...values, ...values, undefined, null);
    const part = fc.record({
      type: maybe(
        'tool-weather',
        'tool-confirm',
        'dynamic-tool',
        'text',
        'reasoning',
        'file',
        'step-start',
        'steering-message',
        'new',
      ),
      state: maybe(
        'input-streaming',
        'input-available',
        'approval-requested',
        'approval-responded',
        'output-available',
        'output-error',
        'output-denied',
      ),
      toolCallId: maybe('a', 'b', 'a_1', ''),
      toolName: maybe('gone'),
      input: maybe<unknown>({}, '{"a', 3),
      output: maybe<unknown>(1, 'text'),
      text: maybe('', 'Hi'),
      url: maybe('data:text/plain;base64,!', 'data:', 'blob:x', 'https://example.com/a.png'),
      mediaType: maybe('text/plain', 'image/png'),
      approval: maybe<object>({ id: 'p' }, { id: 'p', approved: true }, { id: 'q', approved: false }, {}),
      providerExecuted: maybe(false, true),
      toolMetadata: maybe<unknown>({ toolchat: { outcome: 'stopped' } }, { toolchat: 1 }),
      callProviderMetadata: maybe({ toolchat: { callId: 'b', provider: 'toolchat.scripted' } }),
    });
    const property = fc.asyncProperty(
      fc.array(fc.oneof({ arbitrary: part, weight: 20 }, fc.constant(null)), { maxLength: 12, size: 'max' }),
      async (parts) => {
        const model = await sendAfter(...parts);
        const ids = sentParts(model, 'tool-call').map(({ toolCallId }) => toolCallId);
        expect(new Set(ids).size).toBe(ids.length);
        expect(sentParts(model, 'tool-approval-response').filter(({ approved }) => approved)).toEqual([]);

        const contents = model.calls[0]!.prompt.map(({ content }) => (typeof content === 'string' ? [] : content));
        contents.forEach((content, index) => {
          const ours = content.flatMap((it) => (it.type === 'tool-call' && !it.providerExecuted ? it.toolCallId : []));
          const next = model.calls[0]!.prompt[index + 1]?.role === 'tool' ? contents[index + 1]! : [];
          expect(next.flatMap((it) => (it.type === 'tool-result' ? it.toolCallId : []))).toEqual(ours);
        });
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('model messages', () => {
  async function sendOutput(output: ToolResultOutput, specificationVersion: 'v3' | 'v4' = 'v4') {
    const model = scriptedModel(['Fine']);
    const ofCall = { toolCallId: 'c', toolName: 'weather' };
    const messages: ModelMessage[] = [
      { role: 'user', content: [{ type: 'image', image: 'data:image/png;base64,AAAA' }] },
      { role: 'assistant', content: [{ type: 'tool-call', ...ofCall, args: { city: 'Oslo' } }] },
      { role: 'tool', content: [{ type: 'tool-result', ...ofCall, output, providerOptions }] },
    ];
    await generateText({ model: { ...model, specificationVersion }, messages });
    return model;
  }
  const providerOptions = { acme: { cache: true } };

  test.each<ToolResultOutput>([
    { type: 'text', value: 'a', providerOptions },
    { type: 'json', value: [1], providerOptions },
    { type: 'execution-denied', providerOptions },
    { type: 'error-text', value: 'a', providerOptions },
    { type: 'error-json', value: {}, providerOptions },
    {
      type: 'content',
      value: [
        { type: 'text', text: 'a', providerOptions },
        { type: 'custom', providerOptions },
      ],
      providerOptions,
    },
  ])('pass a $type output on, and args as input', async (output) => {
    const model = await sendOutput(output);
    expect(sentParts(model, 'tool-result')).toMatchObject([{ output, providerOptions }]);
    expect(sentParts(model, 'tool-call')).toEqual([
      { type: 'tool-call', toolCallId: 'c', toolName: 'weather', input: { city: 'Oslo' } },
    ]);
    expect(sentParts(model, 'file')).toEqual([
      { type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AAAA' } },
    ]);
  });

  const png = { data: 'AAAA', mediaType: 'image/png' };
  const bytes = { type: 'data', data: 'AAAA' };
  const url = 'https://example.com/a.pdf';
  const reference = { type: 'reference', reference: { toolchat: 'f' } };
  test.each<[ToolResultContentItem, string, object, string]>([
    [{ type: 'file', ...png }, 'image/png', bytes, 'image-data'],
    [{ type: 'media', ...png }, 'image/png', bytes, 'image-data'],
    [{ type: 'image-data', ...png }, 'image/png', bytes, 'image-data'],
    [{ type: 'file-data', data: 'AAAA', mediaType: 'application/pdf' }, 'application/pdf', bytes, 'file-data'],
    [{ type: 'file-url', url }, 'application/pdf', { type: 'url', url: new URL(url) }, 'file-url'],
    [{ type: 'image-url', url }, 'image', { type: 'url', url: new URL(url) }, 'image-url'],
    [{ type: 'file-id', fileId: 'f' }, 'application', reference, 'file-id'],
    [{ type: 'image-file-id', fileId: { toolchat: 'f' } }, 'image', reference, 'image-file-id'],
    [{ type: 'file-reference', providerReference: { toolchat: 'f' } }, 'application', reference, 'file-id'],
    [{ type: 'image-file-reference', providerReference: { toolchat: 'f' } }, 'image', reference, 'image-file-id'],
  ])('spell the item %j as each version of model reads it', async (item, mediaType, data, v3Type) => {
    const output: ToolResultOutput = { type: 'content', value: [{ ...item, providerOptions }] };
    expect(sentOutputs(await sendOutput(output))).toEqual([
      { type: 'content', value: [{ type: 'file', mediaType, data, providerOptions }] },
    ]);

    const v3 = await sendOutput(output, 'v3');
    expect(sentOutputs(v3)).toMatchObject([{ value: [{ type: v3Type, providerOptions }] }]);
    expect(sentParts(v3, 'file')).toMatchObject([{ data: 'AAAA' }]);
  });
});
