import { createChat, getToolCallInfo } from 'toolchat';
import { anonymous, createChatHandler, importThread } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test, vi } from 'vitest';
import {
  atRest,
  bank,
  call,
  calls,
  callsOf,
  cutAfter,
  decide,
  echo,
  gate,
  lastCall,
  offline,
  resultsSeen,
  statesOf,
  textsOf,
  transfer,
  trickle,
  userMessage,
  type Bank,
} from '../test-support/bank.js';
import type { Chat } from './types.js';

const isCommand = (request: Request): boolean => new URL(request.url).pathname === '/api/chat';
const transferring: Parameters<typeof bank>[0] = ({ toolResults }) =>
  toolResults.length > 0 ? 'Done.' : calls(transfer());

async function asked(app: Bank): Promise<Chat> {
  const chat = app.tab();
  await chat.sendMessage('Send');
  return chat;
}

function loseCommandResponses(app: Bank): void {
  app.proxy = async (request, next) => {
    const response = await next(request);
    return isCommand(request) && response.status !== 307 ? (await response.text(), offline()) : response;
  };
}

test('an approval whose response alone is lost is found, and is no error', async () => {
  const app = bank(transferring);
  const chat = await asked(app);
  loseCommandResponses(app);
  await decide(chat, true);
  expect([app.transfers, textsOf(chat)[1]]).toEqual([[250], 'Done.']);
  expect(chat.getState()).toMatchObject({ status: 'ready', unsentAnswers: [] });
});

test.each([
  ['at once', false],
  ['before the next command', true],
])('an approval that is shown as not sent is fenced %s, so a late copy moves no money', async (_when, isOffline) => {
  const app = bank([calls(transfer()), 'Very well.']);
  const chat = await asked(app);
  let late: Request | undefined;
  app.proxy = (request, next) => {
    if (isCommand(request)) late = request;
    return isOffline || isCommand(request) ? offline() : next(request);
  };
  await decide(chat, true);
  expect(chat.getState().unsentAnswers).toHaveLength(1);

  app.proxy = async (request, next) => (isCommand(request) && (await (await next(late!)).text()), next(request));
  await chat.sendMessage('Never mind');
  expect([app.transfers, textsOf(chat).at(-1)]).toEqual([[], 'Very well.']);
});

test('Retry sends a message that was typed while an approval was failing, and not the approval', async () => {
  const app = bank([calls(transfer()), 'Very well.']);
  const chat = await asked(app);
  const fail = gate();
  app.proxy = () => fail.opened.then(offline);
  await chat.addToolApprovalResponse({ id: lastCall(chat).approval!.id, approved: true });
  const sent = chat.sendMessage('Never mind');
  fail.open();
  await sent;

  app.proxy = undefined;
  await chat.retry();
  expect([app.transfers, textsOf(chat).slice(-2)]).toEqual([[], ['Never mind', 'Very well.']]);
});

test('a message that was not sent has skipped nothing, so the waiting call can still be approved', async () => {
  const app = bank([calls(transfer()), 'Done.', 'Very well.']);
  const chat = await asked(app);
  const { id } = lastCall(chat).approval!;
  app.proxy = offline;
  await chat.sendMessage('One more thing');
  expect(statesOf(chat)).toEqual(['approval-requested']);

  app.proxy = undefined;
  await chat.addToolApprovalResponse({ id, approved: true });
  await expect.poll(() => textsOf(chat).slice(-3)).toEqual(['Done.', 'One more thing', 'Very well.']);
  expect(app.transfers).toEqual([250]);
});

test('Retry does not send an answer whose error was dismissed', async () => {
  const app = bank(transferring);
  const chat = await asked(app);
  app.proxy = offline;
  await decide(chat, true);
  app.proxy = undefined;
  chat.clearError();
  await chat.retry();
  expect([app.transfers, statesOf(chat)]).toEqual([[], ['approval-requested']]);
});

test("a browser tool's output that failed to arrive goes along with the next message", async () => {
  const app = bank([calls(call('clock')), 'Fine.', 'Fine.']);
  const chat = app.tab({ tools: { clock: { execute: () => ((app.proxy = offline), 'noon') } } });
  await chat.sendMessage('Time?');
  expect(chat.getState()).toMatchObject({ status: 'error', unsentAnswers: [] });
  app.proxy = undefined;
  await chat.sendMessage('Well?');
  expect([lastCall(await app.reload()).output, resultsSeen(app)]).toEqual(['noon', [expect.stringContaining('noon')]]);
});

