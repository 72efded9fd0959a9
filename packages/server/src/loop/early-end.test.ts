import { generateText, streamText, type FinishEvent, type TextOptions } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { calling, never, weather } from './test-support/fixtures.js';

const oslo = calling(['weather', { city: 'Oslo' }]);

afterEach(() => void vi.useRealTimers());

describe('a run that is cut short', () => {
  beforeEach(() => void vi.useFakeTimers({ now: 0 }));

  const silent = { ...scriptedModel([]), doStream: async () => ({ stream: new ReadableStream() }) };

  async function ending(options: Partial<TextOptions>, advance = () => vi.advanceTimersByTimeAsync(1000)) {
    const events: FinishEvent[] = [];
    const result = streamText({
      model: silent,
      prompt: 'Go',
      onError() {},
      onFinish: (event) => events.push(event),
      ...options,
    });
    await advance();
    await result.consumeStream();
    expect([events.length, vi.getTimerCount()]).toEqual([1, 0]);
    return events[0];
  }

  test.each([100, { stepMs: 100 }, { chunkMs: 100 }])('by the timeout %j fails', async (timeout) => {
    expect(await ending({ timeout })).toMatchObject({ outcome: 'failed', error: { code: 'timeout' } });
  });

  test('is not timed out while deltas keep coming', async () => {
    const model = scriptedModel(['abcdefgh'], { chunkSize: 1, delayMs: 60 });
    expect(await ending({ model, timeout: { chunkMs: 100, totalMs: 9000 } })).toMatchObject({ outcome: 'finished' });
  });

  function abortAfter(milliseconds: number): AbortSignal {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), milliseconds);
    return controller.signal;
  }

  test('by an abort reports the partial text', async () => {
    const model = scriptedModel(['abcdefgh'], { chunkSize: 1, delayMs: 10 });
    expect(await ending({ model, abortSignal: abortAfter(35) })).toMatchObject({ outcome: 'aborted', text: 'abc' });
  });

  test.each<[string, Partial<TextOptions>]>([
    ['the model', { model: { ...silent, doStream: never } }],
    ['prepareStep', { prepareStep: never }],
    ['onStepFinish', { model: scriptedModel(['Hi']), onStepFinish: never }],
    ['the policy', { model: scriptedModel([oslo]), tools: { weather }, toolApproval: never }],
  ])('by an abort does not wait for %s', async (_what, options) => {
    expect(await ending({ ...options, abortSignal: abortAfter(10) })).toMatchObject({ outcome: 'aborted' });
  });

  test('before it starts never calls the model', async () => {
    const model = scriptedModel([]);
    await expect(generateText({ model, prompt: 'Go', abortSignal: AbortSignal.abort() })).rejects.toMatchObject({
      name: 'AbortError',
    });
    expect(model.calls).toEqual([]);
  });

  test.each([
    ['backs off', {}, [0, 2000, 6000]],
    ['waits as long as Retry-After says', { 'retry-after': '7' }, [0, 7000, 14_000]],
    ['reads a date in Retry-After', { 'retry-after': new Date(9000).toUTCString() }, [0, 9000, 9000]],
  ])('by a busy provider %s', async (_how, responseHeaders, expected) => {
    const times: number[] = [];
    const error = { isRetryable: true, responseHeaders };
    const model = { ...silent, doStream: () => (times.push(Date.now()), Promise.reject(error)) };
    expect(await ending({ model }, vi.runAllTimersAsync)).toMatchObject({ outcome: 'failed', error });
    expect(times.map((time) => Math.round(time / 100) * 100)).toEqual(expected);
  });
});

test('generateText gives up on a provider that never answers, by default too', async () => {
  vi.useFakeTimers();
  const model = scriptedModel(never);
  const failure = generateText({ model, prompt: 'Hi' }).catch((error: unknown) => error);
  await vi.advanceTimersByTimeAsync(5 * 60_000 + 1);
  expect(await failure).toMatchObject({ code: 'timeout' });
});
