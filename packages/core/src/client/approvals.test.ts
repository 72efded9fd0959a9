import { getToolCallInfo, OutcomeUnknownError } from 'toolchat';
import { expect, test } from 'vitest';
import {
  answersBody,
  atRest,
  bank,
  calls,
  callsOf,
  decide,
  gate,
  lastCall,
  resultsSeen,
  statesOf,
  textsOf,
  transfer,
  type Bank,
} from '../test-support/bank.js';

/** Transfers once per message, then reports. */
const transferring =
  (amountOf: (text: string) => number = () => 250): Parameters<typeof bank>[0] =>
  ({ lastUserText, toolResults }) =>
    toolResults.length > 0 ? 'Done.' : calls(transfer(amountOf(lastUserText)));

async function pending(app: Bank, text = 'Send') {
  const chat = app.tab();
  await chat.sendMessage(text);
  return chat;
}

test('nothing runs before yes, one run follows it, and the decision records who and when', async () => {
  const app = bank(transferring());
  const chat = await pending(app);
  expect([lastCall(chat).state, app.transfers]).toEqual(['approval-requested', []]);
  await decide(chat, true);

  expect([lastCall(chat).state, app.transfers, textsOf(chat)[1]]).toEqual(['output-available', [250], 'Done.']);
  expect(getToolCallInfo(lastCall(chat)).decision).toEqual({ by: 'owner', at: expect.any(Number) });
  expect((await app.reload()).getState().messages).toEqual(chat.getState().messages);
});

test('a denial ends as denied, and gives the model one result with the reason', async () => {
  const app = bank(transferring());
  const chat = await pending(app);
  await decide(chat, false, { reason: 'Too much' });
  expect(statesOf(await app.reload())).toEqual(['output-denied']);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('Too much')]);
  expect(app.transfers).toEqual([]);
});

test('a denial by policy ends as denied too', async () => {
  const app = bank(transferring(), { toolApproval: () => ({ type: 'denied', reason: 'Closed today' }) });
  const chat = await pending(app);
  expect([statesOf(chat), app.transfers]).toEqual([['output-denied'], []]);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('Closed today')]);
});

test('two calls to one tool are decided and shown apart', async () => {
  const app = bank([calls(transfer(200), transfer(300)), 'Done.']);
  const chat = await pending(app);
  await decide(chat, true, {}, callsOf(chat)[1]);
  expect([statesOf(chat), app.transfers, app.model.calls.length]).toEqual([
    ['approval-requested', 'output-available'],
    [300],
    1,
  ]);
  await decide(chat, true, {}, callsOf(chat)[0]);
  expect(callsOf(await app.reload()).map(({ output }) => output)).toEqual([{ sent: 200 }, { sent: 300 }]);
  expect(app.model.calls).toHaveLength(2);
  expect(resultsSeen(app)).toEqual([expect.stringContaining('200'), expect.stringContaining('300')]);
});

test.each([true, false])(
  'of two tabs that disagree the first wins (approved: %s), and both show that',
  async (approved) => {
    const app = bank(transferring());
    const first = await pending(app);
    const second = await app.reload();
    await decide(first, approved);
    await decide(second, !approved);
    expect(app.transfers).toEqual(approved ? [250] : []);
    expect(second.getState()).toMatchObject({ status: 'ready', messages: first.getState().messages });
  },
);

test('a hundred approvals at once run the call once', async () => {
  const app = bank(transferring());
  const answers = [{ id: lastCall(await pending(app)).approval!.id, approved: true }];
  const post = (index: number) => app.http('POST', '', answersBody([{ ...answers[0], reason: `${index % 7}` }]));
  const responses = await Promise.all(Array.from({ length: 100 }, (_, index) => post(index)));
  await Promise.all(responses.map((response) => response.text()));
  expect(app.transfers).toEqual([250]);
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200, 409]));
});

