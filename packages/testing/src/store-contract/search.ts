import type { ChatStore } from '#server';
import { listIds } from './lists.js';
import { create, expectEqual, message, otherOwner, part, thread, update, type Checks } from './support.js';

const saying = (text: string, id = 'a') => message(id, null, { parts: [part(0, text)] });

async function indexAll(store: ChatStore): Promise<void> {
  while (await store.indexText?.());
}

/** A search finds the same whether or not the store has indexed the text yet. */
async function beforeAndAfterIndexing(store: ChatStore, check: () => Promise<void>): Promise<void> {
  await check();
  await indexAll(store);
  await check();
}

/** Stores the titles, and checks which of them each search finds. */
async function expectFound(store: ChatStore, owner: string, searches: Record<string, string[]>): Promise<void> {
  const titles = new Set(['Unrelated', ...Object.values(searches).flat()]);
  await Promise.all([...titles].map((title, index) => create(store, thread({ owner, id: `t${index}` }, { title }))));
  for (const [search, expected] of Object.entries(searches)) {
    const found = await store.listThreads({ owner, archived: false, search, limit: 100 });
    const what = `the titles that hold ${JSON.stringify(search)}`;
    expectEqual(found.map(({ title }) => title).sort(), expected.toSorted(), what);
  }
}

/** Stores each text as a message, and checks which of them each search finds. */
async function expectFoundInText(store: ChatStore, owner: string, searches: Record<string, string[]>): Promise<void> {
  const texts = [...new Set(['Unrelated', ...Object.values(searches).flat()])];
  for (const [index, text] of texts.entries()) {
    await create(store, thread({ owner, id: `${index}` }, { title: '' }), { messages: [saying(text)] });
  }
  await beforeAndAfterIndexing(store, async () => {
    for (const [search, expected] of Object.entries(searches)) {
      const found = (await listIds(store, owner, { search })).map((id) => texts[Number(id)]!);
      expectEqual(found.sort(), expected.toSorted(), `the messages that match ${JSON.stringify(search)}`);
    }
  });
}

