import { setTimeout } from 'node:timers/promises';
import { sqliteStore } from 'toolchat/sql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqlite } from '../test-support/databases.js';
import { create, expectStored, key, message, thread, update } from '../test-support/threads.js';

test('syncs each commit, also in a file that was in WAL mode already', async () => {
  const first = openSqlite();
  await create(sqliteStore(first), thread(key));
  const second = openSqlite(first.name);
  await sqliteStore(second).readThread(key, {});

  const FULL = 2;
  expect(second.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(second.pragma('synchronous', { simple: true })).toBe(FULL);
});

test('commits saves that arrive together once', async () => {
  const statements: unknown[] = [];
  const store = sqliteStore(openSqlite(undefined, { verbose: (sql) => statements.push(sql) }));
  await store.readThread(key, {});
  statements.length = 0;

  await Promise.all(Array.from({ length: 100 }, (_item, index) => create(store, thread({ ...key, id: `t${index}` }))));
  expect(statements.filter((sql) => sql === 'commit')).toHaveLength(1);
});

test("keeps a save out of the app's open transaction, which may roll back", async () => {
  const database = openSqlite();
  const store = sqliteStore(database);
  const first = await create(store, thread(key));

  database.exec('begin');
  const saving = update(store, first);
  await setTimeout(30);
  database.exec('rollback');
  await expectStored(store, key, await saving);
});

test("waits for another connection's write", async () => {
  const database = openSqlite(undefined, { timeout: 0 });
  const other = openSqlite(database.name).exec('begin exclusive');
  const store = sqliteStore(database);

  const saving = create(store, thread(key));
  await setTimeout(30);
  other.exec('commit');
  await expectStored(store, key, await saving);
});

test('reads, and lets the event loop run, while another connection holds the write lock', async () => {
  const first = openSqlite();
  const saved = await create(sqliteStore(first), thread(key));
  // SQLite's own wait would outlast the test, since only this event loop can end the other transaction.
  const database = openSqlite(first.name, { timeout: 600_000 });
  const store = sqliteStore(database);
  first.exec('begin immediate');

  const saving = update(store, saved);
  const deleting = store.deleteThread({ ...key, id: 'other' });
  await expectStored(store, key, saved);
  await setTimeout(30);
  expect(database.pragma('busy_timeout', { simple: true })).toBe(600_000);
  first.exec('commit');
  await expectStored(store, key, await saving);
  expect(await deleting).toBe(false);
});

test('asks the file for notices with one query, however many listen', async () => {
  const statements: unknown[] = [];
  const store = sqliteStore(openSqlite(undefined, { verbose: (sql) => statements.push(sql) }));
  await store.readThread(key, {});
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const stops = Array.from({ length: 1_000 }, (_item, index) => store.subscribe(`owner-${index}`, () => {}));
  const polls = async (milliseconds: number): Promise<number> => {
    statements.length = 0;
    await vi.advanceTimersByTimeAsync(milliseconds);
    return statements.filter((sql) => String(sql).includes('toolchat_notice')).length;
  };

  expect(await polls(1_000)).toBe(4);
  for (const stop of stops) stop();
  await polls(11_000);
  expect(await polls(1_000)).toBe(0);
});

test('gives up on a transaction that never ends, and says why', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const reading = sqliteStore(openSqlite().exec('begin')).readThread(key, {});
  await setTimeout(0);
  vi.advanceTimersByTime(10_000);
  await expect(reading).rejects.toMatchObject({
    code: 'store_unavailable',
    message: expect.stringContaining('left a transaction open'),
  });
});

test('on a full disk, fails only the save that does not fit, and takes it once there is room', async () => {
  const database = openSqlite();
  const store = sqliteStore(database);
  const smallKey = { ...key, id: 'small' };
  const [big, small] = await Promise.all([create(store, thread(key)), create(store, thread(smallKey))]);
  const content = { messages: [message('a', null, { json: JSON.stringify('x'.repeat(100_000)) })] };

  // SQLite raises a limit below the file's size to that size.
  database.pragma('max_page_count = 1');
  const [bigSave, smallSave] = [update(store, big, content), update(store, small)];
  await expect(bigSave).rejects.toThrow('database or disk is full');
  await expectStored(store, smallKey, await smallSave);
  await expectStored(store, key, big);

  database.pragma('max_page_count = 100000');
  await expectStored(store, key, await update(store, big, content), content);
});
