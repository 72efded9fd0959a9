import { getToolCallInfo, tool } from 'toolchat';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { answer, callsOf, decide, statesOf } from '../../core/src/test-support/bank.js';
import { agent, call, pause, result, say } from './test-support/agent.js';

const approvalOf = (toolCallId: string, more?: object) => ({
  id: `ask-${toolCallId}`,
  reason: 'tool_call',
  toolCallId,
  ...more,
});
const resolved = (interruptId: string, payload: unknown) => ({ interruptId, status: 'resolved', payload });
const payments = [...call('c1', 'pay', { amount: 250 }), ...call('c2', 'pay', { amount: 900 })];

test('decisions go together, once all are made, and only once', async () => {
  const remote = await agent(
    [...payments, pause(approvalOf('c1', { message: 'Over 100' }), approvalOf('c2'))],
    [result('c1', 'Paid'), result('c2', 'Refused'), ...say('m2', 'Paid one.')],
  );
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  expect(callsOf(chat)[0]?.approval).toEqual({ id: 'ask-c1', requestReason: 'Over 100' });

  await decide(chat, true, {}, callsOf(chat)[0]);
  expect(remote.inputs).toHaveLength(1);
  await decide(chat, false);
  expect(remote.inputs[1]?.resume).toEqual([
    resolved('ask-c1', { approved: true }),
    resolved('ask-c2', { approved: false }),
  ]);
  expect(remote.inputs[1]?.messages.map(({ role }) => role)).not.toContain('tool');
  expect(statesOf(chat)).toEqual(['output-available', 'output-denied']);

  await chat.sendMessage('Thanks');
  expect(remote.inputs[2]?.resume).toBeUndefined();
  const results = remote.inputs[2]?.messages.filter(({ role }) => role === 'tool');
  expect(results?.map(({ id }) => id)).toEqual(['result-of-c1', 'result-of-c2']);
});

test('an agent can ask about its calls one at a time', async () => {
  const remote = await agent(
    [...payments, pause(approvalOf('c1'))],
    [result('c1', 'Paid'), pause(approvalOf('c2'))],
    [],
  );
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await decide(chat, true, {}, callsOf(chat)[0]);
  expect(statesOf(chat)).toEqual(['output-available', 'approval-requested']);
  await decide(chat, true);
  expect(remote.inputs[2]?.resume).toEqual([resolved('ask-c2', { approved: true })]);
  expect(getToolCallInfo(callsOf(chat)[1]!).outcome).toBe('unknown');
});

test('the input can be edited where the agent offers that', async () => {
  const editedArgs = { type: 'object', properties: { amount: { type: 'number' } } };
  const responseSchema = { type: 'object', properties: { approved: { type: 'boolean' }, editedArgs } };
  const remote = await agent([...call('c1', 'pay', { amount: 250 }), pause(approvalOf('c1', { responseSchema }))]);
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  expect(getToolCallInfo(callsOf(chat)[0]!).inputSchema).toEqual(editedArgs);
  await decide(chat, true, { input: { amount: 25 } });
  expect(remote.inputs[1]?.resume).toEqual([resolved('ask-c1', { approved: true, editedArgs: { amount: 25 } })]);
});

test('a new message cancels every interrupt, even an approved one that has not gone yet', async () => {
  const remote = await agent([...payments, pause(approvalOf('c1'), approvalOf('c2'))]);
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await decide(chat, true, {}, callsOf(chat)[0]);
  await chat.sendMessage('Never mind');
  expect(remote.inputs[1]?.resume).toEqual([
    { interruptId: 'ask-c1', status: 'cancelled' },
    { interruptId: 'ask-c2', status: 'cancelled' },
  ]);
});

test('regenerate cancels the interrupts of the reply that it replaces', async () => {
  const remote = await agent([...call('c1', 'pay'), pause(approvalOf('c1'))], say('m1', 'No payment.'));
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await chat.regenerate();
  await chat.sendMessage('Thanks');
  const cancelled = [{ interruptId: 'ask-c1', status: 'cancelled' }];
  expect(remote.inputs.map(({ resume }) => resume)).toEqual([undefined, cancelled, undefined]);
});

test('a decision made too late is sent as a cancellation', async () => {
  const remote = await agent([...call('c1', 'pay'), pause(approvalOf('c1', { expiresAt: '2020-01-01T00:00:00Z' }))]);
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await decide(chat, true, {}, callsOf(chat)[0]);
  expect(remote.inputs[1]?.resume).toEqual([{ interruptId: 'ask-c1', status: 'cancelled' }]);
});

