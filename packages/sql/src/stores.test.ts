import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { importThread, memoryStore, type ThreadChange } from 'toolchat/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { localBank, newLedger } from './test-support/bank-servers.js';
import { nextMessage, startChild } from './test-support/child.js';
import { databases } from './test-support/databases.js';
import { listen, noticeOf } from './test-support/notices.js';
import {
  approval,
  call,
  create,
  events,
  EVERYTHING,
  expectStored,
  file,
  fullContent,
  key,
  message,
  part,
  ROOMY,
  thread,
  update,
} from './test-support/threads.js';

describe.for(databases)('$name', (database) => {
  const it = test.skipIf(database.isMissing);
  const connect = async () => database.connect(await database.create());

  it('serves processes that start at once on an empty database, and lets them exit', async () => {
    const location = await database.create();
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const orders = [ids, ids.toReversed(), ids, ids.toReversed()];
    const children = orders.map((order) => startChild('counter-process.ts', location, '20', ...order));
    await Promise.all(children.map(nextMessage));
    for (const child of children) child.send('go');

    const exits = await Promise.all(children.map((child) => once(child, 'exit')));
    expect(exits.map(([code]) => code)).toEqual([0, 0, 0, 0]);
    const { store } = database.connect(location);
    for (const id of ids) {
      expect(await store.readThread({ owner: 'owner', id }, {})).toMatchObject({ thread: { state: '80' } });
    }
  });

  it('refuses a newer format, and changes nothing', async () => {
    const location = await database.create();
    const first = database.connect(location);
    const saved = await create(first.store, thread(key));
    await first.query('insert into toolchat_format values (99)');

    const { store } = database.connect(location);
    const refusal = { code: 'store_too_new', message: expect.stringMatching(/format 99.*Upgrade toolchat/) };
    await expect(store.readThread(key, {})).rejects.toMatchObject(refusal);
    await expect(update(store, saved)).rejects.toMatchObject(refusal);
    await expectStored(first.store, key, saved);
  });

  it('leaves nothing of a failed migration, and tries again', async () => {
    const { store, query } = await connect();
    await query('create table toolchat_file (name text)');
    await expect(store.readThread(key, {})).rejects.toThrow(/toolchat_file.* already exists/);
    await query('drop table toolchat_file');
    await expectStored(store, key, await create(store, thread(key)));
  });

  it('undoes a save that the database refuses, and commits those that came with it', async () => {
    const { store } = await connect();
    const keys = Array.from({ length: 9 }, (_item, index) => ({ ...key, id: `t${index}` }));
    const before = await Promise.all(keys.map((each) => create(store, thread(each), { events: [events(1)] })));
    const isRefused = (index: number): boolean => index === 2 || index === 7;

    const messages = [message('a')];
    const results = await Promise.allSettled(
      before.map((each, index) => update(store, each, { messages, events: [events(isRefused(index) ? 1 : 2)] })),
    );

    for (const [index, result] of results.entries()) {
      expect(result.status).toBe(isRefused(index) ? 'rejected' : 'fulfilled');
      if (result.status === 'rejected') await expectStored(store, keys[index]!, before[index], { events: [events(1)] });
      else await expectStored(store, keys[index]!, result.value, { messages, events: [events(1), events(2)] });
    }
  });

  it('applies a batch as the memory store applies its changes one by one', async () => {
    const { store } = await connect();
    const ids = ['a', 'b'];
    const names = fc.array(fc.constantFrom('x', 'y', 'z'), { maxLength: 3 });
    const step = fc.record({
      id: fc.constantFrom(...ids),
      isStale: fc.boolean(),
      title: fc.constantFrom('One', 'Two'),
      messages: fc.array(
        fc.record({
          id: fc.constantFrom('x', 'y'),
          positions: fc.array(fc.nat(3), { maxLength: 3 }),
          dropPartsFrom: fc.option(fc.nat(3), { nil: undefined }),
        }),
        { maxLength: 3 },
      ),
      dropEvents: fc.oneof(fc.constant('all' as const), fc.array(fc.nat(8))),
      calls: names,
      enqueue: names,
      dequeue: names,
      approvals: names,
    });
    let owners = 0;

    const agrees = fc.asyncProperty(fc.array(fc.array(step, { maxLength: 8 }), { maxLength: 3 }), async (batches) => {
      const owner = `owner-${owners++}`;
      const model = memoryStore();
      let position = 0;
      for (const batch of batches) {
        const changes: ThreadChange[] = [];
        const expected: boolean[] = [];
        for (const { id, isStale, title, messages, calls, enqueue, approvals, ...drops } of batch) {
          const json = `${(position += 1)}`;
          const isOpen = position % 2 === 0;
          changes.push({
            thread: thread({ owner, id }, { title }),
            previousVersion: isStale ? undefined : (await model.readThread({ owner, id }, {}))?.thread.version,
            notify: isOpen,
            messages: messages.map(({ positions, ...fields }, index) =>
              message(fields.id, null, { ...fields, parts: positions.map((at) => part(at, `${json} ${index}`)) }),
            ),
            calls: calls.map((name) => call(name, { json, isOpen })),
            enqueue: enqueue.map((name) => ({ id: name, json })),
            approvals: approvals.map((name) =>
              approval({ id: owner + id + name, json, status: isOpen ? 'pending' : 'denied' }),
            ),
            events: [events(position)],
            ...drops,
          });
          expected.push(await model.saveThread(changes.at(-1)!));
        }
        expect(await Promise.all(changes.map((change) => store.saveThread(change)))).toEqual(expected);
      }
      for (const each of ids.map((id) => ({ owner, id }))) {
        expect(await store.readThread(each, EVERYTHING)).toEqual(await model.readThread(each, EVERYTHING));
      }
      const pending = { owner, statuses: ['pending' as const], limit: 9 };
      expect(await store.listApprovals(pending)).toEqual(await model.listApprovals(pending));
    });
    await fc.assert(agrees, { seed: 1, numRuns: 60 });
  });

  it('forgets a token only when it is long expired', async () => {
    const { store, query } = await connect();
    await store.claimToken('long expired', Date.now() - 2 * 60 * 60 * 1000);
    await store.claimToken('just expired', Date.now() - 1000.5);
    await store.claimToken('never expires'.repeat(1000), Infinity);

    expect(await query('select * from toolchat_token')).toHaveLength(2);
    expect(await store.claimToken('just expired', Date.now())).toBe(false);
  });

  it('takes a key of 2,500 bytes, and a title of any length', async () => {
    const { store } = await connect();
    // Random, because Postgres compresses an index entry before it checks the size.
    const noise = (length: number): string => randomBytes(length).toString('base64url').slice(0, length);
    const longKey = { owner: noise(2_372), id: noise(128) };
    await expectStored(store, longKey, await create(store, thread(longKey, { title: noise(100_000) })));
  });

  it('keeps a quota exactly across stores', async () => {
    const location = await database.create();
    const stores = [database.connect(location).store, database.connect(location).store];
    const put = (_item: unknown, index: number) =>
      stores[index % 2]!.putFile(key, file(`f${index}`), { charge: 1, limit: 7 });
    expect((await Promise.all(Array.from({ length: 40 }, put))).filter(Boolean)).toHaveLength(7);
  });

  it("hears another store's saves, deletes and requests, and its own once", async () => {
    const location = await database.create();
    const [near, far] = [database.connect(location).store, database.connect(location).store];
    const [heardNear, heardFar] = await Promise.all([listen(near), listen(far)]);
    const onApproval = vi.fn();
    onTestFinished(far.subscribeToApprovals(onApproval));

    const saved = await create(near, thread(key));
    await update(near, saved, { notify: false, approvals: [approval({ approvers: ['manager'] })] });
    await expect.poll(() => heardFar).toEqual([noticeOf(saved)]);
    await expect.poll(() => onApproval).toHaveBeenCalled();
    await far.deleteThread(key);
    await expect.poll(() => [heardNear, heardFar]).toEqual(Array(2).fill([noticeOf(saved), { id: key.id }]));
  });

  it('has the sweeps of two processes index all new text, and finds it before and after', async () => {
    const location = await database.create();
    const [{ store, query }, other] = [database.connect(location), database.connect(location)];
    const messages = Array.from({ length: 1_200 }, (_item, index) => ({
      id: `m${index}`,
      role: 'user' as const,
      parts: [{ type: 'text' as const, text: `Parcel ${index}x` }],
    }));
    await importThread(store, { user: key.owner, id: key.id, title: 'Post', messages });
    const search = () => store.listThreads({ owner: key.owner, search: '1199x', limit: 9 });
    const unindexed = () => query('select number from toolchat_part where is_indexed = 0');
    expect([await search(), (await unindexed()).length]).toMatchObject([[{ match: { messageId: 'm1199' } }], 1_200]);

    await Promise.all([store, other.store].map((each) => localBank(newLedger(), { store: each }).handler.sweep()));
    expect([await search(), await unindexed()]).toMatchObject([[{ match: { messageId: 'm1199' } }], []]);
  });

  it('drops old notices', async () => {
    const { store, query } = await connect();
    let current = await create(store, thread(key));
    for (let count = 0; count < 5; count++) current = await update(store, current);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    await update(store, current);
    expect(await query('select * from toolchat_notice')).toHaveLength(2);
  });

  it('leaves no rows behind a deleted owner', async () => {
    const { store, query } = await connect();
    const request = approval({ approvers: ['manager'] });
    await store.putFile(key, file('f'), ROOMY);
    await create(store, thread(key), {
      ...fullContent('a'),
      approvals: [request],
      decisions: [{ approvalId: request.id, json: '{}' }],
    });
    await store.deleteOwner(key.owner);
    for (const table of 'thread message part call run queued event approval listing decision file charge quota'.split(
      ' ',
    )) {
      expect(await query(`select * from toolchat_${table}`), table).toEqual([]);
    }
  });
});
