import { generateId } from '#core';
import type { ChatStore, StoredThread, ThreadChange, ThreadKey } from '#server';
import {
  AWKWARD_TEXTS,
  create,
  events,
  expectEqual,
  expectStored,
  message,
  thread,
  update,
  type Checks,
} from './store-contract-support.js';

const RIVALS = 20;
const NOTICE_WAIT_MS = 4_000;

function rivalChanges(key: ThreadKey, previous: StoredThread | undefined): ThreadChange[] {
  return Array.from({ length: RIVALS }, (_item, index) => ({
    thread: thread(key, { title: `Rival ${index}` }),
    previousVersion: previous?.version,
    messages: [message(`m${index}`)],
    events: [events(index + 1)],
  }));
}

async function expectOneWinner(store: ChatStore, key: ThreadKey, changes: ThreadChange[]): Promise<void> {
  const results = await Promise.all(changes.map((change) => store.saveThread(change)));
  expectEqual(results.filter(Boolean).length, 1, 'the number of saves that won');
  const winner = changes[results.indexOf(true)]!;
  await expectStored(store, key, winner.thread, winner);
}

async function expectSoon(condition: () => boolean, what: string): Promise<void> {
  const deadline = Date.now() + NOTICE_WAIT_MS;
  while (!condition() && Date.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 5));
  if (!condition()) throw new Error(`Expected ${what}, but none came in ${NOTICE_WAIT_MS} ms.`);
}

export const saveChecks: Checks = {
  async 'holds nothing for an unknown thread'(store, key) {
    await expectStored(store, key, undefined);
  },

  async 'creates a thread, and then changes each of its fields'(store, key) {
    let current = await create(store, thread(key));
    await expectStored(store, key, current);
    const edits = [{ title: '' }, { archived: true }, { createdAt: 5 }, { updatedAt: 2 ** 42 }, { state: '{"a": 1}' }];
    for (const fields of edits) {
      current = await update(store, current, {}, fields);
      await expectStored(store, key, current);
    }
  },

  async 'applies nothing of a change whose previous version is wrong'(store, key) {
    const content = { messages: [message('a')], events: [events(1)] };
    const first = await create(store, thread(key), content);
    const second = await update(store, first);
    const refused = { messages: [message('a', null, 'changed'), message('b')], clearEvents: true, events: [events(2)] };
    for (const previousVersion of [first.version, undefined]) {
      const saved = await store.saveThread({ thread: thread(key, { title: 'Late' }), previousVersion, ...refused });
      expectEqual(saved, false, 'the result of a stale save');
      await expectStored(store, key, second, content);
    }
  },

  async 'does not bring back a deleted thread'(store, key) {
    const { version } = await create(store, thread(key));
    await store.deleteThread(key);
    const saved = await store.saveThread({ thread: thread(key), previousVersion: version, messages: [message('a')] });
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
        const content = { messages: [message('a', null, key.id)], events: [events(1, key.id)] };
        const change = { thread: thread(key), previousVersion: isStale ? 'stale' : first.version, ...content };
        expectEqual(await store.saveThread(change), !isStale, `the result of saving ${key.id}`);
        await expectStored(store, key, isStale ? first : change.thread, isStale ? {} : content);
      }),
    );
  },

  async 'keeps owners apart, however alike their names'(store, { owner, id }) {
    const keys = AWKWARD_TEXTS.map((text) => ({ owner: owner + text, id }));
    keys.push({ owner: `${owner}-b`, id: 'c' }, { owner, id: 'b-c' }, { owner, id: 'B-C' }, { owner, id: '-bc' });
    const contentOf = (index: number) => ({ messages: [message('a', null, `${index}`)], events: [events(index + 1)] });
    const threads = await Promise.all(keys.map((key, index) => create(store, thread(key), contentOf(index))));
    for (const [index, key] of keys.entries()) {
      await expectStored(store, key, threads[index], contentOf(index));
      await store.deleteThread(key);
    }
  },

  async 'tells a listener of saves and deletes, until it unsubscribes'(store, key) {
    const heard: (string | undefined)[] = [];
    const heardElsewhere: (string | undefined)[] = [];
    const heardAfterLeaving: (string | undefined)[] = [];
    const stops = [
      store.subscribe(key, (version) => heard.push(version)),
      store.subscribe({ ...key, owner: `${key.owner}-other` }, (version) => heardElsewhere.push(version)),
    ];
    store.subscribe(key, (version) => heardAfterLeaving.push(version))();
    try {
      const { version } = await create(store, thread(key));
      await expectSoon(() => heard.includes(version) || heard.includes(undefined), 'a call after a save');
      const refused = thread(key);
      await store.saveThread({ thread: refused, previousVersion: 'stale' });
      const callsBeforeDelete = heard.length;
      await store.deleteThread(key);
      await expectSoon(() => heard.includes(undefined, callsBeforeDelete), 'a call with no version after a delete');
      expectEqual(heard.includes(refused.version), false, 'whether a refused save was announced');
      expectEqual(heardElsewhere.filter(Boolean), [], "the versions that another owner's listener heard");
      expectEqual(heardAfterLeaving.length, 0, 'the number of calls after unsubscribing');
    } finally {
      for (const stop of stops) stop();
    }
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
