import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { getToolCallInfo } from 'toolchat';
import { createChatHandler, memoryStore, type ChatStore } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { afterEach, expect, test, vi } from 'vitest';
import {
  bank,
  calls,
  eventsOf,
  gate,
  lastCall,
  messageBody,
  textsOf,
  transfer,
  trickle,
  userMessage,
} from '../../../core/src/test-support/bank.js';

afterEach(() => void vi.useRealTimers());

interface UnreliableStore extends ChatStore {
  beforeSave?: () => Promise<unknown>;
  afterSave?: () => void;
}

/** A store whose saves fail, or hang, while it is told to. */
function unreliable(store: ChatStore): UnreliableStore {
  const wrapped: UnreliableStore = {
    ...store,
    async saveThread(change) {
      await wrapped.beforeSave?.();
      const isSaved = await store.saveThread(change);
      wrapped.afterSave?.();
      return isSaved;
    },
  };
  return wrapped;
}

test('a response is never buffered, and a silent run sends heartbeats', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const finish = gate<string>();
  const response = await bank(() => finish.opened).http('POST', '', messageBody('Hi'));
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  });
  await vi.advanceTimersByTimeAsync(15_000);
  finish.open('Done.');
  expect(await response.text()).toMatch(/\n:\n\n[^]*"finish"[^]*\[DONE\]\n\n$/);
});

test.each(['leaves', 'never reads'])('a run outlives a reader that %s, inside waitUntil', async (how) => {
  const work: Array<Promise<unknown>> = [];
  const app = bank([calls(transfer(5)), 'Done.'], { waitUntil: (promise) => work.push(promise) });
  const response = await app.http('POST', '', messageBody('Send'));
  if (how === 'leaves') await response.body!.cancel();
  await Promise.all(work);
  expect([app.transfers, textsOf(await app.reload())]).toEqual([[5], ['Send', 'Done.']]);
  expect((await app.http('GET', '/t1/stream')).status).toBe(204);
});

test('numbered events never change, from this process or another, during the run or after', async () => {
  const app = bank([], { model: scriptedModel([calls(transfer(5)), 'word '.repeat(60)], { delayMs: 3 }) });
  const other = createChatHandler(app.options);
  const resume = (id?: string) =>
    other(new Request('http://localhost/api/chat/t1/stream', { headers: id ? { 'last-event-id': id } : {} }));
  const finish = gate();
  app.duringTransfer = () => finish.opened;
  const response = await app.http('POST', '', messageBody('Go'));
  let heard = '';
  const relayed = eventsOf(trickle(await resume(), (event) => (heard += event)));
  await expect.poll(() => heard).toContain('tool-input-available');
  finish.open();

  const events = await eventsOf(response);
  expect((await relayed).slice(1)).toEqual(events.slice(1));
  for (const [index, { id }] of events.slice(0, -1).entries()) {
    expect(await eventsOf(await resume(id))).toEqual(events.slice(index + 1));
  }
  expect((await resume(events.at(-1)!.id)).status).toBe(204);
});

test('a claim is stored before its tool runs, and a result before it is seen', async () => {
  const store = unreliable(memoryStore());
  const app = bank([calls(transfer(5)), 'Done.'], { store });
  const chat = app.tab();
  const seenWhileSaving: unknown[] = [];
  store.beforeSave = async () => {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const stored = await store.readThread({ owner: 'owner', id: 't1' }, { eventsAfter: 0, records: true });
    const events = JSON.stringify(stored?.events ?? []);
    const isClaimed =
      JSON.stringify(stored?.openCalls ?? []).includes('claim') || events.includes('tool-output-available');
    if (app.transfers.length > 0 && !isClaimed) seenWhileSaving.push('ran unclaimed');
    if (lastCall(chat)?.output && !events.includes('tool-output-available')) seenWhileSaving.push('seen unsaved');
  };
  await chat.sendMessage('Send');
  expect([seenWhileSaving, app.transfers]).toEqual([[], [5]]);
});

test('a save that was committed but reported as failed is not made twice', async () => {
  const memory = memoryStore();
  const positions: number[] = [];
  const store = unreliable({
    ...memory,
    async saveThread(change) {
      const isSaved = await memory.saveThread(change);
      if (isSaved) positions.push(...(change.events ?? []).map(({ position }) => position));
      return isSaved;
    },
  });
  const app = bank([calls(transfer(5)), 'Done.'], { store });
  // Enough for the start of the run, and for the saves before its tool.
  let answersToLose = 4;
  store.afterSave = () => {
    if (answersToLose-- > 0) throw new Error('The connection broke.');
  };
  const chat = app.tab();
  await chat.sendMessage('Send');
  expect([app.transfers, textsOf(chat), textsOf(await app.reload())]).toEqual([
    [5],
    ['Send', 'Done.'],
    ['Send', 'Done.'],
  ]);
  expect(new Set(positions).size).toBe(positions.length);
});

