import { tool, type UIMessage } from 'toolchat';
import { hasToolCall, streamText, type TextOptions } from 'toolchat/server';
import { scriptedModel, type Script } from 'toolchat/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { PROVIDERS, strictProvider } from '../model/test-support/strict-provider.js';
import {
  bank,
  calling,
  decide,
  rawStep,
  readChunks,
  sentParts,
  toMessage,
  userSays,
  weather,
} from './test-support/fixtures.js';
import { turn } from './test-support/stored-turn.js';

const oslo = calling(['weather', { city: 'Oslo' }]);
const tools = { weather, ...bank().tools };

const ENDINGS: Array<[what: string, end: string | undefined, Script, Partial<TextOptions>?]> = [
  ['an answer', undefined, ['Hi']],
  ['the length limit', 'length', [{ text: 'One, two', finishReason: 'length' }]],
  ['a filter', 'refused', [{ finishReason: 'content-filter' }]],
  ['blank text', 'empty', ['\n\n']],
  ['reasoning alone', 'empty', [{ reasoning: 'Hm' }]],
  ['silence after a result', undefined, [oslo, '']],
  ['maxSteps', 'max-steps', [oslo], { maxSteps: 1 }],
  ['stopWhen', undefined, [oslo], { maxSteps: 1, stopWhen: hasToolCall('weather') }],
  ['a wait for approval', undefined, [calling(['transfer', { amount: 250 }])], { maxSteps: 1 }],
  ['an error', 'failed', [{ text: 'Half', error: new Error('Lost') }]],
  ['Stop', 'stopped', [], { abortSignal: AbortSignal.abort() }],
];

describe.each(ENDINGS)('a reply that ends with %s', (_what, end, script, options) => {
  test(`is marked as ${end}`, async () => {
    expect((await turn(script, tools, options)).result.end).toBe(end);
  });

  test('is marked so by streamText too, with a chunk of its own only where the closing one cannot say it', async () => {
    const saved: UIMessage[] = [];
    const result = streamText({ model: scriptedModel(script), tools, prompt: 'Go', onError() {}, ...options });
    const response = result.toUIMessageStreamResponse({ onFinish: (event) => saved.push(event.responseMessage) });
    const streamed = toMessage(await readChunks(response));
    expect([saved[0]?.info?.end, streamed.info?.end]).toEqual([
      end,
      end === 'empty' || end === 'max-steps' ? end : undefined,
    ]);
  });
});

describe('a reply that is carried on', () => {
  test.each(PROVIDERS)('is accepted by %s, and later prompts begin as its own did', async (name) => {
    const { model, requests, refusals } = await strictProvider(name, {
      replies: [{ text: 'One, two, ', isCut: true }, 'three.'],
    });
    const cut = await turn([], {}, { model });
    const whole = await turn([], {}, { model, continued: cut.message });
    await turn([], {}, { model, history: [...whole.branch, userSays('Thanks')] });

    expect([refusals, cut.result.end, whole.message.info?.end]).toEqual([[], 'length', undefined]);
    const [, second = [], third = []] = requests.map(({ blocks }) => blocks);
    expect(second.at(-1)).toContain('Go on from exactly where it ends');
    expect(third.slice(0, second.length)).toEqual(second);
  });

  test('after maxSteps needs no note, and a try that failed leaves none behind', async () => {
    const stepped = await turn([oslo], tools, { maxSteps: 1 });
    expect((await turn(['Warm'], tools, { continued: stepped.message })).model.calls[0]?.prompt.at(-1)?.role).toBe(
      'tool',
    );

    const cut = await turn([{ text: 'One', finishReason: 'length' }], tools);
    const failed = await turn([], tools, { continued: cut.message });
    const { model } = await turn(['Two'], tools, { continued: failed.message });
    expect(model.calls[0]?.prompt.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  });

  test('by streamText does not end the prompt either', async () => {
    const { message } = await turn([{ text: 'One', finishReason: 'length' }], {});
    const model = scriptedModel(['Two']);
    await streamText({ model, messages: [userSays('Go'), message] }).text;
    expect(sentParts(model, 'text').at(-1)?.text).toContain('Go on');
  });
});

test('a reply keeps its model, and the usage of all its steps, across an approval', async () => {
  const call = { type: 'tool-call', toolCallId: 'a', toolName: 'transfer', input: '{"amount":250}' } as const;
  const asked = await turn([rawStep(call)], tools);
  const { message } = await turn([rawStep({ type: 'text-delta', id: 't', delta: 'Done' })], tools, {
    continued: decide(asked.message, true),
  });
  expect(message.info).toMatchObject({
    model: { provider: 'toolchat.scripted', modelId: 'scripted' },
    usage: { inputTokens: 20, outputTokens: 10, totalTokens: 30 },
  });
});

test('every callback learns whose reply it is, and messageMetadata is merged', async () => {
  const callbacks = {
    prepareStep: vi.fn(),
    onStepFinish: vi.fn(),
    onFinish: vi.fn(),
    onError: vi.fn(),
    toolApproval: vi.fn(),
  };
  const broken = tool({ inputSchema: z.object({}), execute: () => Promise.reject(new Error('Down')) });
  const { message } = await turn(
    [calling(['broken']), 'Sorry'],
    { broken },
    { ...callbacks, messageMetadata: ({ part, user }) => ({ [part.type]: user }) },
  );

  for (const callback of Object.values(callbacks)) {
    expect(callback.mock.calls[0]?.[0]).toMatchObject({
      user: 'ada',
      session: { id: 'ada' },
      threadId: 'thread',
      messageId: 'reply',
    });
  }
  expect(message.metadata).toEqual({ start: 'ada', finish: 'ada' });
});
