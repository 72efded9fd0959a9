import { tool, type UIMessage, type UIMessageChunk } from 'toolchat';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { schemaDigest } from './schema-digest.js';
import {
  bank,
  calling,
  confirm,
  decide,
  deferred,
  sentOutputs,
  sentParts,
  userSays,
  weather,
} from './test-support/fixtures.js';
import { turn } from './test-support/stored-turn.js';
import type { LoopHost } from './loop-host.js';

const pay = (amount: number) => calling(['transfer', { amount }]);

test('a tool is told whose reply it is in, and runs only after its claim', async () => {
  const claim = vi.fn(async () => {});
  const who = tool({
    inputSchema: z.object({}),
    execute: (_input, { user, session, threadId, messageId }) => [
      user,
      session,
      threadId,
      messageId,
      claim.mock.calls.flat(),
    ],
  });
  const { calls, chunks, result } = await turn([calling(['who']), 'Done'], { who }, { host: { claim } });

  expect(calls[0]?.output).toEqual(['ada', { id: 'ada' }, 'thread', 'reply', [calls[0]?.toolCallId]]);
  expect([chunks[0]?.type, chunks.at(-2)?.type]).toEqual(['start-step', 'finish-step']);
  expect(result).toEqual({ finishReason: 'stop', end: undefined });
});

test('a refused claim ends the run, and nothing runs', async () => {
  const { sent, tools } = bank();
  const error = new Error('Lost the run');
  const onError = vi.fn();
  const { result } = await turn([pay(1)], tools, { onError, host: { claim: () => Promise.reject(error) } });
  expect([sent, result.end, onError.mock.calls]).toMatchObject([[], 'failed', [[{ error }]]]);
});

test('a request says what the card needs, and is not signed', async () => {
  const { tools } = bank({ editable: true, allowSimilar: () => true });
  const { calls } = await turn([pay(250)], tools);
  expect(calls[0]?.approval).toEqual({ id: expect.any(String) });
  expect(calls[0]?.toolMetadata?.toolchat).toEqual({
    answeredBy: 'server',
    awaitsApproval: true,
    allowable: true,
    expiresAt: expect.any(Number),
    inputSchema: expect.objectContaining({ required: ['amount'] }),
    schemaDigest: await schemaDigest(tools.transfer),
  });
  expect(await schemaDigest(weather)).not.toBe(await schemaDigest(tools.transfer));
});

test('the host reviews each guarded call, and can ask or approve', async () => {
  const { sent, tools } = bank();
  const review = vi.fn<LoopHost['review']>(async ({ asks }) => ({ type: asks ? 'approve' : 'ask', reason: 'Because' }));
  const step = calling(['transfer', { amount: 1 }], ['transfer', { amount: 250 }], ['weather', { city: 'Oslo' }]);
  const { calls } = await turn([step], { ...tools, weather }, { host: { review } });

  expect([sent, review.mock.calls.length]).toEqual([[250], 2]);
  expect(calls).toMatchObject([
    { state: 'approval-requested', approval: { requestReason: 'Because' } },
    { state: 'output-available', approval: { isAutomatic: true } },
    { state: 'output-available' },
  ]);
});

test('an approved call runs at once, but the model waits for the other open calls', async () => {
  const { sent, tools } = bank();
  const asked = await turn([calling(['transfer', { amount: 250 }], ['confirm'])], { ...tools, confirm });
  const { result, model } = await turn([], { ...tools, confirm }, { continued: decide(asked.message, true) });
  expect([sent, model.calls, result.finishReason]).toEqual([[250], [], undefined]);
});

test('the model is told of an edit, now and on later turns', async () => {
  const { sent, tools } = bank({ editable: true });
  const asked = await turn([pay(250)], tools);
  const toolMetadata = { toolchat: { decision: { by: 'ada', at: 1, originalInput: { amount: 250 } } } };
  const edited = await turn(['Done'], tools, {
    continued: decide(asked.message, true, { input: { amount: 200 }, toolMetadata }),
  });
  const later = await turn(['Done'], tools, { continued: edited.message });

  expect(sent).toEqual([200]);
  for (const { model } of [edited, later]) {
    expect(sentParts(model, 'tool-call')).toMatchObject([{ input: { amount: 200 } }]);
    expect(sentOutputs(model)).toMatchObject([{ value: expect.stringMatching(/edited.*\{"amount":250\}\n\nsent$/) }]);
  }
});

test('on Stop, each call ends by what is known of it, and a late result is handed over', async () => {
  const controller = new AbortController();
  const slow = deferred<string>();
  const late = deferred<UIMessageChunk>();
  const inputSchema = z.object({});
  const untilAbort = (signal: AbortSignal) => new Promise((resolve) => signal.addEventListener('abort', resolve));
  const tools = {
    ignores: tool({ inputSchema, execute: () => slow.promise }),
    finishes: tool({ inputSchema, execute: (_input, { abortSignal }) => untilAbort(abortSignal).then(() => 'done') }),
    throws: tool({
      inputSchema,
      async execute(_input, { abortSignal }) {
        setTimeout(() => controller.abort());
        await untilAbort(abortSignal);
        abortSignal.throwIfAborted();
      },
    }),
    queued: tool({ inputSchema, execute: () => 'ran' }),
  };
  await Promise.all(Object.values(tools).map(schemaDigest));
  const { calls, result } = await turn([calling(['ignores'], ['finishes'], ['throws'], ['queued'])], tools, {
    abortSignal: controller.signal,
    maxParallelTools: 3,
    host: { writeLateResult: late.resolve },
  });

  const ended = (outcome: string) => ({
    state: 'output-error',
    toolMetadata: { toolchat: { answeredBy: 'server', outcome } },
  });
  expect(calls).toMatchObject([ended('unknown'), { output: 'done' }, ended('unknown'), ended('stopped')]);
  expect(result.end).toBe('stopped');

  slow.resolve('late');
  expect(await late.promise).toMatchObject({
    type: 'tool-output-available',
    toolCallId: calls[0]?.toolCallId,
    output: 'late',
  });
  expect(JSON.stringify(await late.promise)).not.toContain('outcome');
});

test('a decision in an earlier message is not acted on', async () => {
  const { sent, tools } = bank();
  const left = decide((await turn([pay(250)], tools)).message, true);
  const history: UIMessage[] = [userSays('Go'), { ...left, id: 'left' }];
  const { model } = await turn(['Done'], tools, { history });
  expect([sent, sentOutputs(model)]).toMatchObject([[], [{ type: 'error-text' }]]);
});
