import { azure, createAzure } from '@ai-sdk/azure';
import { createOpenResponses } from '@ai-sdk/open-responses';
import { createOpenAI, openai } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { tool, type ToolSet, type UIMessage } from 'toolchat';
import { generateText, streamText, type TextOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { bank, calling, userSays, weather } from '../loop/test-support/fixtures.js';
import { EMPTY_RESPONSE, providerServer, type ProviderReply } from '../loop/test-support/provider-server.js';

async function ask(options: Partial<TextOptions>, replies: ProviderReply[] = [EMPTY_RESPONSE]) {
  const { requests, settings } = await providerServer(replies);
  const prompt = options.messages ? undefined : 'Go';
  const result = streamText({ model: createOpenAI(settings)('gpt-5'), prompt, onError() {}, ...options });
  await result.consumeStream();
  return { requests, result };
}

describe('allowedTools', () => {
  const tools: ToolSet = {
    weather,
    search: openai.tools.webSearch(),
    docs: openai.tools.mcp({ serverLabel: 'docs', serverUrl: 'https://mcp.example.com' }),
    sql: openai.tools.customTool({}),
    computer: openai.tools.computer(),
    deferred: { ...weather, providerOptions: { openai: { deferLoading: true } } } as typeof weather,
    namespaced: {
      ...weather,
      providerOptions: { openai: { namespace: { name: 'crm', description: 'CRM' } } },
    } as typeof weather,
    toolSearch: openai.tools.toolSearch(),
    legacy: { type: 'provider', id: 'openai.computer_use', args: {}, inputSchema: {} } as ToolSet[string],
  };
  const allow = (toolNames: string[], mode?: string) => ({
    tools,
    providerOptions: { openai: { allowedTools: { toolNames, mode } } },
  });

  test('maps function, hosted, MCP, custom and computer entries, and still sends every tool', async () => {
    const { requests } = await ask(allow(['weather', 'search', 'docs', 'sql', 'computer'], 'required'));
    expect(requests[0]?.tool_choice).toEqual({
      type: 'allowed_tools',
      mode: 'required',
      tools: [
        { type: 'function', name: 'weather' },
        { type: 'web_search' },
        { type: 'mcp', server_label: 'docs' },
        { type: 'custom', name: 'sql' },
        { type: 'computer' },
      ],
    });
    expect(requests[0]?.tools).toHaveLength(8);
  });

  describe.each(['deferred', 'namespaced', 'toolSearch', 'legacy'])('the entry %s', (name) => {
    test('is removed, with a warning', async () => {
      const { requests, result } = await ask(allow(['weather', name]));
      expect(requests[0]?.tool_choice).toMatchObject({ tools: [{ name: 'weather' }] });
      const warnings = (await result.warnings).filter((warning) => JSON.stringify(warning).includes(name));
      expect(warnings).toMatchObject([{ type: 'unsupported' }]);
    });

    test('is rejected when alone, before anything is sent', async () => {
      const { requests, result } = await ask(allow([name]));
      await expect(result.text).rejects.toThrow(/allow/i);
      expect(requests).toEqual([]);
    });
  });

  test("does not override toolChoice: 'none'", async () => {
    const { requests } = await ask({ ...allow(['weather']), toolChoice: 'none' });
    expect(requests[0]?.tool_choice).toBe('none');
  });

  test('is kept to by the loop, whatever the model calls', async () => {
    const { sent, tools: guarded } = bank();
    const { toolErrors } = await generateText({
      ...allow(['weather']),
      tools: { weather, ...guarded },
      model: scriptedModel([calling(['transfer', { amount: 1 }]), 'Sorry.']),
      prepareStep: () => ({ providerOptions: { openai: { user: 'ada' } } }),
      prompt: 'Go',
    });
    expect(sent).toEqual([]);
    expect(toolErrors).toMatchObject([
      { errorText: 'The tool "transfer" is not available. Available tools: weather.' },
    ]);
  });
});

test.each([
  ['OpenAI', createOpenAI, openai],
  ['Azure', createAzure, azure],
])('imageGeneration sends its action on %s', async (_name, create, provider) => {
  const { requests, settings } = await providerServer([EMPTY_RESPONSE]);
  const image = provider.tools.imageGeneration({
    action: 'edit',
    background: 'opaque',
    quality: 'low',
    size: '1024x1024',
  });
  await streamText({ model: create(settings).responses('gpt-5'), tools: { image }, prompt: 'Go' }).text;
  expect(requests[0]?.tools).toEqual([
    { type: 'image_generation', action: 'edit', background: 'opaque', quality: 'low', size: '1024x1024' },
  ]);
});

test('Open Responses drops a provider tool, with a warning', async () => {
  const { requests, settings } = await providerServer([EMPTY_RESPONSE]);
  const model = createOpenResponses({ name: 'local', url: settings.baseURL })('any');
  const { warnings } = streamText({ model, tools: { weather, search: openai.tools.webSearch() }, prompt: 'Go' });
  expect(await warnings).toMatchObject([{ type: 'unsupported', feature: 'provider-defined tool openai.web_search' }]);
  expect(requests[0]?.tools).toMatchObject([{ name: 'weather' }]);
});

test('a strict tool has every object closed', async () => {
  const inputSchema = z.object({ items: z.array(z.object({ properties: z.string() })) });
  const { requests } = await ask({ tools: { order: tool({ inputSchema, strict: true }) } });
  const closed = { additionalProperties: false };
  expect(requests[0]?.tools).toMatchObject([
    { strict: true, parameters: { ...closed, properties: { items: { items: closed } } } },
  ]);
});

test('reasoning that lost what followed it is not sent', async () => {
  const reasoning = { type: 'reasoning', text: 'Hm', providerMetadata: { openai: { itemId: 'rs_1' } } } as const;
  const { requests } = await ask({
    messages: [userSays('Go'), { id: 'a', role: 'assistant', parts: [reasoning] }, userSays('Again')],
    providerOptions: { openai: { store: true } },
  });
  expect(requests[0]?.input.map(({ role }) => role)).toEqual(['user', 'user']);
});

describe('retries', () => {
  const busy = { status: 429, headers: { 'retry-after-ms': '1' }, message: 'Slow down' };

  test('follow a retryable error', async () => {
    const { requests, result } = await ask({}, [busy, busy, EMPTY_RESPONSE]);
    expect(await result.finishReason).toBe('stop');
    expect(requests).toHaveLength(3);
  });

  test.each([
    ['after maxRetries', busy, 2],
    ['on a refusal', { status: 401, message: 'Bad key' }, 1],
    ['when asked to wait for over a minute', { ...busy, headers: { 'retry-after': '600' } }, 1],
  ])('end %s', async (_when, reply, count) => {
    const { requests, result } = await ask({ maxRetries: 1 }, [reply, reply, EMPTY_RESPONSE]);
    await expect(result.text).rejects.toThrow(reply.message);
    expect(requests).toHaveLength(count);
  });
});

describe('a file', () => {
  const attach = (...files: Array<[mediaType: string, url?: string]>): UIMessage[] => [
    {
      id: 'u',
      role: 'user',
      parts: files.map(([mediaType, url = `data:${mediaType};base64,${btoa('a,b')}`]) => ({
        type: 'file',
        mediaType,
        url,
      })),
    },
  ];
  const note = { type: 'input_text', text: expect.stringContaining('was left out') };

  test('of a type that the package refuses becomes a note, and the others stay', async () => {
    const { requests, result } = await ask({ messages: attach(['application/zip'], ['image/png'], ['text/csv']) });
    expect(requests[0]?.input[0]?.content).toMatchObject([
      note,
      { type: 'input_image' },
      { text: expect.stringContaining('a,b') },
    ]);
    expect(await result.warnings).toMatchObject([{ feature: 'file parts' }]);
  });

  test('that the API refuses becomes a note', async () => {
    const { requests } = await ask({ messages: attach(['image/png']) }, [
      { status: 400, message: 'No images' },
      EMPTY_RESPONSE,
    ]);
    expect(requests[1]?.input[0]?.content).toMatchObject([note]);
  });

  test('at a URL that the model cannot take is not downloaded', async () => {
    const files = await providerServer([]);
    const { requests } = await ask({
      messages: attach(['audio/wav', files.settings.baseURL], ['image/png', '/a.png']),
    });
    expect(requests[0]?.input[0]?.content).toMatchObject([note, note]);
    expect(files.requests).toEqual([]);
  });
});

test('an OpenAI-compatible server may reuse or omit call ids', async () => {
  const event = (delta: object, finish_reason?: string) => JSON.stringify({ choices: [{ delta, finish_reason }] });
  const call = (index: number, id: string, city: string) =>
    event({ tool_calls: [{ index, id, function: { name: 'weather', arguments: JSON.stringify({ city }) } }] });
  const { requests, settings } = await providerServer([
    [call(0, '', 'Oslo'), call(1, '', 'Rome'), event({}, 'tool_calls')],
    [call(0, 'a', 'Lima'), event({}, 'tool_calls')],
    [call(0, 'a', 'Kyiv'), event({}, 'tool_calls')],
    [event({ content: 'Done' }, 'stop')],
  ]);
  const model = createOpenAICompatible({ ...settings, name: 'local' })('any');
  const results = await streamText({ model, tools: { weather }, prompt: 'Go' }).toolResults;

  expect(results.map(({ input }) => input)).toEqual(['Oslo', 'Rome', 'Lima', 'Kyiv'].map((city) => ({ city })));
  expect(new Set(JSON.stringify(requests[3]).match(/"tool_call_id":"[^"]+"/g)).size).toBe(4);
});
