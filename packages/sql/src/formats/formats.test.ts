// The SQL files are what released versions have stored. If one no longer opens, add a migration; never edit the file.
import { readFileSync } from 'node:fs';
import { sqliteStore } from 'toolchat/sql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { messageText } from '#core';
import { bankHandler, CLOSING } from '../test-support/bank-app.js';
import { newLedger } from '../test-support/bank-servers.js';
import { openSqlite } from '../test-support/databases.js';
import { decide, say, serverAt, textOf, ThreadClient } from '../test-support/thread-client.js';

describe.for(['format-1.sql'])('%s', (file) => {
  function open(threadId: string) {
    const store = sqliteStore(openSqlite().exec(readFileSync(new URL(file, import.meta.url), 'utf8')));
    const ledger = newLedger();
    const thread = new ThreadClient(serverAt('http://localhost', bankHandler(ledger, { store })), threadId);
    return { store, ledger, thread };
  }

  test('shows its branches and its decision', async () => {
    const { thread } = open('question');
    const { messages, branches } = await thread.load();
    expect(messages.filter(({ role }) => role === 'user').map(messageText)).toEqual([
      'Hello',
      'pay rent',
      'ask anything',
    ]);
    expect(messages.map(({ id }) => branches[id]?.length ?? 1)).toEqual([1, 2, 2, 1, 1, 1]);
    expect((await thread.calls())[0]).toMatchObject({
      type: 'tool-pay',
      output: 'Receipt for rent',
      approval: { approved: true },
      toolMetadata: { toolchat: { decision: { by: 'owner' } } },
    });
  });

  test('goes on from its pending question, and repeats no action', async () => {
    const { thread, ledger } = open('question');
    const { toolCallId } = await thread.lastCall();
    expect(textOf(await thread.run({ answers: [{ toolCallId, output: true }] }))).toBe(CLOSING);
    expect(await thread.lastCall()).toMatchObject({ type: 'tool-ask', output: true });
    expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
    expect(ledger.entries).toEqual([]);
  });

  test('takes a decision on its pending approval, before that expires', async () => {
    const { store, thread, ledger } = open('approval');
    const { updatedAt } = (await store.getThread({ owner: 'owner', id: 'approval' }))!;
    vi.useFakeTimers({ toFake: ['Date'], now: updatedAt, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    expect(textOf(await thread.run(decide(await thread.lastCall(), true)))).toBe(CLOSING);
    expect(ledger.entries).toEqual(['tax']);
  });

  test('still finds its titles, its file and its used token', async () => {
    const { store } = open('question');
    expect(await store.listThreads('owner', { archived: false, search: 'Tax', limit: 9 })).toMatchObject([
      { id: 'approval' },
    ]);
    expect(await store.getFile({ owner: 'owner', id: 'question' }, 'note')).toMatchObject({ filename: 'a\0b.txt' });
    expect(await store.claimToken('used', Infinity)).toBe(false);
  });
});
