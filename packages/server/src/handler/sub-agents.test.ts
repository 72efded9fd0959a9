import { getToolCallInfo, getToolName, tool, type Chat, type ToolSet } from 'toolchat';
import { agentTool, createChatHandler, type ChatHandlerOptions } from 'toolchat/server';
import { scriptedModel, type Script, type ScriptContext, type ScriptedStep } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  answer,
  atRest,
  bank,
  call,
  calls,
  callsOf,
  decide,
  gate,
  question,
  resultsSeen,
  textsOf,
  transfer,
  trickle,
} from '../../../core/src/test-support/bank.js';
import { approveLast, ended, say, storedCalls, THREAD, untilTexts } from './test-support/commands.js';

const delegate = (task = 'Sort it out') => call('clerk', { task });
const weather = call('weather', { city: 'Oslo' });
const MANAGER = { id: 'manager', roles: ['manager'] };

/** Takes the steps in turn, by how many the prompt has, as a model does whichever process calls it. */
const inTurn =
  (...steps: ScriptedStep[]) =>
  ({ prompt }: ScriptContext) =>
    steps[prompt.filter(({ role }) => role === 'assistant').length]!;

/** An assistant that hands "Go" to a clerk, who has the bank's tools. Transfers over 500 need a manager. */
function office(script: Script, options: Partial<ChatHandlerOptions> = {}, first = calls(delegate())) {
  const world = bank([]);
  const jobs: string[] = [];
  const exportOrders = tool({
    inputSchema: z.object({}),
    execute: (_input, { toolCallId, defer }) => (jobs.push(toolCallId), defer()),
  });
  const model = scriptedModel(script);
  const tools = { ...(world.options.tools as ToolSet), exportOrders };
  const app = bank(
    ({ lastUserText, toolResults }) => {
      if (lastUserText.startsWith('[')) return /has not finished/.test(lastUserText) ? 'Still at it.' : 'It has ended.';
      if (lastUserText !== 'Go') return 'Noted.';
      return toolResults.length > 0 ? 'Done.' : first;
    },
    {
      tools: { clerk: agentTool({ description: 'A clerk.', instructions: 'Be a clerk.', model, tools }) },
      toolApproval: {
        transfer: (input) =>
          (input as { amount: number }).amount > 500
            ? { type: 'user-approval', approvers: { roles: ['manager'] } }
            : undefined,
      },
      maxRetries: 0,
      ...options,
    },
  );
  async function manage(approved = true, handler = app.handler): Promise<void> {
    const { approvals } = await handler.approvals.list({ approver: MANAGER, status: 'pending' });
    await handler.approvals.decide({ id: approvals[0]!.id, by: MANAGER, approved });
  }
  return { app, handler: app.handler, world, transfers: world.transfers, model, jobs, manage };
}

async function go(chat: Chat): Promise<Chat> {
  await chat.sendMessage({ text: 'Go' });
  await atRest(chat);
  return chat;
}

const standings = (parts: ReturnType<typeof callsOf>): string[] =>
  parts.map((part) => `${getToolName(part)} ${getToolCallInfo(part).outcome ?? part.state}`);

test("its steps are in the reply, but neither as the assistant's words nor in the assistant's prompt", async () => {
  const { app, model } = office(inTurn({ reasoning: 'Hmm.', text: 'Looking.', ...calls(weather) }, 'It is warm.'));
  const chat = await go(app.tab());
  const [parent, child] = callsOf(chat);

  expect(textsOf(chat)).toEqual(['Go', 'Done.']);
  expect(parent).toMatchObject({ type: 'tool-clerk', output: 'It is warm.' });
  expect(child).toMatchObject({ type: 'dynamic-tool', toolName: 'weather', output: { celsius: 24 } });
  expect(getToolCallInfo(child!).parentCallId).toBe(parent!.toolCallId);
  expect(model.calls[0]!.prompt).toMatchObject([{ content: 'Be a clerk.' }, { content: [{ text: 'Sort it out' }] }]);
  expect(JSON.stringify(app.model.calls.at(-1)!.prompt)).not.toMatch(/Looking|Hmm|celsius/);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('It is warm.')]);
  expect((await app.reload()).getState().messages).toEqual(chat.getState().messages);
  expect((await app.handler.threads.list({ user: 'owner', search: 'Looking' })).threads).toEqual([]);
  expect(app.errors).toEqual([]);
});

