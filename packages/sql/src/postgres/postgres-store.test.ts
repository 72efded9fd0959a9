import type { ChatStore, ThreadKey } from 'toolchat/server';
import { postgresStore } from 'toolchat/sql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { emptySchema, openPool, postgresUrl } from '../test-support/databases.js';
import { postgresProxy } from '../test-support/tcp-proxy.js';
import { create, events, expectStored, key, thread, update } from '../test-support/threads.js';

/** Subscribes, and waits for the call that says that listening has begun. */
async function listen(store: ChatStore, threadKey: ThreadKey): Promise<(string | undefined)[]> {
  const heard: (string | undefined)[] = [];
  onTestFinished(store.subscribe(threadKey, (version) => heard.push(version)));
  await expect.poll(() => heard).toEqual([undefined]);
  heard.length = 0;
  return heard;
}

/** Two stores on one schema. The far one connects through a proxy. */
async function twoStores() {
  const url = await emptySchema();
  const proxy = await postgresProxy(url);
  const farPool = openPool(proxy.url, { max: 1 });
  // Notices reach every schema, so an owner must not be shared with another test.
  const ownKey = { ...key, owner: url };
  return { url, ownKey, proxy, farPool, near: postgresStore(openPool(url)), far: postgresStore(farPool) };
}

async function connectionsOf(url: string, condition = 'true'): Promise<number> {
  const name = new URL(url).searchParams.get('application_name');
  const pool = openPool(postgresUrl!);
  const { rows } = await pool.query(`select from pg_stat_activity where application_name = $1 and ${condition}`, [
    name,
  ]);
  await pool.end();
  return rows.length;
}

function fakeTimers(...toFake: ('setTimeout' | 'clearTimeout' | 'setInterval' | 'clearInterval')[]): void {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

describe.skipIf(!postgresUrl)('notifications', () => {
  test('reach each store once, for a save and for a delete', async () => {
    const { near, far, ownKey } = await twoStores();
    const [heardNear, heardFar] = await Promise.all([listen(near, ownKey), listen(far, ownKey)]);
    const { version } = await create(near, thread(ownKey));
    await expect.poll(() => heardFar).toEqual([version]);
    await far.deleteThread(ownKey);
    await expect.poll(() => [heardNear, heardFar]).toEqual(Array(2).fill([version, undefined]));
  });

  test('fit the payload limit, however many saves and however long a version', async () => {
    const { near, far, ownKey } = await twoStores();
    const threads = Array.from({ length: 400 }, (_item, index) => thread({ ...ownKey, id: `t${index}` }));
    threads.push(thread(ownKey, { version: 'é'.repeat(5_000) }));
    const heard = await Promise.all(threads.map((each) => listen(far, each)));

    await Promise.all(threads.map((each) => create(near, each)));
    const expected = threads.map(({ id, version }) => [id === ownKey.id ? undefined : version]);
    await expect.poll(() => heard).toEqual(expected);
  });

  test('go on after a payload that no store sent', async () => {
    const { near, far, farPool, ownKey } = await twoStores();
    const heard = await listen(far, ownKey);
    await farPool.query(`notify toolchat; notify toolchat, '7'; notify toolchat, '[1, null]'`);
    const { version } = await create(near, thread(ownKey));
    await expect.poll(() => heard).toEqual([version]);
  });

  test('resume after a lost connection, with a call for what was missed', async () => {
    const { near, far, proxy, ownKey } = await twoStores();
    const heard = await listen(far, ownKey);
    proxy.cut();
    const missed = await create(near, thread(ownKey));
    proxy.restore();
    await expect.poll(() => heard).toEqual([undefined]);
    const { version } = await update(near, missed);
    await expect.poll(() => heard).toEqual([undefined, version]);
  });

  test('resume after a connection falls silent', async () => {
    const { far, proxy, ownKey } = await twoStores();
    fakeTimers('setInterval', 'clearInterval');
    const heard = await listen(far, ownKey);
    proxy.silence();
    vi.advanceTimersByTime(21_000);
    vi.useRealTimers();
    await expect.poll(() => heard).toEqual([undefined]);
  });

  test('close their connection when nobody listens', async () => {
    const { far, url, ownKey } = await twoStores();
    fakeTimers('setInterval', 'clearInterval');
    const stop = await new Promise<() => void>((resolve) => {
      const unsubscribe = far.subscribe(ownKey, () => resolve(unsubscribe));
    });
    expect(await connectionsOf(url)).toBe(1);
    stop();
    vi.advanceTimersByTime(10_000);
    await expect.poll(() => connectionsOf(url)).toBe(0);
  });

  test('let the pool end, and end with it', async () => {
    const { far, farPool, url, ownKey } = await twoStores();
    await listen(far, ownKey);
    await create(far, thread(ownKey));
    await farPool.end();
    await expect.poll(() => connectionsOf(url)).toBe(0);
  });
});

describe.skipIf(!postgresUrl)('a database that goes away', () => {
  const unavailable = (text: string) => ({ code: 'store_unavailable', message: expect.stringContaining(text) });

  test('gets its tables once it is back', async () => {
    const { far, proxy } = await twoStores();
    proxy.cut();
    await expect(far.getThread(key)).rejects.toMatchObject(unavailable('Could not connect to Postgres'));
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
    await far.getThread(key);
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
    const reading = expect(far.getThread(key)).rejects.toMatchObject(unavailable('no answer in 30 s'));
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
    await rival.query(`begin; update toolchat_threads set version = 'rival'`);
    const saving = store.saveThread({ thread: thread(key), previousVersion: saved.version });
    await expect.poll(() => connectionsOf(url, `wait_event_type = 'Lock'`)).toBe(1);
    await rival.query('commit');
    expect(await saving).toBe(false);
  });

  test('neither weaken a commit nor are changed', async () => {
    const pool = openPool(await emptySchema(), { max: 1 });
    const store = postgresStore(pool);
    await store.getThread(key);
    await pool.query(`
      set synchronous_commit = off;
      alter table toolchat_threads add column synchronous text default current_setting('synchronous_commit')`);
    await create(store, thread(key));

    const { rows } = await pool.query(
      `select synchronous, current_setting('synchronous_commit') from toolchat_threads`,
    );
    expect(rows).toEqual([{ synchronous: 'on', current_setting: 'off' }]);
  });
});
