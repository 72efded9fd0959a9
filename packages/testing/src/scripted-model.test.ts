import { tool } from 'toolchat';
import { generateText, streamText } from 'toolchat/server';
import { scriptedModel, type ScriptContext } from 'toolchat/testing';
import { expect, test } from 'vitest';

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

test('deltas never split a character', async () => {
  const deltas: string[] = [];
  const model = scriptedModel(['a😀b'], { chunkSize: 2 });
  for await (const delta of streamText({ model, prompt: 'Go' }).textStream) deltas.push(delta);
  expect(deltas).toEqual(['a😀', 'b']);
});

test('a script that runs out says so', async () => {
  await expect(generateText({ model: scriptedModel([]), prompt: 'Go' })).rejects.toThrow('no step for model call 1');
});
