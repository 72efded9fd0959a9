import assert from 'node:assert/strict';
import { tool } from 'toolchat';
import { layoutTool } from 'toolchat/layout';
import { agentTool, type ChatHandlerOptions } from 'toolchat/server';
import type { ThreadPage } from '#core';
import { THREAD_ID } from '../pages/setup.js';
import { marker, times } from '../replies/content.js';
import { lookUp } from '../replies/tools.js';
import { get } from '../routes/route.js';
import { expectText } from './meters.js';
import {
  ask,
  callsOf,
  callsTo,
  expectFinished,
  LAST_STEP,
  modelOf,
  newHandler,
  once,
  postTo,
  repeated,
  type SetUp,
  type WideJob,
} from './wide-app.js';

const GUARDED = { lookUp: tool({ ...lookUp, needsApproval: true }) };

const askApprovals: SetUp = async (count) => {
  const handler = await newHandler({ model: modelOf(callsTo('lookUp', count)), tools: GUARDED });
  return async () => {
    const waiting = callsOf(await ask(handler)).filter(({ state }) => state === 'approval-requested');
    assert.equal(waiting.length, count, 'did not ask about every call');
  };
};

/** As a tab does it: each answer names the revision that the tab has. */
const approveOneByOne: SetUp = async (count) => {
  const handler = await newHandler({ model: modelOf(callsTo('lookUp', count), LAST_STEP), tools: GUARDED });
  const calls = callsOf(await ask(handler));
  const { revision } = (await (await handler(get(`/${THREAD_ID}`))).json()) as ThreadPage;
  return async () => {
    for (const { approval } of calls) {
      const command = { type: 'answer', id: crypto.randomUUID(), answers: [{ id: approval!.id, approved: true }] };
      await expectText(await postTo(handler, '', { id: THREAD_ID, revision, command }), 'finish');
    }
    expectFinished(await ask(handler), count);
  };
};

/** One request that all of them must approve. Each finds it in their inbox first. */
const gatherApprovers: SetUp = async (count) => {
  const users = times(count, (n) => `manager-${n}`);
  const toolApproval: ChatHandlerOptions['toolApproval'] = () => ({
    type: 'user-approval',
    approvers: { users, count },
  });
  const handler = await newHandler({ model: modelOf(callsTo('lookUp', 1), LAST_STEP), tools: GUARDED, toolApproval });
  await ask(handler);
  return async () => {
    for (const id of users) {
      const { approvals } = await handler.approvals.list({ approver: { id }, status: 'pending' });
      await handler.approvals.decide({ id: approvals[0]!.id, by: { id }, approved: true });
    }
    expectFinished(await ask(handler), 1);
  };
};

const finishDeferred: SetUp = async (count) => {
  const later = tool({ inputSchema: lookUp.inputSchema, execute: (_input, { defer }) => defer() });
  const handler = await newHandler({ model: modelOf(callsTo('later', count), LAST_STEP), tools: { later } });
  const calls = callsOf(await ask(handler));
  return async () => {
    for (const { toolCallId } of calls) {
      assert(await handler.calls.progress({ toolCallId, output: 'Half done' }), 'refused progress');
      assert(await handler.calls.complete({ toolCallId, output: 'Done' }), 'refused a result');
    }
    expectFinished(await ask(handler), count);
  };
};

const runSubAgent: SetUp = async (steps) => {
  const research = agentTool({
    description: 'Looks things up.',
    model: modelOf(...times(steps, (key) => ({ calls: [{ name: 'lookUp', input: { key } }] })), LAST_STEP),
    tools: { lookUp: tool(lookUp) },
    maxSteps: steps + 1,
  });
  const model = modelOf({ calls: [{ name: 'research', input: { task: 'Look it all up.' } }] }, LAST_STEP);
  const handler = await newHandler({ model, tools: { research } });
  return async () => expectFinished(await ask(handler), steps + 1);
};

const showLayout: SetUp = async (nodes) => {
  const card = (n: number): object => ({ type: 'Card', children: [{ type: 'Text', text: marker(n) }] });
  const input = { type: 'Stack', children: times(Math.floor(nodes / 2), card) };
  const model = () => modelOf({ calls: [{ name: 'show', input }] }, LAST_STEP);
  const handler = await newHandler({ model, tools: { show: layoutTool() } });
  return async () => {
    const [call] = callsOf(await ask(handler, 'question', crypto.randomUUID()));
    assert.deepEqual(call?.output, { data: {}, problems: [] }, 'did not accept the layout');
  };
};

export const CALL_JOBS: Record<string, WideJob> = {
  'Server: a step of 20 calls that need approval': once(20, askApprovals),
  'Server: approving those 20 one by one': once(20, approveOneByOne),
  'Server: `list` and `decide` by each of 20 approvers': once(20, gatherApprovers),
  'Server: `progress` and `complete` for each of 20 calls': once(20, finishDeferred),
  'Server: a sub-agent of 30 steps': once(30, runSubAgent),
  'Server: a layout of 150 nodes': repeated(150, showLayout),
};
