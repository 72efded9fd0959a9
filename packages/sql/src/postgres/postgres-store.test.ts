import { postgresStore } from 'toolchat/sql';
import { describe, expect, test, vi } from 'vitest';
import { emptySchema, openPool, postgresUrl } from '../test-support/databases.js';
import {
  approval,
  chain,
  create,
  events,
  EVERYTHING,
  expectStored,
  fullContent,
  key,
  otherOwner,
  thread,
  update,
} from '../test-support/threads.js';
import { connectionsOf, fakeTimers, twoStores } from '../test-support/two-stores.js';

describe.skipIf(!postgresUrl)('what a call costs', () => {
  test('is one round trip for a read or a save, whatever it holds', async () => {
    const { far, proxy } = await twoStores();
    const first = await create(far, thread(key, { headId: 'a' }));
    const before = proxy.roundTrips();
    await update(far, first, { ...fullContent('a'), dropEvents: 'all', approvals: [approval()], sentFiles: ['f'] });
    expect(proxy.roundTrips() - before).toBe(1);
    await far.readThread(key, { ...EVERYTHING, branch: {}, messageIds: ['a'] });
    expect(proxy.roundTrips() - before).toBe(2);
  });

  test.for(['analyzed', 'new'])('does not grow with the thread or the requests, in %s tables', async (state) => {
    const pool = openPool(await emptySchema(), { max: 1 });
    const store = postgresStore(pool);
    const ids = Array.from({ length: 10_000 }, (_item, index) => `m${index}`);
    const approvals = ids.slice(0, 3_000).map((_id, createdAt) => approval({ createdAt, approvers: ['manager'] }));
    const saved = await create(store, thread(key, { headId: ids.at(-1) }), { messages: chain(ids), approvals });
    if (state === 'analyzed') {
      await pool.query('analyze toolchat_message, toolchat_part, toolchat_approval, toolchat_listing');
    }

    // The pool's one client stays in this transaction, whose counts Postgres keeps apart.
    await pool.query('begin');
    const rowsRead = async (): Promise<number> => {
      const { rows } = await pool.query(`
        select sum(pg_stat_get_xact_tuples_returned(oid)) as count from pg_class
        where relnamespace = current_schema()::regnamespace`);
      return Number(rows[0].count);
    };
    const calls = {
      read: () => store.readThread(key, { branch: { limit: 20 }, messageIds: ['m7'], changedAfter: 1, records: true }),
      save: () =>
        update(store, saved, {
          messages: [{ ...chain(ids).at(-1)!, dropPartsFrom: 0 }],
          approvals: [{ ...approvals[0]!, status: 'denied' }],
        }),
      page: () => store.listApprovals({ approvers: ['manager'], after: approvals[1_500], limit: 20 }),
      'empty page': () => store.listApprovals({ approvers: ['manager'], toolName: 'other', limit: 20 }),
      request: () => store.listApprovals({ id: approvals[9]!.id, limit: 1 }),
    };
    for (const [name, call] of Object.entries(calls)) {
      const before = await rowsRead();
      await call();
      expect((await rowsRead()) - before, name).toBeLessThan(200);
    }
    await pool.query('rollback');
  });
});

describe.skipIf(!postgresUrl)('one user', () => {
  test("whose thread is locked holds up nobody else's save, even in the same commit", async () => {
    const url = await emptySchema();
    const store = postgresStore(openPool(url, { max: 1 }));
    const [locked, free] = [await create(store, thread(key)), await create(store, thread(otherOwner(key)))];
    const rival = openPool(url, { max: 1 });
    await rival.query(`begin; select from toolchat_thread where owner = '${key.owner}' for update`);

    const [waiting, saving] = [update(store, locked), update(store, free)];
    await update(store, await saving);
    await expectStored(store, key, locked);
    await rival.query('commit');
    await expectStored(store, key, await waiting);
  });

  test('whose tools hold the whole pool holds up no read or save', async () => {
    const url = new URL(await emptySchema());
    const schema = url.searchParams.get('application_name');
    url.searchParams.delete('options');
    const pool = openPool(url.href, { max: 2 });
    pool.on('connect', (client) => void client.query(`set search_path = ${schema}`));
    const store = postgresStore(pool);
    const saved = await create(store, thread(key));

    const held = [await pool.connect(), await pool.connect()];
    await expectStored(store, key, await update(store, saved));
    for (const client of held) client.release();
    await pool.end();
    await expect.poll(() => connectionsOf(url.href)).toBe(0);
  });
});