test('its text streams, and a delta costs only its own size', async () => {
  const words = 'word '.repeat(400);
  const clerk = agentTool({ description: 'A clerk.', model: scriptedModel([words], { delayMs: 5, chunkSize: 50 }) });
  const { app } = office([], { tools: { clerk } });
  let sent = '';
  app.proxy = async (request, next) => trickle(await next(request), (event) => (sent += event));
  const chat = app.tab();
  const lengths = new Set<number>();
  chat.subscribe(() => lengths.add(JSON.stringify(chat.getState().messages).split('word').length - 1));
  await go(chat);

  expect([...lengths].some((count) => count > 0 && count < 400)).toBe(true);
  // As deltas, as the finished part, and as the call's output.
  expect(sent.split('word').length - 1).toBe(3 * 400);
});

test('it asks the person, and goes on with their edit, their answer and a tool of their browser', async () => {
  const { app, transfers, model } = office(inTurn(calls(transfer()), calls(question), calls(call('clock')), 'Sent.'));
  const chat = await go(app.tab({ tools: { clock: { execute: () => 'noon' } } }));
  expect(transfers).toEqual([]);
  await decide(chat, true, { input: { to: 'savings', amount: 200 } });
  await answer(chat, 'not a boolean');
  expect(chat.getState().error?.code).toBe('invalid_answer');
  await answer(chat, true);

  await expect.poll(() => textsOf(chat)).toEqual(['Go', 'Done.']);
  expect([transfers, model.calls.length, app.model.calls.length]).toEqual([[200], 4, 2]);
  // Its prompt only grows, across runs too.
  expect(model.calls[3]!.prompt.slice(0, 6)).toEqual(model.calls[2]!.prompt);
  expect(JSON.stringify(model.calls[3]!.prompt)).toContain('noon');
});

test('an allowance covers its later calls, and a repeat on another version asks first', async () => {
  const { app, transfers } = office(inTurn(calls(transfer(250)), calls(transfer(200)), 'Sent.'));
  const chat = await go(app.tab());
  await decide(chat, true, { allowSimilar: true });
  expect([transfers, textsOf(chat)]).toEqual([
    [250, 200],
    ['Go', 'Done.'],
  ]);

  await chat.regenerate();
  await atRest(chat);
  expect(callsOf(chat).at(-1)!.approval?.requestReason).toMatch(/already done in another version/);
  expect(transfers).toHaveLength(2);
});

test("a manager's approval reaches it after more messages and a deploy, and it may then ask again", async () => {
  const script = inTurn(calls(transfer(900)), calls(call('exportOrders')), calls(transfer(250)), 'All three are done.');
  const { app, handler, transfers, jobs, manage, model } = office(script);
  await ended(say(handler, 'Go'));
  await ended(say(handler, 'Any news?'));
  expect(resultsSeen(app)).toEqual([expect.stringContaining('Pending')]);
  await handler.close();

  const next = createChatHandler(app.options);
  const texts = ['Go', '', 'Any news?', 'Noted.', 'Still at it.'];
  await manage(true, next);
  await untilTexts(next, texts);
  await next.calls.complete({ toolCallId: jobs[0]!, output: 40 });
  await untilTexts(next, [...texts, 'Still at it.']);
  expect(JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1))).toContain("the person's approval");
  await ended(approveLast(next));

  await untilTexts(next, [...texts, 'Still at it.', 'It has ended.']);
  expect(JSON.stringify(app.model.calls.at(-1)!.prompt.at(-1))).toContain('All three are done.');
  expect([transfers, jobs.length, model.calls.length, app.errors]).toEqual([[900, 250], 1, 4, []]);
});

