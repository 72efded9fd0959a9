import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { anthropic, createAnthropic } from '@ai-sdk/anthropic';
import { createDeepSeek } from '@ai-sdk/deepseek';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createGroq } from '@ai-sdk/groq';
import { createMistral } from '@ai-sdk/mistral';
import { createOpenAI, openai } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { createXai, xai } from '@ai-sdk/xai';
import { getToolName, tool, type ToolSet, type UIMessage } from 'toolchat';
import { streamText, type LanguageModel, type TextOptions } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { recordingsFolder } from '../../../../test/requirements.js';
import { isSettled, toolCallsOf } from '#core';
import { decide, readChunks, toMessage, userSays } from '../loop/test-support/fixtures.js';
import { EMPTY_RESPONSE, providerServer, type ProviderReply } from '../loop/test-support/provider-server.js';

interface Expected {
  toolCalls: Array<{ toolName: string; input: unknown; providerExecuted: boolean }>;
  text: string;
  finishReason: string | null;
}

interface Recording extends Expected {
  file: string;
  provider: keyof typeof MODELS;
  model: string;
  error?: { name: string };
  laterResponses?: Expected[];
}

type Settings = { baseURL: string; apiKey: string };

const MODELS = {
  '@ai-sdk/anthropic': createAnthropic,
  '@ai-sdk/deepseek': createDeepSeek,
  '@ai-sdk/google': createGoogleGenerativeAI,
  '@ai-sdk/groq': createGroq,
  '@ai-sdk/mistral': createMistral,
  '@ai-sdk/openai': createOpenAI,
  '@ai-sdk/openai-compatible': (settings) => createOpenAICompatible({ ...settings, name: 'xai' }),
  '@ai-sdk/xai': (settings) => createXai(settings).responses,
} satisfies Record<string, (settings: Settings) => (modelId: string) => LanguageModel>;

const mcp = openai.tools.mcp({ serverLabel: 'zip1', serverUrl: 'https://mcp.example.com', requireApproval: 'always' });
const PROVIDER_TOOLS: Record<string, ToolSet> = {
  'tool-search-deferred': { tool_search_tool_regex: anthropic.tools.toolSearchRegex_20251119() },
  'anthropic-web-search': { web_search: anthropic.tools.webSearch_20250305() },
  'openai-custom-tool': { write_sql: openai.tools.customTool({ execute: () => '3 rows' }) },
  'image-generation': { image_generation: openai.tools.imageGeneration() },
  'local-shell': { local_shell: openai.tools.localShell({ execute: () => ({ output: '.profile' }) }) },
  'mcp-tool-approval': { mcp },
  'openai-tool-search': { tool_search: openai.tools.toolSearch() },
  'openai-web-search': { web_search: openai.tools.webSearch() },
  'xai-web-search': { web_search: xai.tools.webSearch() },
};

const folder = recordingsFolder();
const read = (file: string): string => readFileSync(join(folder ?? '', file), 'utf8');
const recordings: Recording[] = folder ? JSON.parse(read('index.json')) : [];
const find = (name: string): Recording => recordings.find(({ file }) => file.includes(name))!;

