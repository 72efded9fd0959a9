import type { ChatStore } from 'toolchat/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPool, postgresUrl } from '../test-support/databases.js';
import { listen, noticeOf } from '../test-support/notices.js';
import { create, key, thread, update } from '../test-support/threads.js';
import { connectionsOf, fakeTimers, twoStores } from '../test-support/two-stores.js';

/** Subscribes with the clock stopped, so that nothing is polled, and waits until the store is listening. */
async function listenOnly(store: ChatStore) {
  fakeTimers('setInterval', 'clearInterval');
  const heard: unknown[] = [];
  const stop = store.subscribe(key.owner, (notice) => heard.push(notice));
  onTestFinished(stop);
  await until(() => heard.length > 0);
  heard.length = 0;
  return { heard, stop };
}

/** `expect.poll` would move the stopped clock. */
async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 5));
}

describe.skipIf(!postgresUrl)('notifications', () => {
  test('leave nothing to poll for', async () => {
    const { near, far, proxy } = await twoStores();
    const { heard } = await listenOnly(far);
    const before = proxy.roundTrips();
    await vi.advanceTimersByTimeAsync(5_000);
    const saved = await create(near, thread(key));
    await until(() => heard.length > 0);
    expect([heard, proxy.roundTrips()]).toEqual([[noticeOf(saved)], before]);
  });

  test('do not cross from one schema to another', async () => {
    const [{ near, far }, elsewhere] = [await twoStores(), await twoStores()];
    const { heard } = await listenOnly(far);
    await create(elsewhere.near, thread(key));
    const saved = await create(near, thread(key));
    await expect.poll(() => heard).toEqual([noticeOf(saved)]);
  });

  test('fit the payload limit, however many saves and however long a version', async () => {
    const { near, far } = await twoStores();
    const threads = Array.from({ length: 400 }, (_item, index) => thread({ ...key, id: `t${index}` }));
    const { heard } = await listenOnly(far);
    await Promise.all(threads.map((each) => create(near, each)));
    await create(near, thread(key, { version: 'é'.repeat(5_000) }));
    await expect.poll(() => heard).toEqual([...threads.map(noticeOf), undefined]);
  });

  test('go on after a payload that no store sent', async () => {
    const { near, far, farPool } = await twoStores();
    const { heard } = await listenOnly(far);
    await farPool.query(
      `select pg_notify('toolchat_' || 'toolchat_notice'::regclass::oid, unnest(array['', '7', '[1, null]']))`,
    );
    const saved = await create(near, thread(key));
    await expect.poll(() => heard).toEqual([noticeOf(saved)]);
  });

  test('resume after a lost connection, with a call for what was missed', async () => {
    const { near, far, proxy } = await twoStores();
    const { heard } = await listenOnly(far);
    proxy.cut();
    const missed = await create(near, thread(key));
    proxy.restore();
    await expect.poll(() => heard).toContain(undefined);
    heard.length = 0;
    const saved = await update(near, missed);
    await expect.poll(() => heard.slice(-1)).toBeOneOf([[noticeOf(saved)], [undefined]]);
  });

  test('resume after a connection falls silent', async () => {
    const { far, farPool, proxy } = await twoStores();
    const { heard } = await listenOnly(far);
    (await farPool.connect()).release(true);
    proxy.silence();
    vi.advanceTimersByTime(21_000);
    await expect.poll(() => heard).toContain(undefined);
  });

  test('close their connection when nobody listens', async () => {
    const { far, url } = await twoStores();
    const { stop } = await listenOnly(far);
    const isListener = `query like 'listen%'`;
    expect(await connectionsOf(url, isListener)).toBe(1);
    stop();
    vi.advanceTimersByTime(10_000);
    await expect.poll(() => connectionsOf(url)).toBe(1);
    expect(await connectionsOf(url, isListener)).toBe(0);
  });

  test('let the pool end, and end with it', async () => {
    const { far, farPool, url } = await twoStores();
    await listen(far);
    await create(far, thread(key));
    await farPool.end();
    await expect.poll(() => connectionsOf(url)).toBe(0);
  });
});

describe.skipIf(!postgresUrl)('where notifications do not arrive', () => {
  test('a poll hears each change once, also one that began first and was committed last', async () => {
    const { near, far, url } = await twoStores({ dropsNotifications: true });
    const heard = await listen(far);
    const first = await create(near, thread(key));
    await expect.poll(() => heard).toEqual([noticeOf(first)]);

    const slow = openPool(url, { max: 1 });
    await slow.query(
      `begin; insert into toolchat_notice (created_at, json) select created_at, json from toolchat_notice`,
    );
    await near.deleteThread(key);
    await expect.poll(() => heard).toEqual([noticeOf(first), { id: key.id }]);
    await slow.query('commit');
    await expect.poll(() => heard).toEqual([noticeOf(first), { id: key.id }, noticeOf(first)]);
  });
});
