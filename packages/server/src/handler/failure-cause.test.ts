import { tool, ToolError, type Tool } from 'toolchat';
import { agentTool } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { bank, call, calls, lastCall } from '../../../core/src/test-support/bank.js';
import { request } from './test-support/commands.js';

const inputSchema = z.object({});
const failWith = (error: Error) => (): never => {
  throw error;
};
const failing = (error: Error): Tool => tool({ inputSchema, execute: failWith(error) });

const agent = agentTool({
  description: 'A sub-agent.',
  inputSchema,
  tools: { lookUp: tool({ inputSchema, execute: () => 'Found.' }) },
  model: scriptedModel([calls(call('lookUp')), { error: new Error('Secret') }]),
});

test.each<[string, unknown, Tool]>([
  ['a ToolError', 'The card has expired.', failing(new ToolError('The card has expired.'))],
  ['a long ToolError', `${'x'.repeat(999)}…`, failing(new ToolError(`${'x'.repeat(999)}😀`))],
  ['any other error', undefined, failing(new Error('Secret'))],
  ['an error in a browser tool', undefined, tool({ inputSchema })],
  ['a sub-agent, without its calls', expect.stringMatching(/^The sub-agent failed\.[^\n]*$/), agent as Tool],
])('what an approver reads of %s', async (_name, errorText, act) => {
  const app = bank([calls(call('act')), 'It failed.'], {
    tools: { act },
    toolApproval: { act: () => ({ type: 'user-approval', approvers: { users: ['manager'] } }) },
  });
  const chat = app.tab({ tools: act.execute ? {} : { act: { execute: failWith(new Error('Secret')) } } });
  await chat.sendMessage('Go');
  const { id } = lastCall(chat).approval!;
  await app.handler.approvals.decide({ id, by: { id: 'manager' }, approved: true });
  await chat.resumeStream();
  if (!act.execute) await chat.runTool(lastCall(chat).toolCallId);

  const seen = async () =>
    (await request(app.handler, 'GET', `/@approvals/${id}`, undefined, { 'x-user': 'manager' })).json();
  await expect.poll(seen).toMatchObject({ status: 'approved', ending: 'failed' });
  expect((await seen()).errorText).toEqual(errorText);
});