function responsesOf({ file, laterResponses }: Recording): string[][] {
  const responses: string[][] = [];
  for (const line of read(file).split('\n').filter(Boolean)) {
    const isFirstEvent = /^\{"type":"(response\.created|message_start)"/.test(line);
    if (responses.length === 0 || (laterResponses && isFirstEvent)) responses.push([]);
    responses.at(-1)?.push(line);
  }
  return responses;
}

async function setUp(
  recording: Recording,
  { later = [], inBrowser = false }: { later?: ProviderReply[]; inBrowser?: boolean } = {},
) {
  const { requests, settings } = await providerServer([...responsesOf(recording), ...later]);
  const expected = [recording, ...(recording.laterResponses ?? [])];
  const tools: ToolSet = {};
  for (const { toolName, providerExecuted } of expected.flatMap(({ toolCalls }) => toolCalls)) {
    const execute = inBrowser ? undefined : (input: unknown) => ({ echo: input });
    if (!providerExecuted) tools[toolName] = tool({ inputSchema: { type: 'object' }, execute });
  }
  Object.assign(tools, Object.entries(PROVIDER_TOOLS).find(([name]) => recording.file.includes(name))?.[1]);
  const model = MODELS[recording.provider](settings)(recording.model);
  const errors: unknown[] = [];

  async function send(messages: UIMessage[], options: Partial<TextOptions> = {}) {
    const onError = ({ error }: { error: unknown }) => errors.push(error);
    const result = streamText({ model, tools, messages, maxSteps: expected.length, onError, ...options });
    const chunks = await readChunks(result.toUIMessageStreamResponse());
    const last = messages.at(-1);
    return { result, chunks, message: toMessage(chunks, last?.role === 'assistant' ? last : undefined) };
  }
  return { requests, expected, errors, send };
}

const textOf = ({ parts }: UIMessage): string => parts.map((part) => (part.type === 'text' ? part.text : '')).join('');
const question = userSays('Go');

/** Answers each open call as a browser would. */
function answer(message: UIMessage): UIMessage {
  const open = toolCallsOf(message).filter((part) => !isSettled(part) && !part.providerExecuted);
  return toMessage(
    open.map(({ toolCallId, input }) => ({ type: 'tool-output-available', toolCallId, output: { echo: input } })),
    message,
  );
}

describe.skipIf(!folder)('recorded provider streams', () => {
  test('are all there', () => expect(recordings).toHaveLength(25));

  test.each(recordings)('$file reaches the browser, and can be sent back', async (recording) => {
    const { send, expected, errors, requests } = await setUp(recording);
    const { chunks, message } = await send([question]);

    expect(textOf(message)).toBe(expected.map(({ text }) => text).join(''));
    const calls = toolCallsOf(message).filter(({ state }) => !recording.error || state !== 'output-error');
    expect(
      calls.map((part) => ({
        toolName: getToolName(part),
        input: part.input,
        providerExecuted: !!part.providerExecuted,
      })),
    ).toEqual(expected.flatMap(({ toolCalls }) => toolCalls));
    expect(errors).toMatchObject(recording.error ? [{ name: recording.error.name }] : []);
    expect(chunks.at(-1)).toMatchObject(
      recording.error ? { type: 'error' } : { type: 'finish', finishReason: expected.at(-1)?.finishReason },
    );
    const endState = recording.file.includes('approval.3') ? 'approval-requested' : 'output-available';
    expect(calls.map(({ state }) => state)).toEqual(calls.map(() => endState));

    await send([question, message, userSays('More')]);
    expect(requests).toHaveLength(expected.length + 1);
    expect(JSON.stringify(requests.at(-1))).not.toMatch(/toolchat|item_reference/);
  });

  describe.each([
    ['on the server', false],
    ['in the browser', true],
  ])('with tools that run %s', (_place, inBrowser) => {
    async function playAll(name: string, options: Partial<TextOptions> = {}, later: ProviderReply[] = []) {
      const { send, expected, requests } = await setUp(find(name), { inBrowser, later });
      const steps = expected.length + later.length;
      let { message } = await send([question], { ...options, maxSteps: steps });
      for (let step = 1; inBrowser && step < steps; step++) {
        ({ message } = await send([question, answer(message)], options));
      }
      return { requests, message };
    }

    test('OpenAI gets back its encrypted reasoning, its call ids and each result', async () => {
      const { requests } = await playAll('encrypted-content', { providerOptions: { openai: { store: false } } });
      const items = responsesOf(find('encrypted-content'))
        .flat()
        .map((line) => JSON.parse(line))
        .filter(({ type }) => type === 'response.output_item.done')
        .map(({ item }) => item);
      const [reasoning, ...calls] = items.slice(0, 4);

      expect(requests[3]?.input.slice(1)).toMatchObject([
        { type: 'reasoning', id: reasoning.id, encrypted_content: reasoning.encrypted_content },
        ...calls.flatMap(({ call_id, arguments: input }) => [
          { type: 'function_call', call_id, arguments: input },
          { type: 'function_call_output', call_id, output: `{"echo":${input}}` },
        ]),
      ]);
    });

    test("Anthropic's deferred result completes the call of the step before", async () => {
      const { requests, message } = await playAll('tool-search-deferred');
      const blocks = (index: number) => requests[index]?.messages.flatMap(({ content }) => content) ?? [];
      const ofType = (index: number, type: string) => blocks(index).filter((block) => block.type === type);
      const [search] = ofType(1, 'server_tool_use');

      expect(search?.id).toMatch(/^srvtoolu_/);
      expect(ofType(1, 'tool_search_tool_result')).toEqual([]);
      expect(ofType(2, 'tool_search_tool_result')).toMatchObject([{ tool_use_id: search?.id }]);
      expect(ofType(2, 'tool_result')).toMatchObject(
        ofType(2, 'tool_use').map(({ id, input }) => ({ tool_use_id: id, content: JSON.stringify({ echo: input }) })),
      );
      expect(toolCallsOf(message).map(({ state }) => state)).toEqual(Array(3).fill('output-available'));
    });

    test('Gemini gets back the thought signature of its call', async () => {
      const [signature] = /(?<="thoughtSignature":")[^"]+/.exec(read(find('google-tool-call').file)) ?? [];
      const { requests } = await playAll('google-tool-call', {}, responsesOf(find('google-reasoning')));
      expect(requests[1]?.contents).toMatchObject([{}, { parts: [{ thoughtSignature: signature }] }, { parts: [{}] }]);
    });

    test('OpenAI gets back the namespace of a call that it found by search', async () => {
      const { requests } = await playAll('openai-tool-search', {}, [EMPTY_RESPONSE]);
      expect(requests[1]?.input).toContainEqual(
        expect.objectContaining({ name: 'get_weather', namespace: 'get_weather' }),
      );
    });
  });

  test('a local shell call runs, though the finish reason is "stop"', async () => {
    const { send, requests } = await setUp(find('local-shell'), { later: [EMPTY_RESPONSE] });
    await send([question], { maxSteps: 2 });
    expect(requests[1]?.input.at(-1)).toMatchObject({ type: 'local_shell_call_output', output: '.profile' });
  });

  test("Anthropic's signed thinking goes back to its model, and to no other", async () => {
    const { send, requests } = await setUp(find('clear-thinking'));
    const history = [question, (await send([question])).message, userSays('More')];
    await send(history);
    expect(requests[1]?.messages[1]?.content).toMatchObject([{ type: 'thinking', signature: expect.any(String) }, {}]);

    const other = await providerServer([]);
    await send(history, { model: createAnthropic(other.settings)('claude-haiku-4-5') });
    expect(other.requests[0]?.messages[1]?.content).toMatchObject([{ type: 'text' }]);
  });

  test("one provider's hosted search is retold to another as a plain call", async () => {
    const { send } = await setUp(find('anthropic-web-search'));
    const { message } = await send([question]);
    const other = await providerServer([EMPTY_RESPONSE]);
    await send([question, message, userSays('More')], { model: createOpenAI(other.settings)('gpt-5'), tools: {} });
    expect(other.requests[0]?.input.slice(1, 3)).toMatchObject([
      { type: 'function_call', name: 'provider_web_search' },
      { type: 'function_call_output' },
    ]);
  });

  test('with store: true, earlier turns are sent by reference', async () => {
    const { send, requests } = await setUp(find('openai-web-search'));
    const { message } = await send([question]);
    await send([question, message, userSays('More')], { providerOptions: { openai: { store: true } } });
    expect(requests[1]?.input[2]).toMatchObject({ type: 'item_reference', id: expect.stringMatching(/^ws_/) });
  });

  describe("a provider's request for approval", () => {
    const responses = (input: Array<Record<string, unknown>> = []) =>
      input.filter(({ type }) => type === 'mcp_approval_response');
    const start = (next: string) => setUp(find('approval.3'), { later: responsesOf(find(next)) });

    test('once approved, completes the same call, and is not sent again', async () => {
      const { send, requests } = await start('approval.4');
      const asked = (await send([question])).message;
      const { message } = await send([question, decide(asked, true)]);

      const [{ toolCallId, approval } = {}] = toolCallsOf(asked);
      expect(responses(requests[1]?.input)).toMatchObject([{ approval_request_id: approval?.id, approve: true }]);
      expect(toolCallsOf(message)).toMatchObject([{ toolCallId, state: 'output-available' }]);
      expect(textOf(message)).toBe(find('approval.4').text);

      await send([question, message]);
      await send([question, decide(asked, true)]);
      expect(requests.slice(2).map(({ input }) => responses(input))).toEqual([[], []]);
    });

    test.each([
      ['the person', false, undefined],
      ['the policy, after the person agreed', true, () => 'denied' as const],
    ])('once refused by %s, sends no result', async (_who, approved, toolApproval) => {
      const { send, requests } = await start('approval.2');
      const asked = (await send([question])).message;
      const { message } = await send([question, decide(asked, approved)], { toolApproval });

      expect(responses(requests[1]?.input)).toMatchObject([{ approve: false }]);
      expect(JSON.stringify(requests[1])).not.toContain('function_call_output');
      expect(toolCallsOf(message)).toMatchObject([{ state: 'output-denied' }]);
    });

    test('can be approved by the policy, within one run', async () => {
      const { send } = await start('approval.4');
      const { message } = await send([question], { maxSteps: 2, toolApproval: () => 'approved' });
      expect(toolCallsOf(message)).toMatchObject([{ state: 'output-available', approval: { isAutomatic: true } }]);
    });
  });
});
