import fc from 'fast-check';
import { aiSdkTransport, createChat, type UIMessage, type UIMessageChunk } from 'toolchat';
import { expect, test } from 'vitest';
import { partChunks, startChunk } from './message-to-chunks.js';
import { ChunkMerger } from '#server';
import { applyChunks, MessageBuilder } from './message-builder.js';

const empty: UIMessage = { id: 'reply', role: 'assistant', parts: [] };
const words = fc.array(fc.string({ unit: 'grapheme', maxLength: 4 }), { maxLength: 5 });
const json = fc.jsonValue({ maxDepth: 2 }).map((value): unknown => JSON.parse(JSON.stringify(value)));

type Part = (id: string) => UIMessageChunk[];

const textPart = fc.tuple(fc.constantFrom('text', 'reasoning'), words).map(([kind, deltas]): Part => (id) => [
  { type: `${kind}-start`, id },
  ...deltas.map((delta) => ({ type: `${kind}-delta` as const, id, delta })),
  { type: `${kind}-end`, id, providerMetadata: { vendor: { id } } },
]);

const toolPart = fc
  .tuple(json, json, fc.constantFrom('open', 'ok', 'error', 'asked', 'approved', 'denied'))
  .map(([input, output, end]): Part => (toolCallId) => {
    const approvalId = `approve-${toolCallId}`;
    const ask: UIMessageChunk = { type: 'tool-approval-request', toolCallId, approvalId, reason: 'Risky' };
    const result: UIMessageChunk = { type: 'tool-output-available', toolCallId, output };
    const endings: Record<string, UIMessageChunk[]> = {
      open: [],
      ok: [result],
      error: [{ type: 'tool-output-error', toolCallId, errorText: 'Failed' }],
      asked: [ask],
      approved: [ask, { type: 'tool-approval-response', approvalId, approved: true }, result],
      denied: [
        ask,
        { type: 'tool-approval-response', approvalId, approved: false, reason: 'No' },
        { type: 'tool-output-denied', toolCallId },
      ],
    };
    return [
      { type: 'tool-input-start', toolCallId, toolName: 'find', title: 'Find' },
      ...JSON.stringify(input)
        .match(/.{1,3}/gsu)!
        .map((inputTextDelta) => ({ type: 'tool-input-delta' as const, toolCallId, inputTextDelta })),
      { type: 'tool-input-available', toolCallId, toolName: 'find', input, toolMetadata: { n: 1 } },
      ...endings[end]!,
    ];
  });

const otherPart = json.chain((data) =>
  fc.constantFrom<Part>(
    () => [{ type: 'start-step' }],
    () => [{ type: 'data-note', id: 'same', data }],
  ),
);
const chunks = fc
  .array(fc.oneof(textPart, toolPart, otherPart), { maxLength: 6 })
  .map((parts) => parts.flatMap((part, index) => part(`p${index}`)));

test('any split of the bytes gives the same message', async () => {
  const holds = async (stream: UIMessageChunk[], size: number): Promise<void> => {
    const all = [startChunk(empty), ...stream, { type: 'finish' }];
    const bytes = new TextEncoder().encode(all.map((chunk) => `data: ${JSON.stringify(chunk)}\r\n\r\n`).join(''));
    const body = new ReadableStream({
      start(controller) {
        for (let start = 0; start < bytes.length; start += size) controller.enqueue(bytes.slice(start, start + size));
        controller.close();
      },
    });
    const chat = createChat({ transport: aiSdkTransport({ fetch: async () => new Response(body) }) });
    await chat.sendMessage('Go');
    expect({ ...chat.getState().messages[1], info: undefined }).toEqual(applyChunks(empty, stream));
  };
  await fc.assert(fc.asyncProperty(chunks, fc.integer({ min: 1, max: 40 }), holds), { seed: 1, numRuns: 150 });
});

test('merging deltas, or looking after each chunk, changes nothing', () => {
  const holds = (stream: UIMessageChunk[]): void => {
    const builder = new MessageBuilder(empty);
    const seen: Array<[UIMessage, string]> = [];
    const merger = new ChunkMerger((chunk) => {
      builder.apply(chunk);
      seen.push([builder.snapshot(), JSON.stringify(builder.snapshot())]);
    });
    for (const chunk of stream) merger.push(chunk);
    merger.flush();
    expect(builder.snapshot()).toEqual(applyChunks(empty, stream));
    for (const [snapshot, text] of seen) expect(JSON.stringify(snapshot)).toBe(text);
  };
  fc.assert(fc.property(chunks, holds), { seed: 2, numRuns: 300 });
});

test('a stored message replays to itself', () => {
  const holds = (stream: UIMessageChunk[]): void => {
    const message = applyChunks(empty, stream);
    expect(applyChunks(empty, [...partChunks(message.parts)])).toEqual(message);
  };
  fc.assert(fc.property(chunks, holds), { seed: 3, numRuns: 300 });
});

test('a call id that is used again in the next step makes a second call', () => {
  const step = (output: number): UIMessageChunk[] => [
    { type: 'start-step' },
    { type: 'tool-input-available', toolCallId: '0', toolName: 'find', input: {} },
    { type: 'tool-output-available', toolCallId: '0', output },
  ];
  expect(applyChunks(empty, [...step(1), ...step(2)]).parts).toMatchObject([{}, { output: 1 }, {}, { output: 2 }]);
});

test('metadata is merged deeply, and never into a prototype', () => {
  const { metadata } = applyChunks(empty, [
    { type: 'start', messageMetadata: { usage: { input: 1 } } },
    { type: 'finish', messageMetadata: JSON.parse('{"usage":{"output":2},"__proto__":{"admin":true}}') },
  ]);
  expect(metadata).toMatchObject({ usage: { input: 1, output: 2 } });
  expect('admin' in (metadata as object)).toBe(false);
});