test('an approval counts only in its own thread, and for its owner', async () => {
  const app = bank(transferring());
  const answers = [{ id: lastCall(await pending(app)).approval!.id, approved: true }];
  await app.tab({ id: 't2' }).sendMessage('Send');
  expect((await app.http('POST', '', answersBody(answers, 't2'))).status).toBe(409);
  expect((await app.http('POST', '', answersBody(answers), { 'x-user': 'other' })).status).toBe(404);
  expect(app.transfers).toEqual([]);
});

test('an expired approval does not run, and the chat goes on', async () => {
  const app = bank(transferring(), { toolApprovalLifetimeMs: 20 });
  const chat = await pending(app);
  await new Promise((resolve) => setTimeout(resolve, 30));
  await decide(chat, true);
  expect([lastCall(chat).state, getToolCallInfo(lastCall(chat)).outcome, app.transfers]).toEqual([
    'output-denied',
    'expired',
    [],
  ]);
  await chat.sendMessage('Again');
  expect(resultsSeen(app)).toEqual([expect.stringContaining('expired')]);
});

test('typing past an approval voids it for every tab', async () => {
  const app = bank([calls(transfer()), 'All right.']);
  const chat = await pending(app);
  const other = await app.reload();
  await chat.sendMessage('Never mind');
  await decide(other, true);
  expect([app.transfers, getToolCallInfo(lastCall(other)).outcome, other.getState().status]).toEqual([
    [],
    'skipped',
    'ready',
  ]);
});

test('edit and regenerate void a pending approval', async () => {
  const app = bank(transferring());
  const chat = await pending(app);
  const [asked, firstReply] = chat.getState().messages;
  const ids = [lastCall(chat).approval!.id];
  await chat.regenerate();
  ids.push(lastCall(chat).approval!.id);
  await chat.sendMessage({ text: 'Send it', messageId: asked!.id });
  await chat.switchBranch(firstReply!.id);

  for (const id of ids) expect((await app.http('POST', '', answersBody([{ id, approved: true }]))).status).toBe(409);
  expect([statesOf(chat), app.transfers]).toEqual([['output-denied'], []]);
});

test('a retry after the model fails goes on from the finished transfer', async () => {
  const app = bank([calls(transfer()), { error: new Error('secret detail') }, 'Done.']);
  const chat = await pending(app);
  await decide(chat, true);
  expect(chat.getState().error).toMatchObject({ code: 'run_failed', message: expect.not.stringContaining('secret') });

  const reloaded = await app.reload();
  expect(reloaded.getState().status).toBe('error');
  await reloaded.regenerate();
  expect([app.transfers, statesOf(reloaded), textsOf(reloaded)]).toEqual([
    [250],
    ['output-available'],
    ['Send', 'Done.'],
  ]);
  expect(reloaded.getState()).toMatchObject({
    status: 'ready',
    branches: {},
    messages: (await app.reload()).getState().messages,
  });
});

test('a reload during an approved call shows the whole message, and then its result', async () => {
  const app = bank([{ text: 'Sending.', ...calls(transfer()) }, 'Done.']);
  const finish = gate();
  app.duringTransfer = () => finish.opened;
  const chat = await pending(app);
  void chat.addToolApprovalResponse({ id: lastCall(chat).approval!.id, approved: true });
  await expect.poll(() => app.transfers).toEqual([250]);

  const reloaded = app.tab();
  const followed = reloaded.resumeStream();
  await expect
    .poll(() => [textsOf(reloaded), statesOf(reloaded)])
    .toEqual([['Send', 'Sending.'], ['approval-responded']]);
  finish.open();
  await Promise.all([followed, atRest(chat)]);
  expect(reloaded.getState().messages).toEqual(chat.getState().messages);
  expect([app.transfers, statesOf(reloaded)]).toEqual([[250], ['output-available']]);
});

