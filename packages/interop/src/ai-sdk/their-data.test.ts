import { createChat, getToolCallInfo } from 'toolchat';
import { generateText, importThread } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, callsOf, decide, resultsSeen, textsOf } from '../../../core/src/test-support/bank.js';
import { aiSdkRoute } from '../test-support/ai-sdk-route.js';
import { asJson, versions } from '../test-support/versions.js';

describe.each(versions)('AI SDK $version', (version) => {
  const { ai } = version;
  const tools = {
    double: ai.tool({
      inputSchema: z.object({ value: z.number().default(21) }),
      async *execute({ value }) {
        yield value;
        yield value * 2;
      },
      toModelOutput: ({ output }) => ({ type: 'text', value: `Twice is ${output}` }),
    }),
    echo: ai.tool({
      inputSchema: ai.jsonSchema<{ text: string }>({ type: 'object', properties: { text: { type: 'string' } } }),
      execute: ({ text }, { toolCallId, messages }) => ({ text, toolCallId, seen: messages.length }),
    }),
    wipe: ai.dynamicTool({ inputSchema: ai.zodSchema(z.object({})), needsApproval: true, execute: () => 'Wiped' }),
  };

  test('tools made with its tool() run in our loop', async () => {
    const model = scriptedModel([
      calls(call('double'), call('echo', { text: 'hi' }), call('echo', { text: 5 })),
      'Done',
    ]);
    await generateText({ model, tools, prompt: 'Go' });
    expect(model.calls[0]?.tools?.[1]).toMatchObject({ inputSchema: { properties: { text: { type: 'string' } } } });
    expect(model.calls[1]?.prompt.at(-1)?.content).toMatchObject([
      { output: { type: 'text', value: 'Twice is 42' } },
      { output: { type: 'json', value: { text: 'hi', toolCallId: expect.any(String), seen: 1 } } },
      { output: { type: 'error-text' } },
    ]);
  });

  test('their needsApproval holds in our handler, and its stop conditions end our loop', async () => {
    const app = bank([calls(call('wipe')), calls(call('double'))], {
      tools,
      stopWhen: ai.hasToolCall('double') as never,
    });
    const chat = app.tab();
    await chat.sendMessage('Wipe');
    expect(callsOf(chat)).toMatchObject([{ type: 'dynamic-tool', state: 'approval-requested' }]);
    await decide(chat, true);
    expect(callsOf(chat).map(({ output }) => output)).toEqual(['Wiped', 42]);
    expect(chat.getState().status).toBe('ready');
  });

  test('a thread that it saved is imported, shown and continued, and its open approval never runs', async () => {
    const route = aiSdkRoute(version, [
      calls(call('weather', { city: 'Tokyo' }), call('weather', { city: 7 })),
      { reasoning: 'Read it.', text: 'Warm.' },
      calls(call('transfer', { amount: 250 })),
    ]);
    const before = createChat({ transport: route.transport() });
    await before.sendMessage('Weather?');
    await before.sendMessage('Pay');

    const app = bank(['Hello again.']);
    const thread = { user: 'owner', id: 't1', messages: asJson(route.saved) };
    expect([await importThread(app.store, thread), await importThread(app.store, thread)]).toEqual([true, false]);
    const chat = await app.reload();
    await chat.sendMessage('Hi');

    expect(textsOf(chat)).toEqual(['Weather?', 'Warm.', 'Pay', '', 'Hi', 'Hello again.']);
    expect(resultsSeen(app)).toEqual([
      expect.stringContaining('24'),
      expect.stringContaining('error'),
      expect.stringContaining('Skipped'),
    ]);
    expect(getToolCallInfo(callsOf(chat)[2]!).outcome).toBe('skipped');
    expect(app.transfers).toEqual([]);
  });
});