test("losing the response to an anonymous browser's first message makes one person and one run", async () => {
  const app = bank([calls(transfer(5)), 'Sent.'], { user: anonymous() });
  loseCommandResponses(app);
  const chat = app.tab({ id: undefined });
  await chat.sendMessage('Send 5');
  await chat.retry();
  expect([app.transfers, textsOf(chat)]).toEqual([[5], ['Send 5', 'Sent.']]);
});

test('Retry repeats a revocation, and a switch of version', async () => {
  const app = bank(transferring);
  const chat = await asked(app);
  const firstId = chat.getState().messages[1]!.id;
  await chat.regenerate();
  await decide(chat, true, { allowSimilar: true });

  for (const act of [() => chat.revokeAllowance(chat.getState().allowances[0]!.id), () => chat.switchBranch(firstId)]) {
    app.proxy = offline;
    await act();
    expect(chat.getState().error?.code).toBe('network');
    app.proxy = undefined;
    await chat.retry();
  }
  expect(chat.getState()).toMatchObject({ status: 'ready', allowances: [], messages: [{}, { id: firstId }] });
});

test('an allowance shows while its call still runs, and can be revoked then', async () => {
  const app = bank(transferring);
  const finish = gate();
  app.duringTransfer = () => finish.opened;
  const chat = await asked(app);
  await chat.addToolApprovalResponse({ id: lastCall(chat).approval!.id, approved: true, allowSimilar: true });
  await expect.poll(() => chat.getState().allowances).toHaveLength(1);
  const revoked = chat.revokeAllowance(chat.getState().allowances[0]!.id);
  await expect.poll(() => chat.getState().allowances).toEqual([]);
  finish.open();
  await revoked;
});

test.each([
  [{ approved: false }, true],
  [{ approved: true, input: { to: 'savings', amount: 200 } }, true],
  [{ approved: true }, false],
])("the decision %j, after another tab's Approve, is overruled: %s", async ({ approved, ...more }, isOverruled) => {
  const app = bank(transferring);
  const first = await asked(app);
  const second = await app.reload();
  await decide(first, true);
  await decide(second, approved, more);
  expect([first.getState().overruled, second.getState().overruled]).toEqual([
    [],
    isOverruled ? [lastCall(first).approval!.id] : [],
  ]);
});

test('an approval that the rule held back is not given once the person types', async () => {
  const app = bank([calls(transfer()), 'Very well.']);
  const chat = app.tab({ sendAutomaticallyWhen: () => false });
  await chat.sendMessage('Send');
  await decide(chat, true, { allowSimilar: true });
  await chat.sendMessage('Never mind');
  const part = lastCall(chat);
  expect([part.approval?.approved, getToolCallInfo(part).outcome, app.transfers]).toEqual([false, 'skipped', []]);
});

test('a page without the code for a browser tool cannot spend its approval', async () => {
  const app = bank([calls(call('wipe')), 'Wiped.']);
  const chat = await asked(app);
  await decide(chat, true);
  expect([chat.getState().error?.message, statesOf(chat)]).toEqual([
    expect.stringContaining('"wipe"'),
    ['approval-requested'],
  ]);

  const able = await app.reload({ tools: { wipe: { execute: () => 'wiped' } } });
  await decide(able, true);
  expect(textsOf(able)[1]).toBe('Wiped.');
});

test('a call in an earlier message can be answered', async () => {
  const app = bank(transferring);
  const onToolResult = vi.fn();
  const chat = app.tab({ onToolResult });
  await chat.sendMessage('Send');
  await app.handler.threads.post({ user: 'owner', threadId: 't1', text: 'By the way.' });
  await chat.resumeStream();

  void chat.addToolApprovalResponse({ id: lastCall(chat).approval!.id, approved: true });
  expect(statesOf(chat)).toEqual(['approval-responded']);
  await atRest(chat);
  expect([app.transfers, callsOf(chat)[0]!.output, onToolResult.mock.calls.length]).toEqual([[250], { sent: 250 }, 1]);
  expect(chat.getState().messages).toEqual((await app.reload()).getState().messages);
});

test('cancelCall withdraws a request from its approvers, and Retry repeats it', async () => {
  const app = bank(transferring, {
    toolApproval: () => ({ type: 'user-approval', approvers: { roles: ['manager'] } }),
  });
  const chat = await asked(app);
  expect(chat.getState().status).toBe('ready');
  app.proxy = offline;
  await chat.cancelCall(lastCall(chat).toolCallId);
  app.proxy = undefined;
  await chat.retry();
  expect([getToolCallInfo(callsOf(chat)[0]!).outcome, chat.getState().status]).toEqual(['withdrawn', 'ready']);
});

