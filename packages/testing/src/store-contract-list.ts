import type { ChatStore, ThreadQuery } from '#server';
import { create, expectEqual, thread, update, type Checks } from './store-contract-support.js';

async function listIds(store: ChatStore, owner: string, query: Partial<ThreadQuery> = {}): Promise<string[]> {
  const threads = await store.listThreads(owner, { archived: false, limit: 100, ...query });
  return threads.map(({ id }) => id);
}

/** Stores the titles, and checks which of them each search finds. */
async function expectFound(store: ChatStore, owner: string, searches: Record<string, string[]>): Promise<void> {
  const titles = new Set(['Unrelated', ...Object.values(searches).flat()]);
  await Promise.all([...titles].map((title, index) => create(store, thread({ owner, id: `t${index}` }, { title }))));
  for (const [search, expected] of Object.entries(searches)) {
    const found = await store.listThreads(owner, { archived: false, search, limit: 100 });
    const what = `the titles that hold ${JSON.stringify(search)}`;
    expectEqual(found.map(({ title }) => title).sort(), expected.toSorted(), what);
  }
}

export const listChecks: Checks = {
  async "lists the summaries of one owner's threads"(store, key) {
    const { id, title, archived, createdAt, updatedAt } = await create(store, thread(key));
    await create(store, thread({ owner: `${key.owner}-other`, id: 'other' }));
    const threads = await store.listThreads(key.owner, { archived: false, limit: 10 });
    expectEqual(threads, [{ id, title, archived, createdAt, updatedAt }], 'the list');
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
      const page = await store.listThreads(owner, { archived: false, after, limit: 3 });
      const ids = page.map(({ id }) => id);
      expectEqual(ids, expected.slice(start, start + 3), `the page from ${start}`);
      after = page.at(-1) ?? after;
    }
  },

  async 'pages through a search'(store, { owner }) {
    for (const [updatedAt, title] of ['match', 'match', 'no', 'match', 'no', 'match'].entries()) {
      await create(store, thread({ owner, id: `t${updatedAt}` }, { title, updatedAt }));
    }
    const query = { search: 'match', limit: 2, after: { updatedAt: 5, id: 't5' } };
    expectEqual(await listIds(store, owner, query), ['t3', 't1'], 'the page');
    expectEqual((await listIds(store, owner, { search: '' })).length, 6, 'the number of threads for an empty search');
  },

  async 'searches in any letter case, beyond ASCII'(store, { owner }) {
    await expectFound(store, owner, {
      rEfUnD: ['Refund', 'A REFUNDED order'],
      été: ['ÉTÉ', 'Cet été'],
      ПРИВЕТ: ['привет, мир'],
      // The lower case of Σ depends on its place in the word.
      ΟΔΟΣ: ['οδος', 'Οδοστρωτήρας'],
      返品: ['商品の返品について'],
    });
  },

  async 'searches for wildcards and odd characters as plain text'(store, { owner }) {
    await expectFound(store, owner, {
      '%': ['99% sure'],
      _: ['snake_case'],
      '\\': ['C:\\temp'],
      '.*': ['src/.*'],
      "'": ["it's"],
      '0': ['10 items'],
      'x\0y': ['x\0y'],
      'after nul': ['\0 after NUL'],
      'cut \uD83D': ['cut \uD83D'],
    });
  },
};
