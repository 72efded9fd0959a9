import type { ChatStore, ThreadKey } from '#server';
import { asListed } from './approvals.js';
import { expectRoom } from './files.js';
import {
  approval,
  create,
  expectEqual,
  expectFile,
  expectStored,
  file,
  fullContent,
  otherOwner,
  otherThread,
  thread,
  type Checks,
} from './support.js';

const QUOTA = { charge: 10, limit: 100 };

/** Makes a thread with something of every kind, and gives a check that it is still whole. */
async function fill(store: ChatStore, key: ThreadKey) {
  const [pending, denied] = [approval({ approvers: [key.owner] }), approval({ status: 'denied' })];
  const decisions = [{ approvalId: denied.id, json: '{}' }];
  await store.putFile(key, file('f'), QUOTA);
  const content = { ...fullContent('a'), approvals: [pending, denied], decisions, sentFiles: ['f'] };
  const saved = await create(store, thread(key), content);

  async function expectRequests(status: 'pending' | 'void'): Promise<void> {
    const found = await store.listApprovals({ id: pending.id, approvers: [key.owner], statuses: [status], limit: 1 });
    expectEqual(found, [asListed(key, { ...pending, status })], 'the request that was pending');
    expectEqual(
      await store.listApprovals({ id: denied.id, limit: 1 }),
      [asListed(key, denied, ['{}'])],
      'the denied request',
    );
  }
  async function expectWhole(): Promise<void> {
    await expectStored(store, key, saved, content);
    await expectFile(store, key, 'f', file('f'));
    await expectRequests('pending');
  }
  return { expectRequests, expectWhole };
}

async function expectGone(store: ChatStore, key: ThreadKey): Promise<void> {
  await expectStored(store, key, undefined);
  await expectFile(store, key, 'f');
  await expectStored(store, key, await create(store, thread(key)));
}

export const deleteChecks: Checks = {
  async 'deletes a thread with all that it holds, voids its pending requests, and touches nothing else'(store, key) {
    const others = [await fill(store, otherThread(key)), await fill(store, otherOwner(key))];
    const { expectRequests } = await fill(store, key);
    expectEqual([await store.deleteThread(key), await store.deleteThread(key)], [true, false], 'the results');
    await expectGone(store, key);
    await expectRequests('void');
    await expectRoom(store, key, 90);
    for (const { expectWhole } of others) await expectWhole();
  },

  async 'deletes the files of a thread that was never saved'(store, key) {
    await store.putFile(key, file('f'), QUOTA);
    expectEqual(await store.deleteThread(key), true, 'the result');
    await expectFile(store, key, 'f');
    await expectRoom(store, key, 100);
  },

  async "deletes all that is one owner's, and nothing else"(store, key) {
    const other = await fill(store, otherOwner(key));
    const keys = [key, otherThread(key)];
    for (const each of keys) await fill(store, each);
    await store.putFile({ ...key, id: 'never saved' }, file('f'), QUOTA);

    await store.deleteOwner(key.owner);
    for (const each of keys) await expectGone(store, each);
    await expectFile(store, { ...key, id: 'never saved' }, 'f');
    expectEqual(await store.listApprovals({ owner: key.owner, limit: 9 }), [], "the owner's requests");
    expectEqual(await store.listApprovals({ approvers: [key.owner], limit: 9 }), [], "their approver's requests");
    await expectRoom(store, key, 100);
    await other.expectWhole();
  },
};