test('an edit that failed to send is still an edit when it is taken back', async () => {
  const app = bank(echo);
  const chat = app.tab();
  await chat.sendMessage('One');
  const messageId = chat.getState().messages[0]!.id;
  app.proxy = offline;
  await chat.sendMessage({ text: 'Uno', messageId });
  app.proxy = undefined;

  const { replaces } = chat.withdraw(chat.getState().unsentId!)!;
  expect([replaces, textsOf(chat), chat.getState().status]).toEqual([messageId, ['One', 'Re: One'], 'ready']);
  await chat.sendMessage({ text: 'Eins', messageId: replaces });
  expect(textsOf(chat)).toEqual(['Eins', 'Re: Eins']);
});

test('a message that JSON cannot hold fails with that cause, and gives way to the next', async () => {
  const chat = bank(echo).tab();
  await chat.sendMessage({ text: 'Big', metadata: { count: 1n } });
  expect(chat.getState().error).toMatchObject({ code: 'bad_request', message: expect.stringContaining('BigInt') });
  await chat.sendMessage('Small');
  expect(textsOf(chat)).toEqual(['Small', 'Re: Small']);
});

test('continueReply carries on a reply that reached its length, in the same message', async () => {
  const chat = bank([{ text: 'Once upon', finishReason: 'length' }, ' a time.']).tab();
  await chat.sendMessage('A story');
  expect(chat.getState().messages[1]!.info?.end).toBe('length');
  await chat.continueReply();
  expect([textsOf(chat), chat.getState().messages[1]!.info?.end]).toEqual([
    ['A story', 'Once upon a time.'],
    undefined,
  ]);
});

async function longThread(app: Bank): Promise<Chat> {
  const messages = Array.from({ length: 120 }, (_, index) => ({
    ...userMessage(`Text ${index}`, `m${index}`),
    role: index % 2 ? 'assistant' : 'user',
  }));
  await importThread(app.store, { user: 'owner', id: 't1', messages: messages as never });
  return app.reload();
}

test('older messages that fail to load say so apart from the error, and load on the next try', async () => {
  const app = bank(echo);
  const chat = await longThread(app);
  app.proxy = offline;
  await chat.loadOlder();
  expect(chat.getState()).toMatchObject({ status: 'ready', olderError: { code: 'network' } });
  app.proxy = undefined;
  await chat.loadOlder();
  expect([chat.getState().olderError, chat.getState().messages.length]).toEqual([undefined, 100]);
});

test('a switch to a long version keeps the chosen message, and all above it, in every snapshot', async () => {
  const chat = await longThread(bank(echo));
  while (chat.getState().hasOlder) await chat.loadOlder();
  await chat.sendMessage({ text: 'Edited', messageId: 'm4' });
  const firsts = new Set<unknown>([chat.getState().messages[0]]);
  chat.subscribe(() => firsts.add(chat.getState().messages[0]));
  await chat.switchBranch('m4');
  expect([chat.getState().messages.length, firsts.size, chat.getState().hasOlder]).toEqual([120, 1, false]);
});

test('a reply whose server is replaced ends whole, with no error and one onFinish', async () => {
  const words = 'word '.repeat(40).trim();
  const app = bank([], { model: scriptedModel(() => words, { delayMs: 10 }) });
  const [onError, onFinish, cut] = [vi.fn(), vi.fn(), gate()];
  app.proxy = async (request, next) => trickle(await next(request), undefined, cut.opened);
  const chat = app.tab({ onError, onFinish });
  const sent = chat.sendMessage('Go');
  await expect.poll(() => textsOf(chat)[1]).toContain('word');

  let refusals = 2;
  const successor = createChatHandler(app.options);
  app.proxy = async (request) => (refusals-- > 0 ? new Response(null, { status: 503 }) : successor(request));
  cut.open();
  await app.handler.close({ timeoutMs: 0 });
  await sent;
  expect([textsOf(chat)[1], onError.mock.calls, onFinish.mock.calls.length]).toEqual([words, [], 1]);
});

test('one Retry is enough for a reply that failed while it could not be followed', async () => {
  const app = bank([{ text: 'Half a', error: new Error('Down') }, 'A whole answer.']);
  app.proxy = async (request, next) =>
    request.url.endsWith('/stream') ? new Response(null, { status: 401 }) : cutAfter(await next(request), 2);
  const chat = createChat({ transport: app.transport });
  await chat.sendMessage('Go');
  expect(chat.getState().error?.code).toBe('unauthorized');
  await expect.poll(() => app.errors).toHaveLength(1);

  app.proxy = undefined;
  await chat.retry();
  expect([textsOf(chat), chat.getState().status]).toEqual([['Go', 'A whole answer.'], 'ready']);
});
