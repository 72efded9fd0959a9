import { generateId } from '#core';
import {
  AWKWARD_TEXTS,
  call,
  create,
  events,
  expectEqual,
  expectStored,
  fullContent,
  otherOwner,
  otherThread,
  read,
  thread,
  update,
  type Checks,
} from './support.js';

const queued = (id: string) => ({ id, json: JSON.stringify(id) });

export const recordChecks: Checks = {
  async 'gives nothing that was not asked for'(store, key) {
    const saved = await create(store, thread(key, { headId: 'a' }), fullContent('a'));
    const nothing = { branch: [], others: [], events: [], openCalls: [], run: undefined, queue: [] };
    expectEqual(await store.readThread(key, {}), { thread: saved, ...nothing }, 'the snapshot');
  },

  async 'returns the events after a position'(store, key) {
    const after = async (eventsAfter: number) => (await read(store, key, { eventsAfter })).events;
    const first = await create(store, thread(key), { events: [events(2), events(9)] });
    await update(store, first, { events: [events(10), events(100)] });
    expectEqual(await after(2), [events(9), events(10), events(100)], 'the events after 2');
    expectEqual(await after(50), [events(100)], 'the events after 50');
    expectEqual(await after(100), [], 'the events after the last');
  },

  async "drops one thread's events before it adds new ones"(store, key) {
    const otherKey = { ...key, id: 'other' };
    const other = await create(store, thread(otherKey), { events: [events(1)] });
    const first = await create(store, thread(key), { events: [events(1), events(2)] });
    const second = await update(store, first, { dropEvents: 'all', events: [events(1, 'new')] });
    await expectStored(store, key, second, { events: [events(1, 'new')] });
    await expectStored(store, key, await update(store, second, { dropEvents: 'all' }));
    await expectStored(store, otherKey, other, { events: [events(1)] });
  },

  async 'drops the events at some positions, whether or not there are any'(store, key) {
    const first = await create(store, thread(key), { events: [events(1), events(2), events(3)] });
    const second = await update(store, first, { dropEvents: [1, 3, 7], events: [events(3, 'new')] });
    await expectStored(store, key, second, { events: [events(2), events(3, 'new')] });
  },

  async 'replaces calls by id, and reads the open ones with the thread'(store, key) {
    const [ended, changed] = [call('z', { isOpen: false }), call('b', { messageId: 'retry', json: '1' })];
    const first = await create(store, thread(key), { calls: [call('z'), call('b'), call('c', { toolName: 'ask' })] });
    const second = await update(store, first, { calls: [call('a'), ended, call('b', { json: '0' }), changed] });
    await create(store, thread(otherThread(key)), { calls: [call('elsewhere')] });
    await expectStored(store, key, second, { calls: [changed, call('c', { toolName: 'ask' }), call('a')] });
    expectEqual(await store.getCalls(key, 'refund'), [ended, changed, call('a')], 'the calls to one tool');
  },

  async 'finds a call by its id alone, in every thread that has it'(store, key) {
    const shared = call(generateId(), { isOpen: false });
    const keys = [key, otherOwner(key)];
    for (const each of keys) await create(store, thread(each), { calls: [shared, call('another')] });
    const found = (await store.findCalls(shared.id)).sort((a, b) => a.key.owner.length - b.key.owner.length);
    expectEqual(
      found,
      keys.map((each) => ({ key: each, call: shared })),
      'the calls',
    );
    for (const each of keys) await store.deleteThread(each);
    expectEqual(await store.findCalls(shared.id), [], 'the calls of deleted threads');
  },

  async 'keeps the latest run until another replaces it'(store, key) {
    const [run, next] = [
      { id: 'one', json: '1' },
      { id: '', json: '2' },
    ];
    const second = await update(store, await create(store, thread(key), { run }));
    await expectStored(store, key, second, { run });
    await expectStored(store, key, await update(store, second, { run: next }), { run: next });
  },

  async 'keeps the queue in order'(store, key) {
    const first = await create(store, thread(key), { enqueue: ['z', 'b', 'y'].map(queued) });
    const second = await update(store, first, { enqueue: [queued('a')], dequeue: ['z', 'y', 'missing'] });
    const third = await update(store, second, { enqueue: [queued('z')] });
    await expectStored(store, key, third, { enqueue: ['b', 'a', 'z'].map(queued) });
  },

  async 'keeps any text in titles and in the ids of records'(store, key) {
    let current = await create(store, thread(key));
    const calls = AWKWARD_TEXTS.map((text) => call(text, { messageId: text, toolName: text }));
    const records = { calls, enqueue: AWKWARD_TEXTS.map(queued) };
    current = await update(store, current, records);
    for (const [index, text] of AWKWARD_TEXTS.entries()) {
      current = await update(store, current, { run: queued(text) }, { title: text, headId: text });
      await expectStored(store, key, current, { ...records, run: queued(text) });
      expectEqual(await store.getCalls(key, text), [calls[index]], 'the calls to one tool');
    }
  },
};
