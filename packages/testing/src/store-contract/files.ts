import type { ChatStore, ThreadKey } from '#server';
import {
  AWKWARD_TEXTS,
  create,
  expectEqual,
  expectFile,
  expectStored,
  file,
  otherOwner,
  otherThread,
  ROOMY,
  thread,
  type Checks,
} from './support.js';

/** Checks how much of a limit of 100 an owner has left, and leaves it so. */
export async function expectRoom(store: ChatStore, { owner }: ThreadKey, room: number): Promise<void> {
  const key = { owner, id: 'probe' };
  const put = (charge: number): Promise<boolean> => store.putFile(key, file('probe'), { charge, limit: 100 });
  expectEqual([await put(room + 1), await put(room)], [false, true], `whether ${room + 1} and ${room} fit`);
  await store.deleteUnsentFile(key, 'probe');
}

export const fileChecks: Checks = {
  async 'keeps files by thread, even before the thread exists'(store, key) {
    const bytes = Uint8Array.from({ length: 100_000 }, (_item, index) => index % 256);
    const files = [file('window', { bytes: bytes.subarray(3, -3) }), file('empty', { bytes: new Uint8Array() })];
    for (const attachment of files) await store.putFile(key, attachment, ROOMY);
    await expectStored(store, key, undefined);
    await create(store, thread(key));
    for (const attachment of files) await expectFile(store, key, attachment.id, attachment);
    await expectFile(store, key, 'missing');
    await expectFile(store, { ...key, id: 'other' }, 'empty');
    await expectFile(store, { ...key, owner: `${key.owner}-other` }, 'empty');
  },

  async 'keeps any text in the id, name and type of a file'(store, key) {
    const files = AWKWARD_TEXTS.map((text) => file(text, { filename: text, mediaType: text }));
    for (const attachment of files) await store.putFile(key, attachment, ROOMY);
    for (const attachment of files) await expectFile(store, key, attachment.id, attachment);
  },

  async 'leaves a stored file as it is, and charges for it once'(store, key) {
    const quota = { charge: 60, limit: 100 };
    await store.putFile(key, file('f'), quota);
    expectEqual(await store.putFile(key, file('f', { filename: 'new' }), quota), true, 'the result of a repeat');
    await expectFile(store, key, 'f', file('f'));
    await expectRoom(store, key, 40);
  },

  async "takes exactly as many simultaneous files as fit, across an owner's threads"(store, key) {
    const keys = Array.from({ length: 20 }, (_item, index) => ({ ...key, id: `t${index}` }));
    const results = await Promise.all(keys.map((each) => store.putFile(each, file('f'), { charge: 30, limit: 100 })));
    expectEqual(results.filter(Boolean).length, 3, 'the number of files that were taken');
    for (const [index, each] of keys.entries()) {
      await expectFile(store, each, 'f', results[index] ? file('f') : undefined);
    }
    await expectRoom(store, key, 10);
    await expectRoom(store, otherOwner(key), 100);
  },

  async 'deletes a file only while no message refers to it'(store, key) {
    const quota = { charge: 10, limit: 100 };
    for (const each of [key, otherThread(key)]) await store.putFile(each, file('sent'), quota);
    await store.putFile(key, file('unsent'), quota);
    await create(store, thread(key), { sentFiles: ['sent', 'sent', 'missing'] });
    await store.saveThread({ thread: thread(key), previousVersion: 'stale', notify: true, sentFiles: ['unsent'] });

    const results = [];
    for (const id of ['sent', 'unsent', 'unsent']) results.push(await store.deleteUnsentFile(key, id));
    expectEqual(results, [false, true, false], 'the results of deleting');
    expectEqual(await store.deleteUnsentFile(otherThread(key), 'sent'), true, "the result for another thread's file");
    await expectFile(store, key, 'sent', file('sent'));
    await expectFile(store, key, 'unsent');
    await expectRoom(store, key, 90);
  },

  async 'deletes the unsent files that are old'(store, key) {
    const ids = Array.from({ length: 60 }, (_item, index) => `f${index}`);
    for (const id of ids) await store.putFile(key, file(id), ROOMY);
    await create(store, thread(key), { sentFiles: ['f0'] });
    await store.deleteUnsentFiles(Date.now() - 60_000);
    await expectRoom(store, key, 40);

    await store.deleteUnsentFiles(Date.now() + 60_000);
    for (const id of ids) await expectFile(store, key, id, id === 'f0' ? file(id) : undefined);
    await expectRoom(store, key, 99);
  },
};
