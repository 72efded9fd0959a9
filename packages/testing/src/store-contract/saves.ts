import { generateId } from '#core';
import type { ChatStore, StoredThread, ThreadChange, ThreadKey } from '#server';
import {
  approval,
  AWKWARD_TEXTS,
  call,
  create,
  EVERYTHING,
  expectEqual,
  expectStored,
  fullContent,
  message,
  read,
  thread,
  update,
  type Checks,
} from './support.js';

const RIVALS = 20;

function rivalChanges(key: ThreadKey, previous: StoredThread | undefined): ThreadChange[] {
  return Array.from({ length: RIVALS }, (_item, index) => ({
    thread: thread(key, { title: `Rival ${index}` }),
    previousVersion: previous?.version,
    notify: true,
    ...fullContent(`rival ${index}`),
  }));
}

async function expectOneWinner(store: ChatStore, key: ThreadKey, changes: ThreadChange[]): Promise<void> {
  const results = await Promise.all(changes.map((change) => store.saveThread(change)));
  expectEqual(results.filter(Boolean).length, 1, 'the number of saves that won');
  const winner = changes[results.indexOf(true)]!;
  await expectStored(store, key, winner.thread, winner);
}

export const saveChecks: Checks = {
  async 'holds nothing for an unknown thread'(store, key) {
    await expectStored(store, key, undefined);
  },

  async 'creates a thread, and then changes each of its fields'(store, key) {
    let current = await create(store, thread(key));
    await expectStored(store, key, current);
    const edits: Partial<StoredThread>[] = [
      { title: '' },
      { archived: true },
      { pinned: true },
      { status: 'waiting' },
      { createdAt: 5 },
      { updatedAt: 2 ** 42 },
      { revision: 2 ** 40 },
      { headId: 'a' },
      { dueAt: 2 ** 42 },
      { headId: null, dueAt: null },
      { state: '{"a": 1}' },
    ];
    for (const fields of edits) {
      current = await update(store, current, {}, fields);
      await expectStored(store, key, current);
    }
  },

  async 'applies nothing of a change whose previous version is wrong'(store, key) {
    const content = fullContent('a');
    const first = await create(store, thread(key), content);
    const second = await update(store, first);
    const refused = { ...fullContent('b'), dropEvents: 'all' as const, dequeue: ['a'], approvals: [approval()] };
    for (const previousVersion of [first.version, undefined]) {
      const saved = await store.saveThread({
        thread: thread(key, { title: 'Late' }),
        previousVersion,
        notify: true,
        ...refused,
      });
      expectEqual(saved, false, 'the result of a stale save');
      await expectStored(store, key, second, content);
      expectEqual(await store.listApprovals({ owner: key.owner, limit: 9 }), [], 'the requests');
    }
  },

  async 'does not bring back a deleted thread'(store, key) {
    const { version } = await create(store, thread(key));
    await store.deleteThread(key);
    const saved = await store.saveThread({
      thread: thread(key),
      previousVersion: version,
      notify: true,
      messages: [message('a')],
    });
    expectEqual(saved, false, 'the result of saving a deleted thread');
    await expectStored(store, key, undefined);
  },

  async 'lets one of many simultaneous creations win'(store, key) {
    await expectOneWinner(store, key, rivalChanges(key, undefined));
  },

  async 'lets one of many simultaneous changes win'(store, key) {
    await expectOneWinner(store, key, rivalChanges(key, await create(store, thread(key))));
  },

  async 'gives simultaneous saves of different threads each its own result'(store, { owner }) {
    const threads = Array.from({ length: RIVALS }, (_item, index) => thread({ owner, id: `t${index}` }));
    await Promise.all(threads.map((first) => create(store, first)));
    await Promise.all(
      threads.map(async (first, index) => {
        const isStale = index % 3 === 0;
        const key = { owner, id: first.id };
        const content = fullContent(key.id);
        const change = {
          thread: thread(key),
          previousVersion: isStale ? 'stale' : first.version,
          notify: true,
          ...content,
        };
        expectEqual(await store.saveThread(change), !isStale, `the result of saving ${key.id}`);
        await expectStored(store, key, isStale ? first : change.thread, isStale ? {} : content);
      }),
    );
  },

  async 'keeps owners apart, however alike their names'(store, { owner, id }) {
    const keys = AWKWARD_TEXTS.map((text) => ({ owner: owner + text, id }));
    keys.push({ owner: `${owner}-b`, id: 'c' }, { owner, id: 'b-c' }, { owner, id: 'B-C' }, { owner, id: '-bc' });
    const contentOf = (index: number) => fullContent(`${index}`);
    const threads = await Promise.all(keys.map((key, index) => create(store, thread(key), contentOf(index))));
    for (const [index, key] of keys.entries()) {
      await expectStored(store, key, threads[index], contentOf(index));
      await store.deleteThread(key);
    }
  },

  async 'reads a thread as it was at one moment, while it is being saved'(store, key) {
    function contentAt(revision: number) {
      const json = `${revision}`;
      const messages = [message('a', null, { json, parts: [{ position: 0, json }] })];
      const records = { calls: [call('a', { json })], run: { id: 'a', json } };
      return { messages, ...records, dropEvents: 'all' as const, events: [{ position: 1, json }] };
    }
    const last = 30;
    async function keepSaving(current: StoredThread): Promise<void> {
      for (let revision = 2; revision <= last; revision++) {
        current = await update(store, current, contentAt(revision), { revision });
      }
    }
    async function keepReading(): Promise<void> {
      for (let count = 0; count < 2 * last; count++) {
        const { thread, others, openCalls, run, events } = await read(store, key, EVERYTHING);
        const seen = [others[0]?.json, others[0]?.parts, openCalls[0]?.json, run?.json, events[0]?.json];
        expectEqual(seen, Array(seen.length).fill(`${thread.revision}`), 'the revision of each kind of row');
      }
    }
    const first = await create(store, thread(key), contentAt(1));
    await Promise.all([keepSaving(first), keepReading()]);
  },

  async 'gives each token to exactly one caller'(store) {
    const expiresAt = Date.now() + 60_000;
    const token = generateId();
    const claims = await Promise.all(Array.from({ length: RIVALS }, () => store.claimToken(token, expiresAt)));
    expectEqual(claims.filter(Boolean).length, 1, 'the number of claims that won');
    expectEqual(await store.claimToken(`${token}-other`, expiresAt), true, 'the first claim of another token');
    expectEqual(await store.claimToken(token, expiresAt), false, 'a later claim');
  },
};