test('a store that goes away mid-run gives a clear error, and has the result when it is back', async () => {
  const store = unreliable(memoryStore());
  const app = bank([calls(transfer(5)), 'Done.', 'Next.'], { store, leaseMs: 100 });
  app.duringTransfer = async () => (store.beforeSave = () => Promise.reject(new Error('The disk is full.')));
  const chat = app.tab();
  await chat.sendMessage('Send');
  expect(chat.getState().error?.message).toMatch(/could not be saved/);
  expect(String(app.errors[0])).toMatch(/disk is full/);

  store.beforeSave = undefined;
  await expect.poll(async () => (await chat.resumeStream(), lastCall(chat).output)).toEqual({ sent: 5 });
  await chat.sendMessage('Well?');
  expect([app.transfers, chat.getState().status]).toEqual([[5], 'ready']);
});

test('a frozen process loses its run to another, and can only add the late result when it wakes', async () => {
  const shared = memoryStore();
  const frozen = unreliable(shared);
  const thaw = gate();
  const slow = bank([calls(transfer(5)), calls(transfer(6))], { store: frozen, leaseMs: 100 });
  slow.duringTransfer = async () => (frozen.beforeSave = () => thaw.opened);
  await slow.http('POST', '', messageBody('Send'));
  await expect.poll(() => slow.transfers).toEqual([5]);

  const chat = await bank(['Checking.', 'Next.'], { store: shared }).reload();
  expect([chat.getState().error, getToolCallInfo(lastCall(chat)).outcome]).toEqual([undefined, 'unknown']);
  await chat.sendMessage('Well?');
  thaw.open();
  await expect.poll(async () => (await chat.resumeStream(), lastCall(chat).output)).toEqual({ sent: 5 });
  expect([slow.transfers, textsOf(chat)]).toEqual([[5], ['Send', 'Checking.', 'Well?', 'Next.']]);
});

test('deleting a thread stops its run, which does not bring it back', async () => {
  const work: Array<Promise<unknown>> = [];
  const model = scriptedModel(['word '.repeat(100_000)], { delayMs: 2 });
  const app = bank([], { model, waitUntil: (promise) => work.push(promise) });
  const chat = app.tab();
  const sent = chat.sendMessage('Go');
  await expect.poll(() => textsOf(chat)[1]).toBeTruthy();
  await app.http('DELETE', '/t1');
  await Promise.all([sent, ...work]);
  expect([(await app.http('GET', '/t1')).status, textsOf(chat), app.errors]).toEqual([404, [], []]);
});

test("a run that loses its thread ends in an error for the AI SDK's client, which takes a bare end for success", async () => {
  const app = bank([], { model: scriptedModel(['word '.repeat(100_000)], { delayMs: 2 }) });
  const response = await app.http('POST', '', messageBody('Go'));
  await app.http('DELETE', '/t1');
  expect((await eventsOf(response)).at(-1)!.chunk.type).toBe('error');
});

test('a regenerate that arrives during a reply is refused as busy, and the reply goes on', async () => {
  const finish = gate<string>();
  const app = bank(() => finish.opened);
  await app.http('POST', '', messageBody('One'));
  const command = { type: 'regenerate', id: 'again' };
  const refused = await app.http('POST', '', { id: 't1', command });
  finish.open('Done.');
  expect([refused.status, await refused.json()]).toEqual([409, expect.objectContaining({ code: 'busy' })]);
  expect(textsOf(await app.reload())).toEqual(['One', 'Done.']);
});

test('a result shares its commit with whatever follows it at once, and is stored by itself otherwise', async () => {
  const store = unreliable(memoryStore());
  let commits = 0;
  store.afterSave = () => commits++;
  const lastWords = gate<string>();
  const lookUp = { toolCalls: [{ toolName: 'lookUp' }] };
  const handler = createChatHandler({
    store,
    user: () => 'user',
    tools: { lookUp: { inputSchema: { type: 'object' }, execute: () => 'found' } },
    model: scriptedModel(({ callIndex }) => (callIndex < 3 ? lookUp : lastWords.opened)),
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const body = JSON.stringify({ id: 'thread', messages: [userMessage('Go')] });
  const headers = { 'content-type': 'application/json' };
  const response = await handler(new Request('http://localhost/api/chat', { method: 'POST', headers, body }));
  const storedResults = async (): Promise<number> =>
    JSON.stringify(await store.readThread({ owner: 'user', id: 'thread' }, { eventsAfter: 0 })).split('found').length -
    1;

  // The start, and three claims, two of which take the result before them along.
  while (commits < 4) await setImmediate();
  await setImmediate();
  expect([commits, await storedResults()]).toEqual([4, 2]);
  await vi.advanceTimersByTimeAsync(1);
  expect([commits, await storedResults()]).toEqual([5, 3]);
  lastWords.open('Done.');
  expect(await response.text()).toContain('"finish"');
});

test('a slow store gets no empty commits', async () => {
  const memory = memoryStore();
  const eventCounts: unknown[] = [];
  const store: ChatStore = {
    ...memory,
    async saveThread(change) {
      eventCounts.push((change.events?.length ?? 0) + (change.messages?.length ?? 0));
      await sleep(10);
      return memory.saveThread(change);
    },
  };
  const weather = calls({ toolName: 'weather', input: { city: 'Oslo' } });
  const app = bank(({ callIndex }) => sleep(40, callIndex < 3 ? weather : 'Done.'), { store });
  await (await app.http('POST', '', messageBody('Go'))).text();
  expect(eventCounts.length).toBeGreaterThan(4);
  expect(eventCounts).not.toContain(0);
});