describe.skipIf(!postgresUrl)('a database that goes away', () => {
  const unavailable = (text: string) => ({ code: 'store_unavailable', message: expect.stringContaining(text) });

  test('gets its tables once it is back', async () => {
    const { far, proxy } = await twoStores();
    proxy.cut();
    await expect(far.readThread(key, {})).rejects.toMatchObject(unavailable('Could not connect to Postgres'));
    proxy.restore();
    await expectStored(far, key, await create(far, thread(key)));
  });

  test('does not crash the process through an idle client', async () => {
    const { far, farPool, proxy } = await twoStores();
    const saved = await create(far, thread(key));
    proxy.cut();
    await expect.poll(() => farPool.totalCount).toBe(0);
    await expect(update(far, saved)).rejects.toMatchObject(unavailable('Could not connect to Postgres'));
    proxy.restore();
    await expectStored(far, key, await update(far, saved));
  });

  test('never makes an applied save look like a lost race', async () => {
    const { far, proxy } = await twoStores();
    await far.readThread(key, {});
    const threads = [thread(key), thread({ ...key, id: 'other' })];

    proxy.loseCommitAnswer();
    const results = await Promise.allSettled(threads.map((each) => create(far, each, { events: [events(1)] })));
    expect(results).toMatchObject(Array(2).fill({ reason: unavailable('may have been applied') }));
    for (const each of threads) await expectStored(far, each, each, { events: [events(1)] });
  });

  test('does not hold up later calls by falling silent', async () => {
    const { far, proxy } = await twoStores();
    const saved = await create(far, thread(key));
    proxy.silence();
    fakeTimers('setTimeout', 'clearTimeout');
    const reading = expect(far.readThread(key, {})).rejects.toMatchObject(unavailable('no answer in 30 s'));
    await vi.advanceTimersByTimeAsync(30_000);
    vi.useRealTimers();
    await reading;
    await expectStored(far, key, await update(far, saved));
  });
});

describe.skipIf(!postgresUrl)("the app's own settings", () => {
  test('do not turn a lost race into an error', async () => {
    const url = await emptySchema();
    const pool = openPool(url, { max: 1 });
    await pool.query(`set default_transaction_isolation = 'serializable'`);
    const store = postgresStore(pool);
    const saved = await create(store, thread(key));

    const rival = openPool(url, { max: 1 });
    await rival.query(`begin; update toolchat_thread set version = 'rival'`);
    const saving = store.saveThread({ thread: thread(key), previousVersion: saved.version, notify: true });
    await expect.poll(() => connectionsOf(url, `query like 'with saves%'`)).toBe(1);
    await rival.query('commit');
    expect(await saving).toBe(false);
  });

  test('make a lock that is not released in time an outage', async () => {
    const url = await emptySchema();
    const pool = openPool(url, { max: 1 });
    const store = postgresStore(pool);
    const saved = await create(store, thread(key));
    await pool.query(`set lock_timeout = '10ms'`);
    const rival = openPool(url, { max: 1 });
    await rival.query('begin; lock table toolchat_thread');
    await expect(update(store, saved)).rejects.toMatchObject({ code: 'store_unavailable' });
    await rival.query('commit');
  });

  test('neither weaken a commit nor are changed', async () => {
    const pool = openPool(await emptySchema(), { max: 1 });
    const store = postgresStore(pool);
    await store.readThread(key, {});
    // A deferred trigger runs as the transaction commits.
    await pool.query(`
      create table seen (synchronous text);
      create function note() returns trigger language plpgsql as
        $$ begin insert into seen values (current_setting('synchronous_commit')); return null; end $$;
      create constraint trigger note after insert or delete on toolchat_thread
        initially deferred for each row execute function note();
      set synchronous_commit = off`);
    await create(store, thread(key));
    await store.deleteThread(key);

    const { rows } = await pool.query(`select synchronous, current_setting('synchronous_commit') from seen`);
    expect(rows).toEqual(Array(2).fill({ synchronous: 'on', current_setting: 'off' }));
  });
});
