import { getToolCallInfo, tool } from 'toolchat';
import { createChatHandler, generateText, type CallCancelledEvent } from 'toolchat/server';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, resultsSeen } from '../../../core/src/test-support/bank.js';
import { command, ended, request, say, storedCalls, THREAD, untilTexts } from './test-support/commands.js';

async function exporting({
  timeoutMs = 60_000,
  beforeDefer = async (_toolCallId: string): Promise<unknown> => undefined,
} = {}) {
  const started: string[] = [];
  const cancelled: CallCancelledEvent[] = [];
  const exportOrders = tool({
    inputSchema: z.object({}),
    outputSchema: z.object({ rows: z.number() }),
    async execute(_input, { toolCallId, defer }) {
      started.push(toolCallId);
      await beforeDefer(toolCallId);
      return defer({ timeoutMs });
    },
  });
  const app = bank(({ callIndex }) => (callIndex === 0 ? calls(call('exportOrders')) : `Reply ${callIndex}`), {
    tools: { exportOrders },
    onCallCancelled: (event) => cancelled.push(event),
  });
  const worker = createChatHandler(app.options).calls;
  const start = () => ended(say(app.handler, 'Export'));
  const part = async () => (await storedCalls(app.handler))[0]!;
  return { app, handler: app.handler, worker, start, started, cancelled, part };
}

test('a deferred call shows progress, takes its first result from any process, and the reply goes on', async () => {
  const { app, handler, worker, start, started } = await exporting();
  await start();
  const toolCallId = started[0]!;
  await handler.close();
  const next = createChatHandler(app.options);
  expect(await worker.progress({ toolCallId, output: { rows: 10 } })).toBe(true);
  expect((await storedCalls(next))[0]).toMatchObject({ output: { rows: 10 }, preliminary: true });

  await expect(worker.complete({ toolCallId, output: { rows: 'many' } })).rejects.toThrow(
    /does not fit its schema: rows/,
  );
  await expect(worker.complete({ toolCallId: 'nope', output: 1 })).rejects.toMatchObject({ code: 'not_found' });
  const wins = await Promise.all([40, 41].map((rows) => worker.complete({ toolCallId, output: { rows } })));
  await untilTexts(next, ['Export', 'Reply 1']);
  expect([wins, await worker.progress({ toolCallId, output: 1 })]).toEqual([[true, false], false]);
  expect([started.length, resultsSeen(app)]).toEqual([1, [expect.stringContaining('"rows":40')]]);
});

test('a result may come before defer returns', async () => {
  const context = await exporting({
    beforeDefer: (toolCallId) => context.worker.complete({ toolCallId, errorText: 'No orders.' }),
  });
  await context.start();
  await untilTexts(context.handler, ['Export', 'Reply 1']);
  expect(resultsSeen(context.app)).toEqual([expect.stringContaining('No orders.')]);
});

test('it survives Stop and new messages, and the assistant then says how it ended', async () => {
  const { app, handler, worker, start, started } = await exporting();
  await start();
  await request(handler, 'POST', '/t1/stop', {});
  await ended(say(handler, 'Meanwhile'));
  expect(resultsSeen(app)).toEqual([expect.stringMatching(/pending/i)]);
  await worker.complete({ toolCallId: started[0]!, output: { rows: 40 } });
  await untilTexts(handler, ['Export', '', 'Meanwhile', 'Reply 1', 'Reply 2']);
  expect(JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1))).toMatch(/rows.*40/);
});

test('its deadline ends it as unknown and tells the app, and a late result replaces that', async () => {
  const { handler, worker, start, started, cancelled, part } = await exporting({ timeoutMs: 20 });
  await start();
  await expect.poll(async () => getToolCallInfo(await part()).outcome).toBe('unknown');
  await expect
    .poll(() => cancelled)
    .toMatchObject([{ ...THREAD, toolCallId: started[0], toolName: 'exportOrders', reason: 'deadline' }]);
  await worker.complete({ toolCallId: started[0]!, output: { rows: 40 } });
  await untilTexts(handler, ['Export', '', 'Reply 1']);
  expect([(await part()).output, getToolCallInfo(await part()).outcome]).toEqual([{ rows: 40 }, undefined]);
});

test.each(['its own Stop', 'Regenerate', 'deleting the chat', 'deleting the user'])('%s tells the app', async (how) => {
  const { handler, start, started, cancelled } = await exporting();
  await start();
  if (how === 'its own Stop') await request(handler, 'POST', `/t1/calls/${started[0]}/cancel`);
  if (how === 'Regenerate') await ended(command(handler, { type: 'regenerate' }));
  if (how === 'deleting the chat') await request(handler, 'DELETE', '/t1');
  if (how === 'deleting the user') await handler.deleteUser('owner');
  await expect.poll(() => cancelled).toMatchObject([{ toolCallId: started[0], reason: 'stopped' }]);
});

test('a browser cannot answer a deferred call, and the app cannot answer for the person', async () => {
  const { handler, start, started } = await exporting();
  await start();
  expect(
    await ended(command(handler, { type: 'answer', answers: [{ toolCallId: started[0], output: { rows: 1 } }] })),
  ).toBe(409);

  const app = bank([calls(call('transfer', { to: 'savings', amount: 250 }), call('clock'))]);
  await ended(say(app.handler, 'Go'));
  for (const { toolCallId } of await storedCalls(app.handler)) {
    await expect(app.handler.calls.complete({ toolCallId, output: 'x' })).rejects.toMatchObject({
      code: 'bad_request',
    });
  }
});

test('without the handler, defer fails the call and says why', async () => {
  const errors: unknown[] = [];
  await generateText({
    model: bank([calls(call('later')), 'Sorry.']).model,
    prompt: 'Go',
    tools: { later: tool({ inputSchema: z.object({}), execute: (_input, { defer }) => defer() }) },
    onError: ({ error }) => errors.push(error),
  });
  expect(String(errors)).toMatch(/defer needs createChatHandler/);
});

test('a result that comes to a process which is closing is kept, and the next one goes on from it', async () => {
  const { app, handler, start, started } = await exporting();
  await start();
  await handler.close();
  expect(await handler.calls.complete({ toolCallId: started[0]!, output: { rows: 40 } })).toBe(true);
  expect(app.model.calls).toHaveLength(1);
  await untilTexts(createChatHandler(app.options), ['Export', 'Reply 1']);
});
