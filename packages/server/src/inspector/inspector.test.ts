import { tool, type Chat } from 'toolchat';
import { agentTool, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type Script } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { InspectedStep, Inspection } from '#core';
import { bank, call, calls, decide, transfer, type Bank } from '../../../core/src/test-support/bank.js';
import { StepLog } from './step-log.js';

const pathOf = (chat: Chat, position = -1): string => `/t1/messages/${chat.getState().messages.at(position)!.id}/steps`;

async function stepsAt(app: Bank, path: string, user = 'owner'): Promise<InspectedStep[]> {
  return ((await (await app.http('GET', path, undefined, { 'x-user': user })).json()) as Inspection).steps;
}

async function inspect(script: Script, options?: Partial<ChatHandlerOptions>) {
  const app = bank(script, { inspector: true, instructions: 'Secret instructions', ...options });
  const chat = app.tab();
  await chat.sendMessage('Hi');
  return { app, chat, steps: () => stepsAt(app, pathOf(chat)) };
}

test('each step has the prompt as the model got it, its calls and its time, and no headers', async () => {
  const { app, steps } = await inspect([calls(call('weather', { city: 'Oslo' })), 'Mild.'], {
    temperature: 0.5,
    headers: { authorization: 'a-key' },
    prepareStep: ({ stepNumber }) => (stepNumber === 1 ? { instructions: 'Changed' } : {}),
  });
  const [first, second] = await steps();
  const number = expect.any(Number);
  expect(first).toMatchObject({
    request: {
      prompt: [
        { role: 'system', content: 'Secret instructions' },
        { role: 'user', content: 'Hi' },
      ],
      tools: expect.stringContaining('transfer'),
      settings: expect.stringContaining('0.5'),
    },
    calls: [{ toolName: 'weather', verdict: 'not-applicable', durationMs: number }],
    finishReason: 'tool-calls',
    firstOutputMs: number,
    durationMs: number,
  });
  expect(JSON.parse(first!.calls[0]!.output!)).toEqual({ city: 'Oslo', celsius: 24 });
  expect([second!.request!.prompt[0]!.content, second!.text]).toEqual(['Changed', 'Mild.']);
  expect(JSON.parse(second!.request!.prompt[3]!.content)).toEqual(app.model.calls[1]!.prompt[3]!.content);
  expect(JSON.stringify([first, second])).not.toContain('a-key');
  expect(app.model.calls[0]).not.toHaveProperty('onSend');
});

test('a step has the tokens that the model reports', async () => {
  const usage = { inputTokens: { total: 120, cacheRead: 100 }, outputTokens: { total: 9, reasoning: 4 } };
  const finish = { type: 'finish' as const, finishReason: { unified: 'stop' }, usage };
  const { steps } = await inspect([{ parts: [finish] }]);
  expect((await steps())[0]!.tokens).toEqual({ input: 120, cached: 100, output: 9, reasoning: 4 });
});

test("a call has the policy's verdict, and gains its result when it runs after an approval", async () => {
  const { chat, steps } = await inspect([calls(transfer(1), transfer(2), transfer(250)), 'Done.'], {
    toolApproval: {
      transfer: ({ amount }: { amount: number }) =>
        amount === 1 ? 'approved' : amount === 2 ? { type: 'denied', reason: 'Never two.' } : 'user-approval',
    } as ChatHandlerOptions['toolApproval'],
  });
  const verdicts = [{ verdict: 'approved' }, { verdict: 'denied', reason: 'Never two.' }, { verdict: 'user-approval' }];
  expect(await steps()).toMatchObject([{ calls: verdicts }]);
  await decide(chat, true);
  expect(await steps()).toMatchObject([{ calls: verdicts }, { text: 'Done.' }]);
  expect((await steps())[0]!.calls[2]!.output).toContain('250');
});

