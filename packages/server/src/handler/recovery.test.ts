import { getToolCallInfo } from 'toolchat';
import {
  createChatHandler,
  memoryStore,
  type ChatHandlerOptions,
  type ChatStore,
  type ThreadChange,
} from 'toolchat/server';
import { scriptedModel, type Script } from 'toolchat/testing';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bank, call, calls, gate, resultsSeen, transfer } from '../../../core/src/test-support/bank.js';
import { approveLast, command, ended, pageOf, request, say, storedCalls, untilTexts } from './test-support/commands.js';

const never = new Promise<never>(() => {});
const LEASE_MS = 60_000;
const NO_TIMER = { leaseMs: LEASE_MS, sweepMs: false } as const;

// The clock stands still, so a lease lapses only when a test says so.
beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

/** A process that dies at the first save that holds `fatalText`. `lapsed` waits for that, and lets its lease pass. */
function doomed(store: ChatStore, script: Script, fatalText: string, options: Partial<ChatHandlerOptions> = {}) {
  const death = gate();
  let isDead = false;
  function saveThread(change: ThreadChange): Promise<boolean> {
    isDead ||= JSON.stringify(change).includes(fatalText);
    if (!isDead) return store.saveThread(change);
    death.open();
    return never;
  }
  const lapsed = () => death.opened.then(() => void vi.setSystemTime(Date.now() + LEASE_MS + 1));
  return { ...bank(script, { ...NO_TIMER, ...options, store: { ...store, saveThread } }), lapsed };
}

/** A store in which the reply to "Go" has lost its process. */
async function afterCrash(): Promise<ChatStore> {
  const store = memoryStore();
  const dying = doomed(store, ['Lost'], 'Lost');
  await say(dying.handler, 'Go');
  await dying.lapsed();
  return store;
}

/** The same, between the approval of a call and its claim. */
async function afterApproval(): Promise<{ store: ChatStore; transfers: number[] }> {
  const store = memoryStore();
  const dying = doomed(store, [calls(transfer())], 'claim');
  await ended(say(dying.handler, 'Send'));
  await approveLast(dying.handler);
  await dying.lapsed();
  return { store, transfers: dying.transfers };
}

test('after a crash, a sweep goes on from the finished steps with the turn as it began, and reports it', async () => {
  const store = memoryStore();
  const resultSaved = gate();
  const script: Script = ({ callIndex }) =>
    callIndex === 0 ? calls(transfer(5)) : resultSaved.opened.then(() => 'A reply that is lost');
  const dying = doomed(store, script, 'that is lost', { user: () => ({ id: 'owner', org: 'acme' }) });
  await say(dying.handler, 'Go', { plan: 'pro' });
  await expect.poll(async () => (await storedCalls(dying.handler))[0]?.state).toBe('output-available');
  resultSaved.open();
  await dying.lapsed();

  const told: unknown[] = [];
  const next = bank(['Whole.'], {
    ...NO_TIMER,
    store,
    instructions: ({ session, body }) => void told.push(session, body),
  });
  await next.handler.sweep();
  await expect.poll(() => next.model.calls.length).toBe(1);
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
  const next = bank(['Whole.'], { sweepMs: 10, store: await afterCrash() });
  await expect.poll(() => next.model.calls.length).toBe(1);
  await next.handler.close();
});

test('a long clean-up keeps no lapsed run waiting', async () => {
  const store = memoryStore();
  const indexing = gate();
  const indexed = gate<boolean>();
  const indexText = (): Promise<boolean> => (indexing.open(), indexed.opened);
  const next = bank(['Whole.'], { sweepMs: 10, store: { ...store, indexText } });
  await indexing.opened;

  const dying = doomed(store, ['Lost'], 'Lost');
  await say(dying.handler, 'Go');
  await dying.lapsed();
  await expect.poll(() => next.model.calls.length).toBe(1);
  indexed.open(false);
  await next.handler.close();
});

test('a decision outlives a process that dies before the claim, and the call then runs once', async () => {
  const { store, transfers } = await afterApproval();
  const next = bank(['Done.'], { ...NO_TIMER, store });
  await untilTexts(next.handler, ['Send', 'Done.']);
  expect([transfers, next.transfers]).toEqual([[], [250]]);
  expect(getToolCallInfo((await storedCalls(next.handler))[0]!).decision?.by).toBe('owner');
});

test('a Stop for a run whose process has died starts nothing', async () => {
  const { store } = await afterApproval();
  const next = bank(['Done.'], { ...NO_TIMER, store });
  await request(next.handler, 'POST', '/t1/stop', {});
  await untilTexts(next.handler, ['Send', '']);
  expect([next.transfers, (await pageOf(next.handler)).messages[1]!.info?.end]).toEqual([[], 'stopped']);
});

test('a reply that kills its process is taken up twice, and then waits for Retry', async () => {
  const store = await afterCrash();
  for (let recoveries = 0; recoveries < 2; recoveries++) {
    const dying = doomed(store, ['Fatal'], 'Fatal');
    await dying.handler.sweep();
    await dying.lapsed();
  }

  const last = bank(['Fine.'], { ...NO_TIMER, store });
  await expect.poll(async () => (await pageOf(last.handler)).run?.error?.message).toMatch(/interrupted/);
  expect([last.model.calls.length, (await pageOf(last.handler)).messages[1]!.info?.end]).toEqual([0, 'failed']);
  await ended(command(last.handler, { type: 'regenerate' }));
  await untilTexts(last.handler, ['Go', 'Fine.']);
});

test('a run whose options read the request waits for Retry after a crash, and the app is told why', async () => {
  const store = await afterCrash();
  const next = bank(['Fine.'], { ...NO_TIMER, store, instructions: (context) => context.request.method });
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
