import { createChat, aiSdkTransport, tool, type InferUITools } from 'toolchat';
import { agentTool, generateText, streamText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, expectTypeOf, test, vi } from 'vitest';
import { z } from 'zod';
import { call, calls, callsOf, textsOf } from '../../../../core/src/test-support/bank.js';

const amount = z.object({ amount: z.number() });
const outer = (input: object = { task: 'Refund' }) => scriptedModel([calls(call('billing', input)), 'Done.']);

test("with generateText it runs under the caller's policy, and a call that would wait says why it cannot", async () => {
  const execute = vi.fn<() => string>(() => 'refunded');
  const model = scriptedModel(({ toolResults }) =>
    toolResults.length > 0
      ? JSON.stringify(toolResults.map(({ output }) => output))
      : calls(call('refund', { amount: 5 }), call('refund', { amount: 900 }), call('ask', { amount: 1 })),
  );
  const doStream = vi.spyOn(model, 'doStream');
  const tools = { refund: tool({ inputSchema: amount, execute }), ask: tool({ inputSchema: amount }) };
  const billing = agentTool({ description: 'Billing.', model, tools });
  const { toolResults, text } = await generateText({
    model: outer(),
    prompt: 'Go',
    tools: { billing },
    toolApproval: { refund: (input) => (input.amount > 500 ? 'user-approval' : 'approved') },
  });

  expect(JSON.parse(toolResults[0]!.output as string)).toEqual([
    'refunded',
    expect.stringMatching(/needs approval.*only with createChatHandler/),
    expect.stringMatching(/needs the browser's answer/),
  ]);
  expect([text, execute.mock.calls.length, doStream.mock.calls.length]).toEqual(['Done.', 1, 0]);
  expectTypeOf<InferUITools<{ billing: typeof billing }>['refund']['input']>().toEqualTypeOf<{ amount: number }>();
  expectTypeOf<InferUITools<{ billing: typeof billing }>['billing']['output']>().toEqualTypeOf<string>();
});

test('with streamText its steps reach the browser, without what is only for its model', async () => {
  const refund = tool({
    inputSchema: amount,
    execute: () => 'refunded',
    toModelOutput: () => ({ type: 'text', value: 'for the model' }),
  });
  const model = scriptedModel([calls(call('refund', { amount: 5 })), 'Refunded.']);
  const billing = agentTool({ description: 'Billing.', model, inputSchema: amount, tools: { refund } });
  const result = streamText({ model: outer({ amount: 5 }), prompt: 'Go', tools: { billing } });
  const chat = createChat({ transport: aiSdkTransport({ fetch: async () => result.toUIMessageStreamResponse() }) });
  await chat.sendMessage({ text: 'Go' });

  expect([await result.text, textsOf(chat)]).toEqual(['Done.', ['Go', 'Done.']]);
  expect(callsOf(chat)).toMatchObject([{ output: 'Refunded.' }, { toolName: 'refund', output: 'refunded' }]);
  expect(model.calls[0]!.prompt).toMatchObject([{ content: [{ text: '{"amount":5}' }] }]);
  expect(JSON.stringify(chat.getState().messages)).not.toContain('for the model');
});

test('one that runs out of steps gives an error that lists its calls', async () => {
  const refund = tool({ inputSchema: amount, execute: () => 'refunded' });
  const model = scriptedModel(() => calls(call('refund', { amount: 5 })));
  const billing = agentTool({ description: 'Billing.', model, maxSteps: 1, tools: { refund } });
  const { toolErrors } = await generateText({ model: outer(), prompt: 'Go', tools: { billing } });
  expect(toolErrors[0]!.errorText).toMatch(/used up its steps.*refund {"amount":5} ran/s);
});

test("it keeps its caller's options for a provider, but not that thread's state, nor headers for another model", async () => {
  const model = scriptedModel(['Refunded.']);
  const billing = agentTool({ description: 'Billing.', model, providerOptions: { openai: { user: 'billing' } } });
  const providerOptions = { openai: { store: false, conversation: 'c1' } };
  await generateText({ model: outer(), prompt: 'Go', tools: { billing }, providerOptions, headers: { key: 'secret' } });
  expect(model.calls[0]!.providerOptions?.openai).toEqual({ store: false, user: 'billing' });
  expect(JSON.stringify(model.calls[0])).not.toContain('secret');
});

test('a policy in the wrong place is refused', () => {
  const options = { description: 'Billing.', toolApproval: { refund: 'user-approval' } };
  expect(() => agentTool(options)).toThrow(/no option toolApproval/);
});