test('a save that is stored but seems to fail does not ask again for what has been decided since', async () => {
  const { app, handler, transfers, manage } = office(inTurn(calls(transfer(900)), calls(transfer(901)), 'Sent.'));
  await ended(say(handler, 'Go'));
  await ended(say(handler, 'Any news?'));
  const save = app.store.saveThread.bind(app.store);
  const denied = gate();
  app.store.saveThread = async (change) => {
    const isSaved = await save(change);
    if (!change.approvals?.some(({ status }) => status === 'pending')) return isSaved;
    app.store.saveThread = save;
    await manage(false).then(denied.open);
    throw new Error('The connection broke.');
  };
  await manage();
  await denied.opened;

  await expect.poll(async () => (await storedCalls(handler))[0]!.output).toBe('Sent.');
  expect([transfers, standings(await storedCalls(handler))[2]]).toEqual([[900], 'transfer output-denied']);
});

test('a call whose outcome is unknown is asked about before another sub-agent repeats it', async () => {
  const { app, world, transfers } = office(inTurn(calls(transfer(50)), 'Sent.'), { timeout: { toolMs: 20 } });
  world.duringTransfer = () => new Promise(() => {});
  const chat = await go(await go(app.tab()));
  expect(callsOf(chat).at(-1)!.approval?.requestReason).toMatch(/nobody knows whether it took effect/);
  expect(transfers).toEqual([50]);
});

test('a request that expires ends it', async () => {
  const { handler } = office([calls(transfer(900))], { toolApprovalLifetimeMs: 1 });
  await ended(say(handler, 'Go'));
  await expect.poll(async () => standings(await storedCalls(handler))).toEqual(['clerk stopped', 'transfer expired']);
});

test('a denial is read by the sub-agent, which goes on', async () => {
  const { handler, transfers, manage } = office(({ toolResults: [first] }) => first?.status ?? calls(transfer(900)));
  await ended(say(handler, 'Go'));
  await manage(false);
  await untilTexts(handler, ['Go', 'Done.']);
  expect([transfers, (await storedCalls(handler))[0]!.output]).toEqual([[], 'denied']);
});

test('typing past its request ends it, and the assistant reads what had run by then', async () => {
  const { app, transfers } = office(inTurn(calls(transfer(50)), calls(transfer(250))));
  const chat = await go(app.tab());
  await chat.sendMessage({ text: 'Never mind' });
  await atRest(chat);
  expect(standings(callsOf(chat))).toEqual(['clerk skipped', 'transfer output-available', 'transfer skipped']);
  expect(resultsSeen(app)).toEqual([expect.stringMatching(/cut short.*transfer .*50} ran\./)]);
  expect(transfers).toEqual([50]);
});

test('withdrawing its request ends it', async () => {
  const { app } = office([calls(transfer(900))]);
  const chat = await go(app.tab());
  await chat.cancelCall(callsOf(chat)[1]!.toolCallId);
  await expect.poll(() => standings(callsOf(chat))).toEqual(['clerk stopped', 'transfer withdrawn']);
});

test.each(['the newest reply', 'an earlier one'])('Stop reaches its tools in %s', async (where) => {
  const { app, world, manage } = office(inTurn(calls(transfer(900)), 'Never said.'));
  const began = gate<AbortSignal>();
  world.duringTransfer = (signal) => (began.open(signal), new Promise(() => {}));
  const chat = await go(app.tab());
  if (where === 'an earlier one') await chat.sendMessage({ text: 'Any news?' });
  await manage();
  const signal = await began.opened;
  void chat.resumeStream();
  await expect.poll(() => chat.getState().status).toMatch(/submitted|streaming/);
  await chat.stop();

  await expect.poll(() => standings(callsOf(chat))).toEqual(['clerk stopped', 'transfer unknown']);
  expect([signal.aborted, callsOf(chat)[0]!.errorText]).toEqual([true, expect.stringContaining('may have run')]);
});

