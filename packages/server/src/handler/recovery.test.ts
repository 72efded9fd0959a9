import { getToolCallInfo } from 'toolchat';
import { createChatHandler, memoryStore, type ChatStore, type ThreadChange } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { expect, test } from 'vitest';
import { bank, call, calls, gate, resultsSeen, transfer } from '../../../core/src/test-support/bank.js';
import { approveLast, command, ended, pageOf, request, say, storedCalls, untilTexts } from './test-support/commands.js';

const never = new Promise<never>(() => {});
const QUICK = { leaseMs: 80, sweepMs: false } as const;

/** The store as a process sees it that dies at the first save for which `isFatal` holds. */
function dyingAt(store: ChatStore, isFatal: (change: ThreadChange) => boolean): ChatStore {
  let isDead = false;
  return {
    ...store,
    saveThread(change) {
      isDead ||= isFatal(change);
      return isDead ? never : store.saveThread(change);
    },
  };
}

const holds = (text: string) => (change: ThreadChange) => JSON.stringify(change).includes(text);

test('after a crash, a sweep goes on from the finished steps with the turn as it began, and reports it', async () => {
  const store = memoryStore();
  const model = scriptedModel([calls(transfer(5)), 'Half of a long reply that is lost'], { delayMs: 10 });
  const death = gate();
  let hasSavedResult = false;
  function isAfterResult(change: ThreadChange): boolean {
    const isFatal = hasSavedResult && holds('Half')(change);
    hasSavedResult ||= holds('output-available')(change);
    if (isFatal) death.open();
    return isFatal;
  }
  const dying = bank([], {
    ...QUICK,
    model,
    store: dyingAt(store, isAfterResult),
    user: () => ({ id: 'owner', org: 'acme' }),
  });
  await say(dying.handler, 'Go', { plan: 'pro' });
  await death.opened;

  const told: unknown[] = [];
  const next = bank(['Whole.'], {
    ...QUICK,
    store,
    instructions: ({ session, body }) => void told.push(session, body),
  });
  await expect.poll(async () => (await next.handler.sweep(), next.model.calls.length)).toBe(1);
  await untilTexts(next.handler, ['Go', 'Whole.']);
  expect([dying.transfers, next.transfers, resultsSeen(next)]).toEqual([
    [5],
    [],
    [expect.stringContaining('"sent":5')],
  ]);
  expect(told).toEqual([{ id: 'owner', org: 'acme' }, { plan: 'pro' }]);
  expect(next.errors).toMatchObject([{ code: 'run_lapsed' }]);
  expect((await pageOf(next.handler)).messages[1]!.info?.end).toBeUndefined();
});

test('the timer sweeps with no request at all', async () => {
  const store = memoryStore();
  await say(bank(['Lost'], { ...QUICK, store: dyingAt(store, holds('Lost')) }).handler, 'Go');
  const next = bank(['Whole.'], { leaseMs: 80, store });
  await expect.poll(() => next.model.calls.length).toBe(1);
  await next.handler.close();
});

test('a decision outlives a process that dies before the claim, and the call then runs once', async () => {
  const store = memoryStore();
  const dying = bank([calls(transfer())], { ...QUICK, store: dyingAt(store, holds('claim')) });
  await ended(say(dying.handler, 'Send'));
  await approveLast(dying.handler);

  const next = bank(['Done.'], { ...QUICK, store });
  await untilTexts(next.handler, ['Send', 'Done.']);
  expect([dying.transfers, next.transfers]).toEqual([[], [250]]);
  expect(getToolCallInfo((await storedCalls(next.handler))[0]!).decision?.by).toBe('owner');
});

test('a Stop for a run whose process has died starts nothing', async () => {
  const store = memoryStore();
  const dying = bank([calls(transfer())], { ...QUICK, store: dyingAt(store, holds('claim')) });
  await ended(say(dying.handler, 'Send'));
  await approveLast(dying.handler);
  await new Promise((resolve) => setTimeout(resolve, 2 * QUICK.leaseMs));

  const next = bank(['Done.'], { ...QUICK, store });
  await request(next.handler, 'POST', '/t1/stop', {});
  await untilTexts(next.handler, ['Send', '']);
  expect([next.transfers, (await pageOf(next.handler)).messages[1]!.info?.end]).toEqual([[], 'stopped']);
});

