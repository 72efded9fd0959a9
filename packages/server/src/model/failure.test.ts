import { anthropic, createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { ChatError, type ChatErrorCode, type UIMessage } from 'toolchat';
import { generateText, streamText, type LanguageModel, type TextOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { inline, png } from '../files/test-support/files-app.js';
import { bank, decide, never, rawStep, readChunks, userSays, weather } from '../loop/test-support/fixtures.js';
import { providerServer } from '../loop/test-support/provider-server.js';
import { turn } from '../loop/test-support/stored-turn.js';

type Connect = (settings: { baseURL: string; apiKey: string }) => LanguageModel;
const claude: Connect = (settings) => createAnthropic(settings)('claude-sonnet-4-5');
const gpt: Connect = (settings) => createOpenAI(settings)('gpt-5');
const gemini: Connect = (settings) => createGoogleGenerativeAI(settings)('gemini-2.5-flash');

afterEach(() => void vi.useRealTimers());

// From https://docs.claude.com/en/api/errors, https://platform.openai.com/docs/guides/error-codes and
// https://ai.google.dev/gemini-api/docs/troubleshooting, with the texts as public reports quote them.
test.each<[ChatErrorCode, number, string, string, Connect, requests: number]>([
  ['model_unauthorized', 401, 'authentication_error', 'invalid x-api-key', claude, 1],
  ['model_unauthorized', 400, 'INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.', gemini, 1],
  [
    'model_no_credit',
    400,
    'invalid_request_error',
    'Your credit balance is too low to access the Anthropic API.',
    claude,
    1,
  ],
  ['model_no_credit', 429, 'insufficient_quota', 'You exceeded your current quota.', gpt, 1],
  ['model_not_found', 404, 'not_found_error', 'model: claude-9', claude, 1],
  ['model_not_found', 400, 'model_not_found', "The requested model 'gpt-9' does not exist.", gpt, 1],
  ['model_overloaded', 529, 'overloaded_error', 'Overloaded', claude, 3],
  ['model_overloaded', 429, 'RESOURCE_EXHAUSTED', 'You exceeded your current quota.', gemini, 3],
  [
    'prompt_refused',
    400,
    'invalid_prompt',
    'Your prompt was flagged as potentially violating our usage policy.',
    gpt,
    2,
  ],
  ['run_failed', 500, 'api_error', 'Internal server error', claude, 3],
])('%s comes of a %i %s, with a file attached', async (code, status, type, message, connect, count) => {
  const refusal = { status, type, message, headers: { 'retry-after-ms': '1' } };
  const { requests, settings } = await providerServer(Array.from({ length: 9 }, () => refusal));
  const onError = vi.fn();
  const history: UIMessage[] = [{ id: 'u', role: 'user', parts: [inline(png(), 'a.png', 'image/png')] }];
  const { result, branch } = await turn([], {}, { model: connect(settings), history, onError });

  expect([result.error?.code, requests.length, branch[0]?.info]).toEqual([code, count, undefined]);
  expect(new ChatError(code, '').isRetryable).toBe(count === 3);
  expect(result.error?.message).not.toContain(message);
  expect(onError.mock.calls).toMatchObject([[{ error: { message: expect.stringContaining(message) } }]]);
});

test("streamText tells the browser the kind of failure, and not the provider's text", async () => {
  const { settings } = await providerServer([{ status: 401, message: 'Incorrect API key provided: sk-abc' }]);
  const response = streamText({ model: gpt(settings), prompt: 'Go', onError() {} }).toUIMessageStreamResponse();
  expect((await readChunks(response)).at(-1)).toEqual({
    type: 'error',
    errorText: expect.stringMatching(/^The model's provider does not accept/),
  });
});

test("an error of the app's own is not taken for the model's", async () => {
  const { result } = await turn(
    [],
    {},
    { prepareStep: () => Promise.reject(Object.assign(new Error('No'), { statusCode: 401 })) },
  );
  expect(result.error?.code).toBe('run_failed');
});

test("a provider's warning reaches onError once, and the reply goes on", async () => {
  const warning = { type: 'unsupported', feature: 'temperature' } as const;
  const call = { type: 'tool-call', toolCallId: 'a', toolName: 'weather', input: '{"city":"Oslo"}' } as const;
  const start = { type: 'stream-start' as const, warnings: [warning] };
  const onError = vi.fn();
  const { result } = await turn([rawStep(start, call), rawStep(start)], { weather }, { onError });
  expect([result.end, onError.mock.calls]).toMatchObject([
    undefined,
    [[{ warning, error: { code: 'provider_warning' } }]],
  ]);
});

test.each([
  ['before its first byte', never],
  ['once its stream is open', async () => ({ stream: new ReadableStream() })],
])('a model that is silent %s is given five minutes', async (_when, doStream) => {
  vi.useFakeTimers({ now: 0 });
  const model = { ...scriptedModel([]), doStream };
  const ended = turn([], {}, { model }).then(({ result }) => [result.error?.code, Date.now()]);
  await vi.runAllTimersAsync();
  expect(await ended).toEqual(['model_timeout', 300_000]);
});

describe('on Anthropic', () => {
  const start = {
    type: 'message_start',
    message: { id: 'msg_1', model: 'claude', role: 'assistant', usage: { input_tokens: 1 } },
  };
  const stream = (blocks: object[], delta: object): string[] =>
    [
      start,
      ...blocks.flatMap((content_block, index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta, usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ].map((event) => JSON.stringify(event));
  const done = stream([], { stop_reason: 'end_turn' });

  test('an overload after the stream has opened is tried again', async () => {
    const overloaded = [start, { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }];
    const { requests, settings } = await providerServer([overloaded.map((event) => JSON.stringify(event)), done]);
    const { result, message } = await turn([], {}, { model: claude(settings) });
    expect([result.finishReason, requests.length, message.parts]).toEqual(['stop', 2, [{ type: 'step-start' }]]);
  });

  test('a turn that is paused after a result goes on, from that result', async () => {
    const paused = stream(
      [
        { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'Oslo' } },
        { type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content: [] },
      ],
      { stop_reason: 'pause_turn' },
    );
    const { requests, settings } = await providerServer([paused, done]);
    await turn([], { web_search: anthropic.tools.webSearch_20250305() }, { model: claude(settings) });
    expect(requests[1]?.messages.at(-1)).toMatchObject({
      role: 'assistant',
      content: [{ type: 'server_tool_use' }, { type: 'web_search_tool_result' }],
    });
  });

  // https://docs.claude.com/en/docs/agents-and-tools/tool-use/programmatic-tool-calling
  test('the container in which code waits for an approved call is named again, in that turn only', async () => {
    const caller = { type: 'code_execution_20250825', tool_id: 'srvtoolu_1' };
    const waiting = stream(
      [
        { type: 'server_tool_use', id: 'srvtoolu_1', name: 'code_execution', input: { code: 'await transfer(250)' } },
        { type: 'tool_use', id: 'toolu_1', name: 'transfer', input: { amount: 250 }, caller },
      ],
      {
        stop_reason: 'tool_use',
        container: { id: 'container_1', expires_at: new Date(Date.now() + 270_000).toISOString() },
      },
    );
    const { requests, settings } = await providerServer([waiting, done, done]);
    const model = claude(settings);
    const tools = { ...bank().tools, code_execution: anthropic.tools.codeExecution_20250825() };
    const asked = await turn([], tools, { model });
    const { branch } = await turn([], tools, { model, continued: decide(asked.message, true), maxSteps: 1 });
    await turn([], tools, { model, history: [...branch, userSays('Thanks')] });
    expect(requests.map(({ container }) => container)).toEqual([undefined, 'container_1', undefined]);
  });

  test('pings count as signs of life', async () => {
    const { settings } = await providerServer([[JSON.stringify(start), '{"type":"ping"}', ...done.slice(1)]]);
    const model = claude(settings);
    const doStream = vi.spyOn(model, 'doStream');
    await turn([], {}, { model });
    expect(doStream.mock.calls).toMatchObject([[{ providerOptions: { anthropic: { includePings: true } } }]]);
  });
});

test.each([
  [{ system: 'Be brief' }, 'Use instructions'],
  [{ output: {} }, 'toolChoice'],
  [{ prepareStep: () => ({ system: 'Be brief' }) }, 'Use instructions'],
])("the AI SDK's option in %o is refused, not ignored", async (options, advice) => {
  const model = scriptedModel(['Hi']);
  await expect(generateText({ model, prompt: 'Go', ...(options as Partial<TextOptions>) })).rejects.toThrow(advice);
});
