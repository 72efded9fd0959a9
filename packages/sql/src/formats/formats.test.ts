// The SQL files are what released versions have stored. If one no longer opens, add a migration; never edit the file.
import { getToolCallInfo } from 'toolchat';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { messageText } from '#core';
import { CLOSING } from '../test-support/bank-app.js';
import { localBank, newLedger } from '../test-support/bank-servers.js';
import { databases } from '../test-support/databases.js';
import { loadDump } from '../test-support/load-dump.js';
import { answer, decide, say, textOf, ThreadClient } from '../test-support/thread-client.js';
import { file } from '../test-support/threads.js';

describe.for(databases)('$name', (database) => {
  const it = test.skipIf(database.isMissing);

  /** Opens a dump at the time when it was made, so that nothing in it has expired. */
  async function openDump(name: string, id: string) {
    const { store, query } = database.connect(await loadDump(database, name));
    const key = { owner: 'owner', id };
    const { updatedAt } = (await store.readThread(key, {}))!.thread;
    vi.useFakeTimers({ toFake: ['Date'], now: updatedAt + 10_000, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const ledger = newLedger();
    const { server, handler } = localBank(ledger, { store });
    return { store, query, key, ledger, handler, thread: new ThreadClient(server, id) };
  }

  describe.for(['format-1.sql', 'format-2.sql'])('%s', (name) => {
    const open = (id: string) => openDump(name, id);

    it('shows its branches and its decision', async () => {
      const { thread, handler } = await open('question');
      const { messages, branches } = await thread.load();
      const said = messages.filter(({ role }) => role === 'user').map(messageText);
      expect(said).toEqual(['Hello', 'pay rent', 'ask anything']);
      expect(messages.map(({ id }) => branches[id]?.length ?? 1)).toEqual([1, 2, 2, 1, 1, 1]);
      expect((await thread.calls())[0]).toMatchObject({
        type: 'tool-pay',
        output: 'Receipt for rent',
        approval: { approved: true },
        toolMetadata: { toolchat: { decision: { by: 'owner' } } },
      });
      expect((await handler.approvals.list()).approvals).toMatchObject([
        { status: 'pending', input: { reference: 'tax' }, decisions: [] },
        { status: 'approved', input: { reference: 'rent' }, decisions: [{ approved: true }] },
      ]);
    });

    it('goes on from its pending question, and repeats no action', async () => {
      const { thread, ledger } = await open('question');
      const { toolCallId } = await thread.lastCall();
      expect(textOf(await thread.run(answer({ toolCallId, output: true })))).toBe(CLOSING);
      expect(await thread.lastCall()).toMatchObject({ type: 'tool-ask', output: true });
      expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
      expect(ledger.entries).toEqual([]);
    });

    it('takes a decision on its pending approval', async () => {
      const { thread, ledger } = await open('approval');
      expect(textOf(await thread.run(decide(await thread.lastCall(), true)))).toBe(CLOSING);
      expect(ledger.entries).toEqual(['tax']);
    });

    it('still finds its titles, its text, its file and its used token', async () => {
      const { store, key } = await open('question');
      const search = (text: string) => store.listThreads({ owner: 'owner', search: text, limit: 9 });
      expect(await search('Tax')).toMatchObject([{ id: 'approval', status: 'waiting' }]);
      expect(await search('helo')).toMatchObject([{ id: 'question', match: { snippet: 'Helo' } }]);
      expect(await store.getFile(key, 'note')).toMatchObject({ filename: 'a\0b.txt' });
      expect(await store.claimToken('used', Infinity)).toBe(false);
    });
  });

  describe('format-1-in-use.sql', () => {
    const open = (id: string) => openDump('format-1-in-use.sql', id);

    it('keeps its allowance', async () => {
      const { thread, ledger } = await open('allowed');
      expect(textOf(await thread.run(say('tip driver')))).toContain(CLOSING);
      expect(ledger.entries).toEqual(['driver']);
    });

    it('ends the run that was live, with its claimed call unknown', async () => {
      const { thread, ledger } = await open('live');
      expect((await thread.load()).run).toMatchObject({ isLive: false, error: { code: 'run_failed' } });
      expect(getToolCallInfo(await thread.lastCall()).outcome).toBe('unknown');
      expect(textOf(await thread.run(say('Thanks')))).toBe(CLOSING);
      expect(ledger.entries).toEqual([]);
    });

    it('charges for its files, knows which was sent, and drops the old ledger', async () => {
      const { store, key, query } = await open('files');
      const threads = await store.listThreads({ limit: 9 });
      expect(threads).toMatchObject([{ id: 'live' }, { id: 'files', archived: true }, { id: 'allowed' }]);
      const charges = 2 * 256 * 1024;
      expect(await store.putFile(key, file('new'), { charge: 1, limit: charges })).toBe(false);
      expect(await store.putFile(key, file('new'), { charge: 1, limit: charges + 1 })).toBe(true);

      await store.deleteUnsentFiles(Infinity);
      expect(await query('select filename from toolchat_file')).toEqual([{ filename: 'sent.txt' }]);
    });
  });
});