test('a reply that kills its process is taken up twice, and then waits for Retry', async () => {
  const store = memoryStore();
  const doomed = () => bank(['Fatal'], { ...QUICK, store: dyingAt(store, holds('Fatal')) });
  await say(doomed().handler, 'Go');
  for (const { handler, model } of [doomed(), doomed()]) {
    await expect.poll(async () => (await handler.sweep(), model.calls.length)).toBe(1);
  }

  const last = bank(['Fine.'], { ...QUICK, store });
  await expect.poll(async () => (await pageOf(last.handler)).run?.error?.message).toMatch(/interrupted/);
  expect([last.model.calls.length, (await pageOf(last.handler)).messages[1]!.info?.end]).toEqual([0, 'failed']);
  await ended(command(last.handler, { type: 'regenerate' }));
  await untilTexts(last.handler, ['Go', 'Fine.']);
});

test('a run whose options read the request waits for Retry after a crash, and the app is told why', async () => {
  const store = memoryStore();
  await say(bank(['Lost'], { ...QUICK, store: dyingAt(store, holds('Lost')) }).handler, 'Go');
  const next = bank(['Fine.'], { ...QUICK, store, instructions: (context) => context.request.method });
  await expect
    .poll(async () => (await next.handler.sweep(), next.errors))
    .toContainEqual(expect.objectContaining({ code: 'request_needed' }));
  await untilTexts(next.handler, ['Go', '']);
  await ended(command(next.handler, { type: 'regenerate' }));
  await untilTexts(next.handler, ['Go', 'Fine.']);
});

test('close lets a running tool finish, begins no other, and hands the reply over at once', async () => {
  const app = bank([calls(transfer(5), call('weather', { city: 'Oslo' })), 'Never said'], { maxParallelTools: 1 });
  const finish = gate();
  let signal: AbortSignal | undefined;
  app.duringTransfer = (abortSignal) => ((signal = abortSignal), finish.opened);
  await say(app.handler, 'Go');
  await expect.poll(() => app.transfers).toEqual([5]);

  const closed = app.handler.close();
  expect([await ended(say(app.handler, 'Late')), signal!.aborted]).toEqual([503, false]);
  finish.open();
  await closed;

  const next = bank(['Done.'], { store: app.store });
  await untilTexts(next.handler, ['Go', 'Done.']);
  expect(resultsSeen(next)).toEqual([
    expect.stringContaining('"sent":5'),
    expect.stringContaining('before this call ran'),
  ]);
  expect([app.model.calls.length, app.errors, next.errors]).toEqual([1, [], []]);
});

test('a tool that outlasts close is unknown, and deploys do not use up the recoveries', async () => {
  const app = bank([calls(transfer(5))]);
  app.duringTransfer = () => never;
  await say(app.handler, 'Go');
  await expect.poll(() => app.transfers).toEqual([5]);
  await app.handler.close({ timeoutMs: 10 });
  for (let deploys = 0; deploys < 4; deploys++) {
    const handler = createChatHandler({ ...app.options, model: scriptedModel(() => never) });
    await handler.sweep();
    await handler.close();
  }
  const next = bank(['Checked.'], { store: app.store });
  await untilTexts(next.handler, ['Go', 'Checked.']);
  expect([next.transfers, resultsSeen(next)]).toEqual([[], [expect.stringContaining('Outcome unknown')]]);
});

test('a Stop that names a run also stops the one that has taken its work over', async () => {
  const first = bank(() => never, { sweepMs: false });
  await say(first.handler, 'Go');
  const runId = (await pageOf(first.handler)).run?.id;
  await first.handler.close();

  const thinking = gate();
  const next = bank(() => thinking.opened.then(() => calls(transfer(5))), { store: first.store, sweepMs: false });
  await next.handler.sweep();
  await request(next.handler, 'POST', '/t1/stop', { runId });
  expect((await pageOf(next.handler)).run?.isStopped).toBe(true);
  thinking.open();
  await untilTexts(next.handler, ['Go', '']);
  expect(next.transfers).toEqual([]);
});