test('its failure is an error result that says what ran, and hides the cause', async () => {
  const { app } = office([calls(transfer(50)), { error: new Error('secret') }]);
  const chat = await go(app.tab());
  expect(textsOf(chat)).toEqual(['Go', 'Done.']);
  expect(resultsSeen(app)).toEqual([expect.stringMatching(/sub-agent failed.*transfer .*50} ran/)]);
  expect(JSON.stringify(chat.getState().messages)).not.toContain('secret');
  expect(app.errors).toMatchObject([{ message: 'secret' }]);
});

test('one that a deploy has removed fails, and its approved call does not run', async () => {
  const { app, handler, transfers, manage } = office([calls(transfer(900))]);
  await ended(say(handler, 'Go'));
  const next = createChatHandler({ ...app.options, tools: {} });
  await manage(true, next);
  await untilTexts(next, ['Go', 'Done.']);
  expect([standings(await storedCalls(next)), transfers]).toEqual([['clerk output-error', 'transfer stopped'], []]);
});

test('several work at once, and each goes on by itself', async () => {
  const both = gate();
  const { app, world, transfers } = office(
    ({ lastUserText, toolResults }) =>
      [calls(transfer(Number(lastUserText))), calls(transfer(Number(lastUserText) + 200))][toolResults.length] ??
      `Sent ${lastUserText}.`,
    {},
    calls(delegate('1'), delegate('2')),
  );
  world.duringTransfer = () => (transfers.length === 2 && both.open(), both.opened);
  const chat = await go(app.tab());
  const asking = (amount: number) => callsOf(chat).find(({ input }) => (input as { amount: 0 }).amount === amount)!;
  await decide(chat, true, {}, asking(202));
  expect(standings(callsOf(chat).slice(0, 2))).toEqual(['clerk input-available', 'clerk output-available']);
  await decide(chat, true, {}, asking(201));
  expect(resultsSeen(app)).toEqual([expect.stringContaining('Sent 1.'), expect.stringContaining('Sent 2.')]);
});

test('sub-agents go three deep, and the deepest can ask, with the same user and session', async () => {
  const sessions: unknown[] = [];
  const sign = tool({
    inputSchema: z.object({}),
    needsApproval: true,
    execute: (_input, { user, session }) => sessions.push({ user, session }),
  });
  const tools: ToolSet = { sign };
  const model = scriptedModel(({ toolResults }) => {
    if (toolResults.length === 0) return calls(delegate());
    const last = toolResults.at(-1)!;
    return last.status === 'error' ? calls(call('sign')) : `${toolResults[0]!.output as string}`;
  });
  tools.clerk = agentTool({ description: 'A clerk.', model, tools });
  const { app } = office([], { tools, user: () => ({ id: 'owner', name: 'Requester' }) });
  const chat = await go(app.tab());
  await decide(chat, true);

  expect(sessions).toEqual([{ user: 'owner', session: { id: 'owner', name: 'Requester' } }]);
  expect(resultsSeen(app)).toEqual([expect.stringMatching(/at most 3 deep.*clerk > clerk > clerk > clerk/)]);
  expect(model.calls).toHaveLength(7);
});

test('its tokens are counted once, in the reply and in onFinish', async () => {
  const usage = { inputTokens: { total: 100 }, outputTokens: { total: 10 } };
  const step = (...parts: object[]) =>
    ({ parts: [...parts, { type: 'finish', finishReason: { unified: 'stop' }, usage }] }) as ScriptedStep;
  const calling = (toolName: string, input: object) =>
    step({ type: 'tool-call', toolCallId: 'a', toolName, input: JSON.stringify(input) });
  const saying = step({ type: 'text-delta', id: 'a', delta: 'Done.' });
  const billed: unknown[] = [];
  const { app } = office(inTurn(calling('transfer', transfer().input as object), saying), {
    model: scriptedModel(inTurn(calling('clerk', { task: 'Send' }), saying)),
    onFinish: (event) => billed.push(event.usage.totalTokens),
  });
  await decide(await go(app.tab()), true);

  expect(billed).toEqual([220, 220]);
  expect((await app.handler.threads.get(THREAD))!.messages[1]!.info?.usage?.totalTokens).toBe(440);
});
