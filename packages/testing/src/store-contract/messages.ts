import type { ChatStore, ThreadKey, ThreadRead } from '#server';
import {
  asRead,
  AWKWARD_TEXTS,
  call,
  chain,
  create,
  expectEqual,
  expectStored,
  message,
  otherThread,
  part,
  read,
  thread,
  update,
  type Checks,
} from './support.js';

async function expectIds(
  store: ChatStore,
  key: ThreadKey,
  wanted: ThreadRead,
  branch: string[],
  others: string[] = [],
): Promise<void> {
  const snapshot = await read(store, key, wanted);
  const ids = [snapshot.branch, snapshot.others].map((messages) => messages.map(({ id }) => id));
  expectEqual(ids, [branch, others], `the branch and the other messages for ${JSON.stringify(wanted)}`);
}

export const messageChecks: Checks = {
  async 'keeps each message with the parent and the place that it was first saved with'(store, key) {
    const first = await create(store, thread(key), { messages: chain(['z', 'b']) });
    const changed = { json: '"changed"', revision: 2 };
    const messages = [message('m', 'z'), message('z', 'b', changed), message('a', 'b')];
    await expectStored(store, key, await update(store, first, { messages }), {
      messages: [message('z', null, changed), message('b', 'z'), message('m', 'z'), message('a', 'b')],
    });
  },

  async 'applies both mentions of a message that one change names twice'(store, key) {
    const first = message('b', null, { parts: [part(0), part(1), part(2)] });
    const second = message('b', null, { json: '2', parts: [part(1, 'new')], dropPartsFrom: 2 });
    const saved = await create(store, thread(key), { messages: [first, message('a', 'b'), second] });
    const merged = { ...second, parts: [part(0), part(1, 'new')] };
    await expectStored(store, key, saved, { messages: [merged, message('a', 'b')] });
  },

  async 'changes only the parts that a change names, and drops parts before it writes any'(store, key) {
    const parts = Array.from({ length: 12 }, (_item, position) => part(position));
    const untouched = message('b', 'a', { parts });
    let current = await create(store, thread(key), {
      messages: [message('a', null, { parts: parts.toReversed() }), untouched],
    });
    const steps = [
      { parts: [], expected: parts },
      { parts: [part(12), part(1, 'new')], expected: [...parts.with(1, part(1, 'new')), part(12)] },
      {
        parts: [part(1, 'again'), part(2, 'new')],
        dropPartsFrom: 1,
        expected: [part(0), part(1, 'again'), part(2, 'new')],
      },
      { parts: [], dropPartsFrom: 0, expected: [] },
    ];
    for (const { expected, ...fields } of steps) {
      current = await update(store, current, { messages: [message('a', null, fields)] });
      await expectStored(store, key, current, { messages: [message('a', null, { parts: expected }), untouched] });
    }
  },

  async 'reads the end of the branch of the head, or of any message'(store, key) {
    const messages = [...chain(['a', 'b', 'c']), message('x', 'a'), message('y', 'x'), message('root')];
    await create(store, thread(key, { headId: 'c' }), { messages });
    await create(store, thread(otherThread(key)), { messages: [message('elsewhere'), message('c', 'elsewhere')] });

    expectEqual((await read(store, key, { branch: {} })).branch, asRead(messages).slice(0, 3), 'the branch');
    await expectIds(store, key, { branch: { limit: 2 } }, ['b', 'c']);
    await expectIds(store, key, { branch: { limit: 0 } }, []);
    await expectIds(store, key, { branch: { from: 'y', limit: 2 ** 31 - 1 } }, ['a', 'x', 'y']);
    await expectIds(store, key, { branch: { from: 'elsewhere' } }, []);
    await expectIds(store, otherThread(key), { branch: {} }, []);
  },

  async 'reads back to the newest summary, unless there is a limit'(store, key) {
    const messages = chain(['a', 'b', 'c', 'd']);
    const first = await create(store, thread(key, { headId: 'd' }), { messages });
    await update(store, first, { messages: messages.slice(1, 3).map((each) => ({ ...each, isSummarized: true })) });
    await expectIds(store, key, { branch: {} }, ['c', 'd']);
    await expectIds(store, key, { branch: { from: 'b' } }, ['b']);
    await expectIds(store, key, { branch: { limit: 9 } }, ['a', 'b', 'c', 'd']);
  },

  async 'finds further messages by id and by revision, in their stored order'(store, key) {
    const messages = chain(['d', 'c', 'b', 'a']);
    const first = await create(store, thread(key, { headId: 'a' }), { messages });
    await update(store, first, { messages: [message('a', 'b', { revision: 3 }), message('c', 'd', { revision: 2 })] });
    await create(store, thread(otherThread(key)), { messages: [message('elsewhere', null, { revision: 9 })] });

    await expectIds(store, key, { messageIds: ['a', 'missing', 'elsewhere', 'd', 'a'] }, [], ['d', 'a']);
    await expectIds(store, key, { messageIds: [] }, []);
    await expectIds(store, key, { changedAfter: 1 }, [], ['c', 'a']);
    await expectIds(store, key, { changedAfter: 2 }, [], ['a']);
    await expectIds(
      store,
      key,
      { branch: { limit: 1 }, messageIds: ['a', 'c', 'd'], changedAfter: 1 },
      ['a'],
      ['d', 'c'],
    );
  },

  async 'saves and reads 10,000 messages at once'(store, key) {
    const ids = Array.from({ length: 10_000 }, (_item, index) => `m${index}`);
    await create(store, thread(key, { headId: ids.at(-1) }), { messages: chain(ids) });
    await expectIds(store, key, { branch: {} }, ids);
    await expectIds(store, key, { messageIds: ids.toReversed() }, [], ids);
  },

  async 'returns JSON exactly as it was given'(store, key) {
    const json = `{"z": 1.0,\n"a": ${JSON.stringify([...AWKWARD_TEXTS, 'x'.repeat(1_000_000)])}}`;
    const content = {
      messages: [message('a', null, { json, parts: [{ position: 0, json }] })],
      events: [{ position: 1, json }],
      calls: [call('a', { json })],
      run: { id: 'a', json },
      enqueue: [{ id: 'a', json }],
    };
    await expectStored(store, key, await create(store, thread(key, { state: json }), content), content);
  },

  async 'keeps any text in the ids of messages'(store, key) {
    const messages = chain(AWKWARD_TEXTS);
    await expectStored(store, key, await create(store, thread(key), { messages }), { messages });
    await expectIds(store, key, { messageIds: AWKWARD_TEXTS }, [], AWKWARD_TEXTS);
    for (const from of AWKWARD_TEXTS) await expectIds(store, key, { branch: { from, limit: 1 } }, [from]);

    const versions = { messages: AWKWARD_TEXTS.map((id) => message(id)) };
    await expectStored(store, otherThread(key), await create(store, thread(otherThread(key)), versions), versions);
  },
};