test('a decision is kept for a retry when the agent fails before it acts', async () => {
  const remote = await agent(
    [...call('c1', 'pay'), pause(approvalOf('c1'))],
    [{ type: 'RUN_ERROR', message: 'Busy' }],
    [result('c1', 'Paid')],
  );
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await decide(chat, true, {}, callsOf(chat)[0]);
  await chat.regenerate();
  expect(remote.inputs[2]?.resume).toEqual([resolved('ask-c1', { approved: true })]);
  expect(statesOf(chat)).toEqual(['output-available']);
});

test('a client tool that the agent asks about runs only after approval', async () => {
  const remote = await agent([...call('c1', 'wipe'), pause(approvalOf('c1'))]);
  const execute = vi.fn(() => 'Wiped');
  const chat = remote.chat({ tools: { wipe: tool({ inputSchema: z.object({}) }) } }, { tools: { wipe: { execute } } });
  await chat.sendMessage('Wipe');
  expect(execute).not.toHaveBeenCalled();
  await decide(chat, true, {}, callsOf(chat)[0]);
  await expect.poll(() => remote.inputs[1]?.messages.at(-1)?.content).toBe('Wiped');
  expect(execute).toHaveBeenCalledOnce();
});

test('any other interrupt is a question, whose answer is the payload and not a message', async () => {
  const remote = await agent([pause({ id: 'i1', reason: 'confirmation', message: 'Go on?' })]);
  const chat = remote.chat();
  await chat.sendMessage('Start');
  expect(callsOf(chat)).toMatchObject([{ type: 'tool-interrupt', input: { message: 'Go on?' } }]);
  await answer(chat, false);
  expect(remote.inputs[1]).toMatchObject({ resume: [resolved('i1', false)], messages: [{ role: 'user' }] });
});

test.each([
  ['no schema', undefined, { payload: { approved: false, reason: 'Too much' } }],
  [
    'a field for it',
    { properties: { approved: {}, feedback: {} }, additionalProperties: false },
    { payload: { approved: false, feedback: 'Too much' } },
  ],
  [
    'no room for it',
    { properties: { approved: {} }, additionalProperties: false },
    { payload: { approved: false }, metadata: { reason: 'Too much' } },
  ],
])("a denial's reason reaches an agent whose answer has %s", async (_, responseSchema, expected) => {
  const remote = await agent([...call('c1', 'pay'), pause(approvalOf('c1', { responseSchema }))]);
  const chat = remote.chat();
  await chat.sendMessage('Pay');
  await decide(chat, false, { reason: 'Too much' }, callsOf(chat)[0]);
  expect(remote.inputs[1]?.resume).toEqual([{ interruptId: 'ask-c1', status: 'resolved', ...expected }]);
});

/** As `_emit_interrupt_finish` in the Python package ag-ui-langgraph sends it. */
const onInterrupt = (value: string, id = 'node-1') => ({
  type: 'CUSTOM',
  name: 'on_interrupt',
  value,
  rawEvent: { id },
});

test.each([
  ['Which city?', 'Which city?'],
  ['{"question": "Which city?", "options": ["Oslo"]}', 'Which city?'],
  ['{"draft": "Hi"}', '{"draft":"Hi"}'],
])("LangGraph's on_interrupt with %s is a question, answered in both of its ways", async (value, message) => {
  const remote = await agent([...call('c1', 'book'), onInterrupt(value)], [result('c1', 'Booked')]);
  const chat = remote.chat({ body: { tenant: 'acme' } });
  await chat.sendMessage('Start');
  expect(callsOf(chat)[1]).toMatchObject({ type: 'tool-interrupt', state: 'input-available', input: { message } });
  await answer(chat, 'Oslo');
  expect(remote.inputs[1]).toMatchObject({
    resume: [resolved('node-1', 'Oslo')],
    forwardedProps: { tenant: 'acme', command: { resume: 'Oslo' } },
  });
  expect(statesOf(chat)).toEqual(['output-available', 'output-available']);

  await chat.sendMessage('Thanks');
  expect(remote.inputs[2]?.forwardedProps).toEqual({ tenant: 'acme' });
});

test('a second question under the same id gets an answer of its own', async () => {
  const remote = await agent([onInterrupt('Where?')], [onInterrupt('When?')]);
  const chat = remote.chat();
  await chat.sendMessage('Start');
  await answer(chat, 'Oslo');
  expect(statesOf(chat)).toEqual(['output-available', 'input-available']);
  await answer(chat, 'May');
  expect(remote.inputs[2]?.resume).toEqual([resolved('node-1', 'May')]);
});

test('an interrupt that comes as an event and as the outcome is asked once', async () => {
  const remote = await agent([onInterrupt('Where?'), pause({ id: 'node-1', reason: 'input_required' })]);
  const chat = remote.chat();
  await chat.sendMessage('Start');
  expect(callsOf(chat)).toHaveLength(1);
});
