import { streamText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.useRealTimers());

test.each([1, 7, 30, 43, 44, 45, 120])(
  'at a delta each %i ms, the first is sent at once and no other is held for 50 ms',
  async (delayMs) => {
    vi.useFakeTimers();
    const length = 200;
    const model = scriptedModel(['a'.repeat(length)], { chunkSize: 1, delayMs });
    const result = streamText({ model, prompt: 'Go' });
    const saidAt: number[] = [];
    const sentAt: number[] = [];
    let events = 0;

    async function listenToModel(): Promise<void> {
      for await (const _text of result.textStream) saidAt.push(Date.now());
    }
    async function listenToResponse(): Promise<void> {
      for await (const text of result.toUIMessageStreamResponse().body!.pipeThrough(new TextDecoderStream())) {
        for (const [, delta] of text.matchAll(/"delta":"(a+)"/g)) {
          events++;
          sentAt.push(...Array.from(delta!, () => Date.now()));
        }
      }
    }
    await Promise.all([listenToModel(), listenToResponse(), vi.advanceTimersByTimeAsync((length + 5) * delayMs)]);

    const holds = sentAt.map((time, index) => time - saidAt[index]!);
    expect(holds).toHaveLength(length);
    expect(holds[0]).toBe(0);
    expect(Math.max(...holds)).toBeLessThan(50);
    expect(events).toBeLessThanOrEqual((length * delayMs) / 40 + 2);
  },
);