export const searchChecks: Checks = {
  async 'searches titles in any letter case, beyond ASCII'(store, { owner }) {
    await expectFound(store, owner, {
      rEfUnD: ['Refund', 'A REFUNDED order'],
      été: ['ÉTÉ', 'Cet été', 'Cet ete'],
      ПРИВЕТ: ['привет, мир'],
      // The lower case of Σ depends on its place in the word.
      ΟΔΟΣ: ['οδος', 'Οδοστρωτήρας'],
      返品: ['商品の返品について'],
    });
  },

  async 'searches titles for wildcards and odd characters as plain text'(store, { owner }) {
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

  async 'finds a message by the beginnings of its words, in any order'(store, { owner }) {
    await expectFoundInText(store, owner, {
      REFUND: ['Refund order #1042.', 'It was refunded'],
      '1042 refu': ['Refund order #1042.'],
      fund: [],
      'refund unrelated': [],
      "o'neill": ["Ask O'Neill"],
      [`${'long'.repeat(1_000)}`]: [`A ${'long'.repeat(1_000)} word`],
      'and or not near': ['near, AND "or" (not)'],
      '" * :* & | ! \\': [],
      'after\0nul': ['after\0 NUL \uD83D'],
    });
  },

  async 'finds a message with or without accents, and in scripts without spaces'(store, { owner }) {
    await expectFoundInText(store, owner, {
      creme: ['Crème brûlée', 'cre\u0300me'],
      café: ['CAFE'],
      lodz: ['Łódź'],
      strasse: ['Straße'],
      返品: ['商品の返品について', 'iPhone返品'],
      返品につ: ['商品の返品について'],
      品返: [],
      猫: ['黑猫', '猫咪'],
      iphone: ['iPhone返品'],
      ﾃﾞｰﾀ: ['顧客データベース'],
      환불: ['전액환불을 원해요'],
      คืนเงิน: ['ขอคืนเงินได้ไหม'],
      वापसी: ['धन वापसी'],
    });
  },

  async 'says which message it found, with a line of its text'(store, key) {
    const text = `${'Before it. '.repeat(50)}The Zürich\noffice. ${'After it. '.repeat(50)}`;
    await create(store, thread(key), { messages: [saying('Hello'), saying(text, 'b')] });
    await create(store, thread({ ...key, id: 'titled' }, { title: 'Zurich' }));
    await create(store, thread(otherOwner(key)), { messages: [saying(text)] });

    await beforeAndAfterIndexing(store, async () => {
      const found = await store.listThreads({ owner: key.owner, search: 'zurich', limit: 9 });
      expectEqual(
        found.map(({ match }) => match?.messageId ?? 'title'),
        ['title', 'b'],
        'where the threads match',
      );
      const { snippet } = found[1]!.match!;
      expectEqual(snippet.includes('The Zürich office.') && snippet.length < 200, true, `whether "${snippet}" fits`);
    });
  },

  async 'finds only what the messages say now'(store, key) {
    const ids = (search: string): Promise<string[]> => listIds(store, key.owner, { search });
    const parts = [part(0, 'replaced'), part(1, 'emptied'), part(2, 'dropped')];
    const first = await create(store, thread(key), { messages: [message('a', null, { parts })] });
    await indexAll(store);
    const changed = [part(0, 'fresh'), { position: 1, json: '{}' }];
    await update(store, first, { messages: [message('a', null, { parts: changed, dropPartsFrom: 2 })] });
    await beforeAndAfterIndexing(store, async () => {
      for (const { text } of parts) expectEqual(await ids(text!), [], `the threads that say "${text}"`);
      expectEqual(await ids('fresh'), [key.id], 'the threads with the new text');
    });

    await store.deleteThread(key);
    await create(store, thread(key), { messages: [saying('Hello')] });
    expectEqual(await ids('fresh'), [], 'the threads with the text of a deleted one');
  },

  async 'finds old and new text in one search'(store, { owner }) {
    await create(store, thread({ owner, id: 'old' }, { updatedAt: 1 }), { messages: [saying('A parcel')] });
    await indexAll(store);
    await create(store, thread({ owner, id: 'new' }, { updatedAt: 2 }), { messages: [saying('Two parcels')] });
    expectEqual(await listIds(store, owner, { search: 'parcel' }), ['new', 'old'], 'the threads that say "parcel"');
  },

  async 'finds words that most threads hold, alone, with each other and with a rare one'(store, { owner }) {
    for (let updatedAt = 10; updatedAt < 30; updatedAt++) {
      const text = `the ${updatedAt % 2 ? 'odd' : 'even'} ${updatedAt < 12 ? 'rarity' : ''}`;
      await create(store, thread({ owner, id: `${updatedAt}` }, { updatedAt }), { messages: [saying(text)] });
    }
    const expected = { 'odd the': ['29', '27', '25'], 'odd rarity': ['11'], 'odd even': [] };
    await beforeAndAfterIndexing(store, async () => {
      for (const [search, ids] of Object.entries(expected)) {
        expectEqual(await listIds(store, owner, { search, limit: 3 }), ids, `the threads that say "${search}"`);
      }
    });
  },

  async 'pages through a word that thousands of messages hold'(store, { owner }) {
    for (let updatedAt = 1; updatedAt <= 6; updatedAt++) {
      const text = updatedAt === 5 ? 'rare' : 'very common';
      const parts = Array.from({ length: 500 }, (_item, position) => part(position, text));
      await create(store, thread({ owner, id: `t${updatedAt}` }, { updatedAt }), {
        messages: [message('a', null, { parts })],
      });
    }
    await beforeAndAfterIndexing(store, async () => {
      const page = await store.listThreads({ owner, search: 'comm very', limit: 2 });
      const match = { messageId: 'a', snippet: 'very common' };
      expectEqual(
        page.map(({ id, match }) => [id, match]),
        [
          ['t6', match],
          ['t4', match],
        ],
        'the first page',
      );
      expectEqual(await listIds(store, owner, { search: 'comm very', after: page[1] }), ['t3', 't2', 't1'], 'the rest');
    });
  },
};
