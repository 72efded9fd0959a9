import { getToolCallInfo } from 'toolchat';
import type { ChatStore } from 'toolchat/server';
import { postgresStore, sqliteStore } from 'toolchat/sql';
import { describe, expect, test } from 'vitest';
import { CLOSING } from '../test-support/bank-app.js';
import { localBank, newLedger } from '../test-support/bank-servers.js';
import { emptySchema, openPool, openSqlite, postgresUrl } from '../test-support/databases.js';
import { postgresProxy } from '../test-support/tcp-proxy.js';
import { chunksOf, decide, say, textOf, type ThreadClient } from '../test-support/thread-client.js';

const SHORT_LEASE_MS = 200;
const RECEIPT = { state: 'output-available', output: expect.stringContaining('Receipt for slow-long') };

interface Breakable {
  store: ChatStore;
  fail(): void;
  repair(): void;
}

async function fillableSqlite(): Promise<Breakable> {
  const database = openSqlite();
  return {
    store: sqliteStore(database),
    // `vacuum` leaves no free pages, and a limit below the file's size is raised to that size.
    fail: () => database.exec('vacuum; pragma max_page_count = 1'),
    repair: () => database.pragma('max_page_count = 100000'),
  };
}

async function cuttablePostgres(): Promise<Breakable> {
  const proxy = await postgresProxy(await emptySchema());
  return { store: postgresStore(openPool(proxy.url)), fail: proxy.cut, repair: proxy.restore };
}

const outages = [
  { name: 'a full disk', isMissing: false, open: fillableSqlite, cause: /disk is full/ },
  {
    name: 'a Postgres that goes away',
    isMissing: !postgresUrl,
    open: cuttablePostgres,
    cause: /Postgres|connection|ECONNRESET/i,
  },
];

async function expectUsable(thread: ThreadClient): Promise<void> {
  await expect.poll(() => thread.isRunning()).toBe(false);
  expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
}

describe.for(outages)('$name', ({ isMissing, open, cause }) => {
  const it = test.skipIf(isMissing);

  /** A bank with a payment that waits for approval. */
  async function start(lease: { leaseMs?: number } = {}) {
    const [{ store, fail, repair }, ledger] = [await open(), newLedger()];
    const { thread, errors } = localBank(ledger, { store, ...lease });
    await thread.run(say('pay slow-long'));
    return { thread, errors, ledger, fail, repair, approval: decide(await thread.lastCall(), true) };
  }

  it('refuses a message, saves none of it, and takes it later', async () => {
    const { thread, errors, fail, repair } = await start();
    const before = await thread.load();
    const turn = say('x'.repeat(100_000));

    fail();
    const response = await thread.post(turn);
    expect([response.status, await response.text()]).toEqual([500, expect.stringContaining('server_error')]);
    expect(String(errors[0])).toMatch(cause);

    repair();
    expect(await thread.load()).toEqual(before);
    expect(textOf(await thread.run(turn))).toBe(CLOSING);
  });

  it('holds back a result until it is saved, and then goes on', async () => {
    const { thread, errors, ledger, fail, repair, approval } = await start();
    const running = thread.run(approval);
    await expect.poll(() => ledger.entries).toHaveLength(1);

    fail();
    ledger.release();
    await expect.poll(() => String(errors[0])).toMatch(cause);
    repair();

    const chunks = await running;
    expect(textOf(chunks)).toBe(CLOSING);
    expect(chunks.at(-1)).toMatchObject({ type: 'finish' });
    expect(await thread.lastCall()).toMatchObject(RECEIPT);
    expect(ledger.entries).toHaveLength(1);
  });

  it('ends the stream with an error if it lasts, and saves the result afterwards', async () => {
    const { thread, ledger, fail, repair, approval } = await start({ leaseMs: SHORT_LEASE_MS });
    const running = thread.run(approval);
    await expect.poll(() => ledger.entries).toHaveLength(1);

    ledger.release();
    fail();
    const chunks = await running;
    expect(chunks.map(({ type }) => type)).not.toContain('tool-output-available');
    expect(chunks.at(-1)).toMatchObject({ type: 'error', errorText: expect.stringContaining('could not be saved') });

    repair();
    await expectUsable(thread);
    expect(await thread.lastCall()).toMatchObject(RECEIPT);
    expect(ledger.entries).toHaveLength(1);
  });
});

test('a thread whose lapsed run cannot be taken up, for want of room, is still shown and deleted', async () => {
  const database = openSqlite();
  const { thread } = localBank(newLedger(), { store: sqliteStore(database) });
  await thread.run(say('Hello'));
  database.exec(`
      update toolchat_thread set due_at = 1, state = json_set(state, '$.run.leaseUntil', 1);
      create trigger full before update on toolchat_thread begin select raise(abort, 'disk is full'); end`);
  expect((await thread.load()).messages).toHaveLength(2);
  expect((await thread.remove()).status).toBe(204);
});

describe.skipIf(!postgresUrl)('Postgres', () => {
  test('takes the result of a process that was cut off and given up for dead', async () => {
    const [url, ledger] = [await emptySchema(), newLedger()];
    const proxy = await postgresProxy(url);
    const cutOff = localBank(ledger, { store: postgresStore(openPool(proxy.url)), leaseMs: SHORT_LEASE_MS });
    const { thread } = localBank(ledger, { store: postgresStore(openPool(url)) });
    const running = cutOff.thread.run(say('book slow-room'));
    await expect.poll(() => ledger.entries).toEqual(['slow-room']);

    ledger.release();
    proxy.cut();
    expect((await running).at(-1)).toMatchObject({ type: 'error' });
    await expectUsable(thread);
    expect(getToolCallInfo(await thread.lastCall()).outcome).toBe('unknown');

    proxy.restore();
    await expect.poll(() => thread.lastCall()).toMatchObject({ output: 'Receipt for slow-room' });
    expect(ledger.entries).toEqual(['slow-room']);
  });

  /** Approves a payment, and loses the answer to one of the commits that follow. */
  async function approveLosingAnswer(skip: number, lease: { leaseMs?: number } = {}) {
    const [proxy, ledger] = [await postgresProxy(await emptySchema()), newLedger()];
    const { thread, errors } = localBank(ledger, { store: postgresStore(openPool(proxy.url)), ...lease });
    await thread.run(say('pay rent'));
    const approval = decide(await thread.lastCall(), true);
    proxy.loseCommitAnswer(skip);
    return { thread, errors, ledger, response: await thread.post(approval) };
  }

  test('keeps a decision whose commit got no answer, and runs the call once', async () => {
    const { thread, ledger, response } = await approveLosingAnswer(0, { leaseMs: SHORT_LEASE_MS });
    await response.text();
    await expectUsable(thread);
    expect(await thread.lastCall()).toMatchObject({ approval: { approved: true }, output: 'Receipt for rent' });
    expect(ledger.entries).toEqual(['rent']);
  });

  test.for([
    { commit: 'claim', skip: 1 },
    { commit: 'result', skip: 2 },
  ])('finishes a run when the commit of its $commit gets no answer', async ({ skip }) => {
    const { thread, errors, ledger, response } = await approveLosingAnswer(skip);
    const chunks = await chunksOf(response);
    expect(errors).toMatchObject([{ code: 'store_unavailable' }]);
    expect(textOf(chunks)).toBe(CLOSING);
    expect(chunks.at(-1)).toMatchObject({ type: 'finish' });
    expect(await thread.lastCall()).toMatchObject({ output: 'Receipt for rent' });
    expect(ledger.entries).toEqual(['rent']);
  });
});
