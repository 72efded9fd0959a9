import { isToolUIPart, readUIMessageStream, uiMessageChunkSchema, type UIMessage, type UIMessageChunk } from 'ai';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MessageBuilder } from '#core';
import { legalChunks } from '../test-support/legal-chunks.js';
import { asJson } from '../test-support/versions.js';

const empty = (): UIMessage => ({ id: 'reply', role: 'assistant', parts: [] });
// Their reader publishes nothing for a step's start, so each sequence ends in a chunk that it does publish.
const publish: UIMessageChunk = { type: 'data-end', data: null };

async function theirs(chunks: UIMessageChunk[]): Promise<UIMessage> {
  const stream = ReadableStream.from(structuredClone([...chunks, publish]));
  let message = empty();
  for await (message of readUIMessageStream({ message, stream, terminateOnError: true }));
  return asJson(message);
}

function ours(chunks: UIMessageChunk[], snapshotEvery: number): UIMessage {
  const builder = new MessageBuilder(empty());
  for (const [index, chunk] of [...chunks, publish].entries()) {
    builder.apply(chunk);
    if (index % snapshotEvery === 0) builder.snapshot();
  }
  return builder.snapshot();
}

/** We also keep the last preliminary result of a call that then failed, in our own corner of its metadata. */
function withoutPartialOutputs(message: UIMessage): UIMessage {
  const copy = asJson(message);
  for (const part of copy.parts) {
    if (!isToolUIPart(part) || part.state !== 'output-error') continue;
    const { toolchat, ...rest } = part.toolMetadata ?? {};
    if (toolchat) expect(Object.keys(toolchat)).toEqual(['partialOutput']);
    part.toolMetadata = rest;
  }
  return copy;
}

test("the generated chunks pass the AI SDK's own schema", async () => {
  for (const chunk of fc.sample(legalChunks, { seed: 1, numRuns: 20 }).flat()) {
    expect(await uiMessageChunkSchema().validate?.(chunk)).toMatchObject({ success: true });
  }
});

test('our reducer builds the message that readUIMessageStream builds, at the end and at any cut', async () => {
  const property = fc.asyncProperty(
    legalChunks,
    fc.nat(),
    fc.integer({ min: 1, max: 9 }),
    async (chunks, cut, every) => {
      for (const sent of [chunks, chunks.slice(0, cut % chunks.length)]) {
        expect(withoutPartialOutputs(ours(sent, every))).toEqual(withoutPartialOutputs(await theirs(sent)));
      }
    },
  );
  await fc.assert(property, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: Number(process.env.RUNS ?? 200),
    endOnFailure: true,
  });
});
