import type { ChatStore, ThreadQuery } from '#server';
import { create, expectEqual, otherOwner, thread, update, type Checks } from './support.js';

export async function listIds(store: ChatStore, owner: string, query: Partial<ThreadQuery> = {}): Promise<string[]> {
  const threads = await store.listThreads({ owner, archived: false, limit: 100, ...query });
  return threads.map(({ id }) => id);
}

export const listChecks: Checks = {
  async "lists the summaries of one owner's threads"(store, key) {
    const { owner, id, title, archived, pinned, status, createdAt, updatedAt } = await create(store, thread(key));
    await create(store, thread({ owner: `${key.owner}-other`, id: 'other' }));
    const threads = await store.listThreads({ owner: key.owner, archived: false, limit: 10 });
    expectEqual(threads, [{ owner, id, title, archived, pinned, status, createdAt, updatedAt }], 'the list');
  },

  async 'lists a thread by its latest title, time and archiving'(store, { owner }) {
    const first = await create(store, thread({ owner, id: 'a' }, { title: 'Old', updatedAt: 9 }));
    await create(store, thread({ owner, id: 'b' }, { updatedAt: 10 }));
    expectEqual(await listIds(store, owner), ['b', 'a'], 'the list');
    const second = await update(store, first, {}, { title: 'New', updatedAt: 11 });
    expectEqual(await listIds(store, owner), ['a', 'b'], 'the list after a save');
    expectEqual(await listIds(store, owner, { search: 'old' }), [], 'the threads with the old title');
    expectEqual(await listIds(store, owner, { search: 'new' }), ['a'], 'the threads with the new title');
    await update(store, second, {}, { archived: true });
    expectEqual(await listIds(store, owner), ['b'], 'the list after archiving');
    expectEqual(await listIds(store, owner, { archived: true }), ['a'], 'the archive');
  },

  async 'pages through equal times by character code, whatever the collation'(store, { owner }) {
    const tied = ['b', 'ab', 'a_b', 'a-c', 'a', '_', 'Z', 'B', 'A', '9', '10', '-'];
    const threads = tied.map((id) => thread({ owner, id }, { updatedAt: 20 }));
    threads.push(thread({ owner, id: '0' }, { updatedAt: 100 }), thread({ owner, id: 'z' }, { updatedAt: 3 }));
    await Promise.all(threads.map((next) => create(store, next)));

    const expected = ['0', ...tied, 'z'];
    let after: ThreadQuery['after'];
    for (let start = 0; start < expected.length + 3; start += 3) {
      const page = await store.listThreads({ owner, archived: false, after, limit: 3 });
      const ids = page.map(({ id }) => id);
      expectEqual(ids, expected.slice(start, start + 3), `the page from ${start}`);
      after = page.at(-1) ?? after;
    }
  },

  async 'pages through a search'(store, { owner }) {
    for (const [updatedAt, title] of ['match', 'match', 'no', 'match', 'no', 'match'].entries()) {
      await create(store, thread({ owner, id: `t${updatedAt}` }, { title, updatedAt }));
    }
    const query = { search: 'match', limit: 2, after: { updatedAt: 5, id: 't5', owner } };
    expectEqual(await listIds(store, owner, query), ['t3', 't1'], 'the page');
    expectEqual((await listIds(store, owner, { search: '' })).length, 6, 'the number of threads for an empty search');
  },

  async 'filters by archiving, pinning and age, or by none'(store, { owner }) {
    await create(store, thread({ owner, id: 'plain' }, { updatedAt: 3 }));
    await create(store, thread({ owner, id: 'pinned' }, { updatedAt: 2, pinned: true }));
    await create(store, thread({ owner, id: 'archived' }, { updatedAt: 1, archived: true }));
    const expected: Array<[Partial<ThreadQuery>, string[]]> = [
      [{ archived: undefined }, ['plain', 'pinned', 'archived']],
      [{ pinned: true }, ['pinned']],
      [{ pinned: false }, ['plain']],
      [{ archived: undefined, updatedBefore: 3 }, ['pinned', 'archived']],
      [{ archived: undefined, updatedBefore: 2, after: { updatedAt: 3, id: 'plain', owner } }, ['archived']],
    ];
    for (const [query, ids] of expected) expectEqual(await listIds(store, owner, query), ids, JSON.stringify(query));
  },

  async "pages through everyone's threads"(store, key) {
    // A time that no other thread in the store has.
    const updatedAt = 2 ** 43 + Math.floor(Math.random() * 2 ** 42);
    const keys = [{ ...key, id: 'z' }, otherOwner(key), key];
    await Promise.all(keys.map((each) => create(store, thread(each, { updatedAt }))));
    let after: ThreadQuery['after'];
    for (const expected of keys) {
      const [next] = await store.listThreads({ updatedBefore: updatedAt + 1, after, limit: 1 });
      expectEqual({ owner: next?.owner, id: next?.id }, expected, 'the next thread');
      after = next;
    }
  },

  async 'lists the threads that are due, earliest first'(store, { owner }) {
    const dueIds = async (now: number): Promise<string[]> =>
      (await store.listDue(now, 1_000_000)).filter((key) => key.owner === owner).map(({ id }) => id);
    const late = await create(store, thread({ owner, id: 'late' }, { dueAt: 30 }));
    await create(store, thread({ owner, id: 'early' }, { dueAt: 4 }));
    await create(store, thread({ owner, id: 'future' }, { dueAt: 31 }));
    await create(store, thread({ owner, id: 'never' }));
    expectEqual(await dueIds(30), ['early', 'late'], 'the threads that are due');
    expectEqual((await store.listDue(31, 2)).length, 2, 'the length of a limited list');
    await update(store, late, {}, { dueAt: null });
    expectEqual(await dueIds(31), ['early', 'future'], 'the threads that are due after a save');
    await store.deleteOwner(owner);
  },
};