test('the true error of a tool, a model and an option is there, and still not in the chat', async () => {
  const execute = (): never => {
    throw new Error('Lookup failed', { cause: new Error('ECONNREFUSED') });
  };
  const busy = {
    isRetryable: true,
    statusCode: 529,
    responseBody: 'Overloaded',
    responseHeaders: { 'retry-after': '0' },
  };
  const script: Script = ({ callIndex }) => {
    if (callIndex === 0) return calls(call('lookup'));
    throw callIndex === 1 ? Object.assign(new Error('Busy'), busy) : new Error('Bad key');
  };
  const { chat, steps } = await inspect(script, { tools: { lookup: tool({ inputSchema: z.object({}), execute }) } });
  expect(await steps()).toMatchObject([
    { calls: [{ error: expect.stringMatching(/Lookup failed.*ECONNREFUSED/s), errorText: 'The tool failed.' }] },
    { errors: [expect.stringMatching(/Busy.*529\nOverloaded/s)] },
    { errors: [expect.stringContaining('Bad key')] },
  ]);
  expect(JSON.stringify(chat.getState())).not.toMatch(/Lookup failed|Bad key/);

  const early = await inspect([], { prepareStep: execute });
  expect(await early.steps()).toMatchObject([{ errors: [expect.stringContaining('Lookup failed')] }]);
});

test("a sub-agent's steps are named for it", async () => {
  const research = agentTool({ description: 'Finds out.', model: scriptedModel(['Found.']) });
  const { steps } = await inspect([calls(call('research', { task: 'Look' })), 'Done.'], { tools: { research } });
  expect((await steps()).map(({ agentPath, text }) => [agentPath, text])).toEqual([
    [undefined, ''],
    [['research'], 'Found.'],
    [undefined, 'Done.'],
  ]);
});

test('only the owner gets the steps: not another user, an approver, or someone who is signed out', async () => {
  const { app, chat, steps } = await inspect(({ callIndex }) => (callIndex === 0 ? calls(transfer()) : 'Hello.'), {
    user: ({ headers }) => (headers.get('x-user') === 'nobody' ? null : (headers.get('x-user') ?? 'owner')),
    toolApproval: () => ({ type: 'user-approval', approvers: { users: ['manager'] } }),
  });
  const ask = (user: string, path = pathOf(chat)) => app.http('GET', path, undefined, { 'x-user': user });
  expect(await (await ask('manager', '/@approvals')).json()).toMatchObject({ approvals: [{ toolName: 'transfer' }] });
  expect(await steps()).toHaveLength(1);
  const responses = await Promise.all(['other', 'manager', 'nobody'].map((user) => ask(user)));
  expect(responses.map(({ status }) => status)).toEqual([404, 404, 401]);

  await app.handler.threads.send({ user: 'other', threadId: 't1', text: 'The same thread id' });
  expect(await stepsAt(app, pathOf(chat), 'other')).toEqual([]);
});

test.for([undefined, false, 'false'])('with inspector: %j, not even the owner gets them', async (inspector) => {
  const { app, chat } = await inspect(['Hello.'], { inspector: inspector as boolean });
  const response = await app.http('GET', pathOf(chat));
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining('The inspector is off')]);
});

test.for(['thread', 'user'])('deleting the %s drops its steps', async (what) => {
  const { app, chat } = await inspect(() => 'Hello.');
  const path = pathOf(chat);
  await (what === 'user' ? app.handler.deleteUser('owner') : app.http('DELETE', '/t1'));
  await app.handler.threads.send({ user: 'owner', threadId: 't1', text: 'Again' });
  expect(await stepsAt(app, path)).toEqual([]);
});

test('a long value is cut, and says so', async () => {
  const { steps } = await inspect(['Hello.'], { instructions: 'x'.repeat(300_000) });
  expect((await steps())[0]!.request!.prompt[0]!.content).toBe(`${'x'.repeat(200_000)}… [100000 more characters]`);
});

test('the log drops its oldest steps, by count and by size', () => {
  const log = new StepLog();
  const reply = { owner: 'owner', id: 't1', messageId: 'm1' };
  for (let count = 0; count < 600; count++) log.add(reply, { model: 'small' });
  expect([log.stepsOf(reply).length, log.stepsOf(reply)[0]!.id]).toEqual([500, 101]);
  for (let count = 0; count < 30; count++) log.charge(log.add(reply, { model: 'large' }), 1_000_000);
  expect(log.stepsOf(reply).map(({ model }) => model)).toEqual(Array(19).fill('large'));
});
