import {
  AWKWARD_TEXTS,
  create,
  events,
  expectEqual,
  expectFile,
  expectStored,
  file,
  message,
  thread,
  update,
  type Checks,
} from './store-contract-support.js';

export const contentChecks: Checks = {
  async 'keeps messages in the order in which they were first saved'(store, key) {
    const first = await create(store, thread(key), { messages: [message('z'), message('b', 'z')] });
    const messages = [message('m', 'z'), message('z', null, 'changed'), message('a', 'b')];
    const second = await update(store, first, { messages });
    await expectStored(store, key, second, {
      messages: [message('z', null, 'changed'), message('b', 'z'), message('m', 'z'), message('a', 'b')],
    });
  },

  async 'keeps the last JSON of a message that one change names twice'(store, key) {
    const messages = [message('b'), message('a', 'b'), message('b', null, 'changed')];
    const saved = await create(store, thread(key), { messages });
    await expectStored(store, key, saved, { messages: [message('b', null, 'changed'), message('a', 'b')] });
  },

  async 'finds messages by id, in their stored order'(store, key) {
    await create(store, thread(key), { messages: [message('c'), message('b', 'c'), message('a', 'b')] });
    await create(store, thread({ ...key, id: 'other' }), { messages: [message('a'), message('elsewhere')] });
    const found = await store.getMessages(key, ['a', 'missing', 'elsewhere', 'c']);
    expectEqual(found, [message('c'), message('a', 'b')], 'the messages');
    expectEqual(await store.getMessages(key, []), [], 'the messages for no ids');
  },

  async 'saves and finds 10,000 messages at once'(store, key) {
    const messages = Array.from({ length: 10_000 }, (_item, index) =>
      message(`m${index}`, index > 0 ? `m${index - 1}` : null),
    );
    await create(store, thread(key), { messages });
    const ids = messages.map(({ id }) => id).reverse();
    expectEqual(await store.getMessages(key, ids), messages, 'the messages');
  },

  async 'returns the events after a position'(store, key) {
    const first = await create(store, thread(key), { events: [events(2), events(9)] });
    await update(store, first, { events: [events(10), events(100)] });
    expectEqual(await store.getEvents(key, 2), [events(9), events(10), events(100)], 'the events after 2');
    expectEqual(await store.getEvents(key, 50), [events(100)], 'the events after 50');
    expectEqual(await store.getEvents(key, 100), [], 'the events after the last');
  },

  async "clears one thread's events before it adds new ones"(store, key) {
    const otherKey = { ...key, id: 'other' };
    const other = await create(store, thread(otherKey), { events: [events(1)] });
    const first = await create(store, thread(key), { events: [events(1), events(2)] });
    const second = await update(store, first, { clearEvents: true, events: [events(1, 'new')] });
    await expectStored(store, key, second, { events: [events(1, 'new')] });
    await expectStored(store, key, await update(store, second, { clearEvents: true }));
    await expectStored(store, otherKey, other, { events: [events(1)] });
  },

  async 'returns JSON exactly as it was given'(store, key) {
    const json = `{"z": 1.0, "a": ${JSON.stringify([...AWKWARD_TEXTS, 'x'.repeat(1_000_000)])}}`;
    const content = { messages: [{ id: 'a', parentId: null, json }], events: [{ position: 1, json }] };
    await expectStored(store, key, await create(store, thread(key, { state: json }), content), content);
  },

  async 'keeps any text in titles, message ids and filenames'(store, key) {
    const messages = AWKWARD_TEXTS.map((text, index) => message(text, AWKWARD_TEXTS[index - 1]));
    let current = await create(store, thread(key), { messages });
    expectEqual(await store.getMessages(key, AWKWARD_TEXTS), messages, 'the messages');
    for (const text of AWKWARD_TEXTS) {
      current = await update(store, current, {}, { title: text });
      await expectStored(store, key, current, { messages });
      const attachment = file(text, { filename: text, mediaType: text });
      await store.putFile(key, attachment);
      await expectFile(store, key, text, attachment);
    }
  },

  async 'keeps files by thread, even before the thread exists'(store, key) {
    const bytes = Uint8Array.from({ length: 100_000 }, (_item, index) => index % 256);
    const files = [file('window', { bytes: bytes.subarray(3, -3) }), file('empty', { bytes: new Uint8Array() })];
    for (const attachment of files) await store.putFile(key, attachment);
    await expectStored(store, key, undefined);
    await create(store, thread(key));
    for (const attachment of files) await expectFile(store, key, attachment.id, attachment);
    await expectFile(store, key, 'missing');
    await expectFile(store, { ...key, id: 'other' }, 'empty');
    await expectFile(store, { ...key, owner: `${key.owner}-other` }, 'empty');
  },

  async 'replaces a file whose id is already stored'(store, key) {
    const replacement = file('f', { filename: 'note.txt', mediaType: 'text/plain', bytes: Uint8Array.of(7) });
    await store.putFile(key, file('f'));
    await store.putFile(key, replacement);
    await expectFile(store, key, 'f', replacement);
  },

  async 'deletes a thread with its messages, events and files, and nothing else'(store, key) {
    const content = { messages: [message('a')], events: [events(1)] };
    const otherKey = { ...key, id: 'other' };
    const other = await create(store, thread(otherKey), content);
    await create(store, thread(key), content);
    await store.putFile(key, file('f'));
    await store.putFile(otherKey, file('f'));

    await store.deleteThread(key);
    await expectStored(store, key, undefined);
    await expectFile(store, key, 'f');
    await expectStored(store, key, await create(store, thread(key)));
    await expectStored(store, otherKey, other, content);
    await expectFile(store, otherKey, 'f', file('f'));
  },

  async 'deletes the files of a thread that was never saved'(store, key) {
    await store.putFile(key, file('f'));
    await store.deleteThread(key);
    await expectFile(store, key, 'f');
  },
};
