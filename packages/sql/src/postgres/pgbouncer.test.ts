import { getToolCallInfo } from 'toolchat';
import { postgresStore } from 'toolchat/sql';
import { storeContract } from 'toolchat/testing';
import { describe, expect, test } from 'vitest';
import { CLOSING } from '../test-support/bank-app.js';
import { newLedger, startBank } from '../test-support/bank-servers.js';
import { openPool } from '../test-support/databases.js';
import { listen, noticeOf } from '../test-support/notices.js';
import { pgBouncer, startPgBouncer } from '../test-support/pgbouncer.js';
import { decide, say, textOf } from '../test-support/thread-client.js';
import { create, key, thread } from '../test-support/threads.js';

describe.skipIf(!pgBouncer)('behind PgBouncer in transaction mode', () => {
  test('the store keeps its contract', async () => {
    const store = postgresStore(openPool(await startPgBouncer()));
    for (const { name, run } of storeContract(() => store)) await expect(run(), name).resolves.toBeUndefined();
  });

  test("a store hears another's saves and deletes, and leaves no state on a server connection", async () => {
    const url = await startPgBouncer();
    const pool = openPool(url);
    const [near, far] = [postgresStore(pool), postgresStore(openPool(url))];
    const heard = await listen(far);
    const saved = await create(near, thread(key));
    await near.deleteThread(key);
    await expect.poll(() => heard).toEqual([noticeOf(saved), { id: key.id }]);

    const state = `
      select pg_listening_channels() as name union all select name from pg_prepared_statements
      union all select name from pg_settings where source = 'session' and name ~ 'timeout|commit' and setting <> reset_val`;
    for (let connection = 0; connection < 4; connection++) expect((await pool.query(state)).rows).toEqual([]);
  });

  test("two processes approve and stop each other's calls", async () => {
    const [url, ledger] = [await startPgBouncer(), newLedger()];
    const [{ thread: first }, { thread: second }] = await Promise.all([startBank(url, ledger), startBank(url, ledger)]);
    await first.run(say('pay rent'));
    expect(textOf(await second.run(decide(await second.lastCall(), true)))).toBe(CLOSING);

    const running = first.run(say('book slow-room'));
    await expect.poll(() => ledger.entries).toEqual(['rent', 'slow-room']);
    await second.stop();
    expect((await running).at(-1)).toMatchObject({ type: 'abort' });
    expect(getToolCallInfo(await second.lastCall()).outcome).toBe('unknown');
  });
});
