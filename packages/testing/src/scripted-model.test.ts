import { createChat, tool } from 'toolchat';
import { anonymous, createChatHandler, generateText, memoryStore, streamText } from 'toolchat/server';
import { inProcessTransport, scriptedModel, type ScriptContext } from 'toolchat/testing';
import { expect, onTestFinished, test } from 'vitest';

test('a script function sees the question and the results of this turn', async () => {
  const seen: ScriptContext[] = [];
  const model = scriptedModel((context) => {
    seen.push(context);
    return context.toolResults.length > 0
      ? 'Done'
      : { toolCalls: [{ toolName: 'echo', input: { said: context.lastUserText } }] };
  });
  const tools = { echo: tool({ inputSchema: { type: 'object' }, execute: () => 'heard' }) };
  const { responseMessages } = await generateText({ model, tools, prompt: 'One' });
  await generateText({ model, tools, messages: [...responseMessages, { role: 'user', content: 'Two' }] });

  expect(seen.slice(2)).toMatchObject([
    { callIndex: 2, lastUserText: 'Two', toolResults: [] },
    { callIndex: 3, toolResults: [{ toolName: 'echo', input: { said: 'Two' }, output: 'heard', status: 'ok' }] },
  ]);
});

test("after a page's action, a script function still sees what the person wrote", async () => {
  const model = scriptedModel(({ lastUserText }) => `Heard: ${lastUserText}`);
  const tools = { refund: tool({ pageAccess: 'action', inputSchema: { type: 'object' }, execute: () => 'done' }) };
  const handler = createChatHandler({ user: anonymous(), model, tools, store: memoryStore() });
  const chat = createChat({ transport: inProcessTransport(handler) });
  await chat.sendMessage('One');
  await chat.callTool('refund', {});
  await chat.sendMessage('Two');

  expect(JSON.stringify(model.calls.at(-1)!.prompt.at(-1))).toContain('refund');
  expect(chat.getState().messages.at(-1)!.parts.at(-1)).toMatchObject({ text: 'Heard: Two' });
});

test('a script function is told of a call that ends after the person has gone on talking', async () => {
  const seen: ScriptContext[] = [];
  const model = scriptedModel((context) => {
    seen.push(context);
    return context.lastUserText === 'Export' ? { toolCalls: [{ toolName: 'job', input: { year: 2026 } }] } : 'Noted';
  });
  let toolCallId = '';
  const job = tool({
    inputSchema: { type: 'object' },
    execute(_input, options) {
      toolCallId = options.toolCallId;
      return options.defer();
    },
  });
  const handler = createChatHandler({ user: () => 'ann', model, tools: { job }, store: memoryStore() });
  onTestFinished(() => handler.close());
  const send = (text: string) => handler.threads.send({ user: 'ann', threadId: 'exports', text });
  await send('Export');
  await send('Is it done?');
  await handler.calls.complete({ toolCallId, output: { note: 'Two\nlines]' } });
  await send('Thanks');

  expect(seen.map(({ endedCalls }) => endedCalls)).toEqual([
    [],
    [],
    [{ toolName: 'job', input: { year: 2026 }, text: '{"note":"Two\\nlines]"}' }],
    [],
  ]);
});

test('a step reports the tokens that it names', async () => {
  const script = [{ text: 'Hello', usage: { inputTokens: 30, outputTokens: 12 } }];
  const { usage } = await generateText({ model: scriptedModel(script), prompt: 'Go' });
  expect(usage).toMatchObject({ inputTokens: 30, outputTokens: 12, totalTokens: 42 });
  expect(await streamText({ model: scriptedModel(script), prompt: 'Go' }).usage).toEqual(usage);
});

test('deltas never split a character', async () => {
  const deltas: string[] = [];
  const model = scriptedModel(['a😀b'], { chunkSize: 2 });
  for await (const delta of streamText({ model, prompt: 'Go' }).textStream) deltas.push(delta);
  expect(deltas).toEqual(['a😀', 'b']);
});

test('a script that runs out says so', async () => {
  await expect(generateText({ model: scriptedModel([]), prompt: 'Go' })).rejects.toThrow('no step for model call 1');
});
