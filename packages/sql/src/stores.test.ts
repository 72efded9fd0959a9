import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { memoryStore, type ThreadChange } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { nextMessage, startChild } from './test-support/child.js';
import { databases } from './test-support/databases.js';
import { create, events, expectStored, key, message, thread, update } from './test-support/threads.js';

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
    for (const id of ids) expect(await store.getThread({ owner: 'owner', id })).toMatchObject({ state: '80' });
  });

  it('refuses a newer format, and changes nothing', async () => {
    const location = await database.create();
    const first = database.connect(location);
    const saved = await create(first.store, thread(key));
    await first.query('insert into toolchat_format values (99)');

    const { store } = database.connect(location);
    const refusal = { code: 'store_too_new', message: expect.stringMatching(/format 99.*Upgrade toolchat/) };
    await expect(store.getThread(key)).rejects.toMatchObject(refusal);
    await expect(update(store, saved)).rejects.toMatchObject(refusal);
    await expectStored(first.store, key, saved);
  });

  it('leaves nothing of a failed migration, and tries again', async () => {
    const { store, query } = await connect();
    await query('create table toolchat_files (name text)');
    await expect(store.getThread(key)).rejects.toThrow(/toolchat_files.* already exists/);
    await query('drop table toolchat_files');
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
    const step = fc.record({
      id: fc.constantFrom(...ids),
      isStale: fc.boolean(),
      clearEvents: fc.boolean(),
      title: fc.constantFrom('One', 'Two'),
      messageIds: fc.array(fc.constantFrom('x', 'y', 'z'), { maxLength: 3 }),
    });
    let owners = 0;

    const agrees = fc.asyncProperty(fc.array(fc.array(step, { maxLength: 8 }), { maxLength: 3 }), async (batches) => {
      const owner = `owner-${owners++}`;
      const model = memoryStore();
      let position = 0;
      for (const batch of batches) {
        const changes: ThreadChange[] = [];
        const expected: boolean[] = [];
        for (const { id, isStale, clearEvents, title, messageIds } of batch) {
          position += 1;
          changes.push({
            thread: thread({ owner, id }, { title }),
            previousVersion: isStale ? undefined : (await model.getThread({ owner, id }))?.version,
            messages: messageIds.map((messageId) => message(messageId, null, `${position}`)),
            clearEvents,
            events: [events(position)],
          });
          expected.push(await model.saveThread(changes.at(-1)!));
        }
        expect(await Promise.all(changes.map((change) => store.saveThread(change)))).toEqual(expected);
      }
      for (const each of ids.map((id) => ({ owner, id }))) {
        const content = { messages: await model.getMessages(each), events: await model.getEvents(each, 0) };
        await expectStored(store, each, await model.getThread(each), content);
      }
    });
    await fc.assert(agrees, { seed: 1, numRuns: 60 });
  });

  it('forgets a token only when it is long expired', async () => {
    const { store, query } = await connect();
    await store.claimToken('long expired', Date.now() - 2 * 60 * 60 * 1000);
    await store.claimToken('just expired', Date.now() - 1000.5);
    await store.claimToken('never expires'.repeat(1000), Infinity);

    expect(await query('select * from toolchat_tokens')).toHaveLength(2);
    expect(await store.claimToken('just expired', Date.now())).toBe(false);
  });

  it('takes a key of 2,500 bytes, and a title of any length', async () => {
    const { store } = await connect();
    // Random, because Postgres compresses an index entry before it checks the size.
    const noise = (length: number): string => randomBytes(length).toString('base64url').slice(0, length);
    const longKey = { owner: noise(2_372), id: noise(128) };
    await expectStored(store, longKey, await create(store, thread(longKey, { title: noise(100_000) })));
  });

  it('leaves no rows behind a deleted thread', async () => {
    const { store, query } = await connect();
    await create(store, thread(key), { messages: [message('a')], events: [events(1)] });
    await store.deleteThread(key);
    for (const table of ['threads', 'messages', 'events']) {
      expect(await query(`select * from toolchat_${table}`)).toEqual([]);
    }
  });
});
