import { getToolCallInfo } from 'toolchat';
import { describe, expect, test } from 'vitest';
import { messageText } from '#core';
import { CLOSING, OPENING } from '../test-support/bank-app.js';
import { localBank, newLedger, startBank } from '../test-support/bank-servers.js';
import { databases } from '../test-support/databases.js';
import { decide, say, textOf, type ThreadClient } from '../test-support/thread-client.js';
import { key } from '../test-support/threads.js';

const LEASE_MS = 200;

async function expectWholeReply(thread: ThreadClient): Promise<void> {
  await expect.poll(() => thread.isRunning()).toBe(false);
  const { messages, run } = await thread.load();
  expect(run?.error).toBeUndefined();
  expect(messages).toHaveLength(2);
  expect(messageText(messages[1]!).replaceAll('\n', '')).toBe(OPENING + CLOSING);
}

describe.for(databases)('on $name', (database) => {
  const it = test.skipIf(database.isMissing);

  async function start() {
    const [location, ledger] = [await database.create(), newLedger()];
    return { location, ledger, store: database.connect(location).store };
  }

  it('a sweep finishes the reply of a killed process, reports it, and leaves its claimed call unknown', async () => {
    const { location, ledger, store } = await start();
    const victim = await startBank(location, ledger, LEASE_MS);
    const cut = expect(victim.thread.run(say('book slow-room'))).rejects.toThrow('terminated');
    await expect.poll(() => ledger.entries).toEqual(['slow-room']);
    await victim.kill();
    await cut;

    const { handler, thread, errors } = localBank(ledger, { store });
    // Only the store is watched, because any read through the handler would take the run up too.
    const statusAfterSweep = async () => (await handler.sweep(), (await store.readThread(key, {}))?.thread.status);
    await expect.poll(statusAfterSweep).toBe('idle');
    await expectWholeReply(thread);
    expect(getToolCallInfo(await thread.lastCall()).outcome).toBe('unknown');
    expect(errors).toMatchObject([{ code: 'run_lapsed' }]);
    expect(ledger.entries).toEqual(['slow-room']);
  });

  it('a reply that kills its process is taken up twice, and then fails', async () => {
    const { location, ledger } = await start();
    const banks = await Promise.all(Array.from({ length: 4 }, () => startBank(location, ledger, LEASE_MS)));
    await expect(banks[0]!.thread.run(say('Crash'))).rejects.toThrow(TypeError);
    for (const { thread } of banks.slice(1, 3)) await expect.poll(() => thread.load().catch(() => 'dead')).toBe('dead');

    const { thread } = banks[3]!;
    await expect.poll(() => thread.isRunning()).toBe(false);
    expect((await thread.load()).run?.error?.message).toMatch(/interrupted/);
    expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
  });

  it('a decision whose process freezes before the claim is acted on by the next', async () => {
    const { ledger, store } = await start();
    let savesLeft = Infinity;
    let thaw!: (saved: boolean) => void;
    const frozen = new Promise<boolean>((resolve) => (thaw = resolve));
    const dying = localBank(ledger, {
      leaseMs: LEASE_MS,
      store: { ...store, saveThread: (change) => (savesLeft-- > 0 ? store.saveThread(change) : frozen) },
    });
    await dying.thread.run(say('pay rent'));
    const approval = decide(await dying.thread.lastCall(), true);
    savesLeft = 1;
    const response = await dying.thread.post(approval);

    const { thread } = localBank(ledger, { store });
    await expectWholeReply(thread);
    thaw(false);
    await response.text();
    expect(await thread.lastCall()).toMatchObject({ approval: { approved: true }, output: 'Receipt for rent' });
    expect(await store.listApprovals({ limit: 9 })).toMatchObject([
      { status: 'approved', decisions: [expect.any(String)] },
    ]);
    expect(ledger.entries).toEqual(['rent']);
  });

  it('a process that is told to end finishes its running tool, and another finishes the reply', async () => {
    const { location, ledger, store } = await start();
    const old = await startBank(location, ledger);
    await old.thread.run(say('pay slow-rent'));
    const response = await old.thread.post(decide(await old.thread.lastCall(), true));
    await response.body!.cancel();
    await expect.poll(() => ledger.entries).toEqual(['slow-rent']);

    const ending = old.terminate();
    await expect.poll(async () => (await old.server('', {})).status).toBe(503);
    ledger.release();
    await ending;

    const { thread, errors } = localBank(ledger, { store });
    await expectWholeReply(thread);
    expect(await thread.lastCall()).toMatchObject({ output: 'Receipt for slow-rent' });
    expect([errors, ledger.entries]).toEqual([[], ['slow-rent']]);
  });
});
