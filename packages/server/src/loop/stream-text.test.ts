import { convertToModelMessages, streamText, type StreamPart, type UIFinishEvent } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test, vi } from 'vitest';
import { toolCallsOf } from '#core';
import { bank, calling, confirm, deferred, readChunks, toMessage, userSays } from './test-support/fixtures.js';

async function all<T>(values: AsyncIterable<T>): Promise<T[]> {
  const collected: T[] = [];
  for await (const value of values) collected.push(value);
  return collected;
}

const types = (parts: Array<{ type: string }>): string => parts.map(({ type }) => type).join(' ');
const endless = () => scriptedModel(['a'.repeat(100_000)], { chunkSize: 1, delayMs: 1 });

describe('a streamText result', () => {
  test('gives typed parts in order', async () => {
    const model = scriptedModel([calling(['transfer', { amount: 250 }]), 'Done'], { chunkSize: 99 });
    const parts: StreamPart[] = await all(
      streamText({ model, tools: bank().tools, toolApproval: () => 'approved', prompt: 'Go' }),
    );
    expect(types(parts)).toBe(
      'start start-step tool-input-start tool-input-delta tool-input-end tool-call tool-approval-request ' +
        'tool-approval-response tool-result finish-step start-step text-start text-delta text-end finish-step finish',
    );
  });

  test('serves several readers, and one that comes late', async () => {
    const result = streamText({ model: scriptedModel(['abc'], { chunkSize: 1 }), prompt: 'Go' });
    const [deltas, parts] = await Promise.all([all(result.textStream), all(result.fullStream)]);
    expect([deltas, parts.length, await result.text]).toEqual([['a', 'b', 'c'], 9, 'abc']);
    expect((await all(result.textStream)).join('')).toBe('abc');
  });

  test('reports a failure once, to every kind of reader, and keeps its text from the browser', async () => {
    const error = new Error('key=secret');
    const onError = vi.fn();
    const result = streamText({ model: scriptedModel([{ text: 'Half', error }]), prompt: 'Go', onError });

    expect((await all(result)).at(-1)).toEqual({ type: 'error', error });
    await expect(all(result.textStream)).rejects.toBe(error);
    await expect(result.text).rejects.toBe(error);
    expect((await readChunks(result.toUIMessageStreamResponse())).at(-1)).toEqual({
      type: 'error',
      errorText: 'The reply failed.',
    });
    expect((await readChunks(result.toUIMessageStreamResponse({ onError: () => 'Later' }))).at(-1)).toMatchObject({
      errorText: 'Later',
    });
    expect(onError).toHaveBeenCalledExactlyOnceWith({ error });
  });

  test('is aborted when its last reader leaves, unless it is being consumed', async () => {
    const left = streamText({ model: endless(), prompt: 'Go' });
    for await (const _text of left.textStream) break;
    await expect(left.text).rejects.toMatchObject({ name: 'AbortError' });

    const kept = streamText({ model: scriptedModel(['abc'], { chunkSize: 1, delayMs: 1 }), prompt: 'Go' });
    void kept.consumeStream();
    await kept.toUIMessageStreamResponse().body?.cancel();
    expect(await kept.text).toBe('abc');
  });
});

describe('toUIMessageStreamResponse', () => {
  test('gives a new message an id, which onFinish sees too, with the same message as the browser', async () => {
    const onFinish = vi.fn();
    const model = scriptedModel([{ reasoning: 'Hm', text: 'Hello', sources: [{ url: 'https://example.com' }] }]);
    const response = streamText({ model, messages: [userSays('Hi')] }).toUIMessageStreamResponse({
      onFinish,
      headers: { 'x-app': 'yes' },
      messageMetadata: ({ part }) => ({ [part.type]: true }),
    });
    const message = toMessage(await readChunks(response));

    expect(response.headers.get('x-app')).toBe('yes');
    expect(message).toMatchObject({
      id: expect.stringMatching(/^[\w-]{22}$/),
      metadata: { start: true, finish: true },
    });
    expect(types(message.parts)).toBe('step-start reasoning text source-url');
    expect(onFinish.mock.calls).toMatchObject([
      [{ messages: [userSays('Hi'), message], isContinuation: false, finishReason: 'stop' }],
    ]);
  });

  test('keeps the id of a continued message with no option set', async () => {
    const model = scriptedModel([calling(['confirm']), 'Done']);
    const tools = { confirm };
    const asked = toMessage(await readChunks(streamText({ model, tools, prompt: 'Go' }).toUIMessageStreamResponse()));
    const answered = toMessage(
      [{ type: 'tool-output-available', toolCallId: toolCallsOf(asked)[0]!.toolCallId, output: true }],
      asked,
    );
    const messages = await convertToModelMessages([userSays('Go'), answered]);
    const chunks = await readChunks(streamText({ model, tools, messages }).toUIMessageStreamResponse());
    expect(chunks[0]).toEqual({ type: 'start' });
  });

  test('hands the partial message to onFinish when the browser leaves', async () => {
    const finished = deferred<UIFinishEvent>();
    const response = streamText({ model: endless(), prompt: 'Go' }).toUIMessageStreamResponse({
      onFinish: finished.resolve,
    });
    for await (const text of response.body!.pipeThrough(new TextDecoderStream())) {
      if (text.includes('text-delta')) break;
    }
    expect(await finished.promise).toMatchObject({
      isAborted: true,
      responseMessage: { parts: [{}, { text: expect.stringMatching(/^a+$/), state: 'done' }] },
    });
  });

  test('tells the browser when the reply could not be saved', async () => {
    const result = streamText({ model: scriptedModel(['Hi']), prompt: 'Go', onError() {} });
    const chunks = await readChunks(
      result.toUIMessageStreamResponse({ onFinish: () => Promise.reject(new Error('Disk full')) }),
    );
    expect(chunks.at(-1)?.type).toBe('error');
  });

  test('leaves out newer chunks for older clients', async () => {
    const model = scriptedModel([calling(['transfer', { amount: 1 }]), 'Done']);
    const result = streamText({ model, tools: bank().tools, toolApproval: () => 'approved', prompt: 'Go' });
    expect(types(await readChunks(result.toUIMessageStreamResponse({ olderClients: true })))).not.toContain(
      'tool-approval-response',
    );
  });
});