test('a tool that finishes after Stop is unknown until then, and then has its result', async () => {
  const app = bank(transferring(() => 50));
  const finish = gate();
  let signal: AbortSignal | undefined;
  app.duringTransfer = (abortSignal) => ((signal = abortSignal), finish.opened);
  const chat = app.tab();
  void chat.sendMessage('Send');
  await expect.poll(() => app.transfers).toEqual([50]);
  await chat.stop();
  expect([signal!.aborted, getToolCallInfo(lastCall(chat)).outcome]).toEqual([true, 'unknown']);

  finish.open();
  await expect.poll(async () => (await chat.resumeStream(), lastCall(chat).output)).toEqual({ sent: 50 });
  expect(getToolCallInfo(lastCall(chat)).outcome).toBeUndefined();
});

test('the same input as an unknown call always asks, and says why', async () => {
  const app = bank(
    transferring(() => 50),
    { timeout: { toolMs: 20 } },
  );
  app.duringTransfer = () => gate().opened;
  const chat = await pending(app);
  await chat.sendMessage('Again');
  expect(app.transfers).toEqual([50]);
  expect(lastCall(chat)).toMatchObject({
    state: 'approval-requested',
    approval: { requestReason: expect.stringContaining('twice') },
  });
});

test('a tool can say itself that its outcome is unknown', async () => {
  const app = bank(transferring(() => 50));
  app.duringTransfer = () => Promise.reject(new OutcomeUnknownError('The bank timed out.'));
  const chat = await pending(app);
  expect([getToolCallInfo(lastCall(chat)).outcome, String(app.errors)]).toEqual([
    'unknown',
    expect.stringContaining('timed out'),
  ]);
  await chat.sendMessage('Again');
  expect([app.transfers, lastCall(chat).state]).toEqual([[50], 'approval-requested']);
});

test('the same input as a call on a replaced branch always asks, even where it is allowed', async () => {
  const app = bank(transferring());
  const chat = await pending(app);
  await decide(chat, true, { allowSimilar: true });
  await chat.regenerate();
  expect(app.transfers).toEqual([250]);
  expect(lastCall(chat).approval?.requestReason).toMatch(/already done/);
});

test('an edited input is validated, put to the policy, run, and told to the model', async () => {
  const toolApproval = ({ toolCall }: { toolCall: { input: unknown } }) =>
    (toolCall.input as { amount: number }).amount > 1000 ? 'denied' : 'not-applicable';
  const app = bank(transferring(), { toolApproval });
  const chat = await pending(app);
  await decide(chat, true, { input: { to: 'savings', amount: -5 } });
  expect([chat.getState().error?.code, lastCall(chat).state]).toEqual(['invalid_answer', 'approval-requested']);

  await decide(chat, true, { input: { to: 'savings', amount: 120 } });
  expect(app.transfers).toEqual([120]);
  expect(resultsSeen(app)[0]).toMatch(/edited|changed/);

  await chat.sendMessage('Again');
  await decide(chat, true, { input: { to: 'savings', amount: 5000 } });
  expect([app.transfers, lastCall(chat).state]).toEqual([[120], 'output-denied']);
});

test('only a tool that opts in can be edited or allowed', async () => {
  const app = bank([calls({ toolName: 'wipe', input: {} })]);
  const { id } = lastCall(await pending(app)).approval!;
  for (const more of [{ input: { all: true } }, { allowSimilar: true }]) {
    expect((await app.http('POST', '', answersBody([{ id, approved: true, ...more }]))).status).toBe(422);
  }
});

test('allowing 250 covers 200 and never 25,000, in this thread only, until it is revoked', async () => {
  const app = bank(transferring(Number));
  const chat = await pending(app, '250');
  await decide(chat, true, { allowSimilar: true });
  await chat.sendMessage('200');
  await chat.sendMessage('25000');
  await app.tab({ id: 't2' }).sendMessage('201');
  expect(app.transfers).toEqual([250, 200]);

  const [allowance] = chat.getState().allowances;
  expect(allowance).toMatchObject({ toolName: 'transfer', input: { amount: 250 }, by: 'owner' });
  await chat.revokeAllowance(allowance!.id);
  await chat.sendMessage('202');
  expect([app.transfers, lastCall(chat).state, chat.getState().allowances]).toEqual([
    [250, 200],
    'approval-requested',
    [],
  ]);
});
