import { sleep } from '#core';
import type { ThreadNotice } from '#server';
import { approval, create, expectEqual, otherOwner, otherThread, thread, update, type Checks } from './support.js';

/** More than the second that a store has, so that a busy machine fails no check. */
const NOTICE_WAIT_MS = 4_000;

/** Does an action, and waits for it to add something that `isWanted` to `heard`. */
async function expectHeard<Item>(
  heard: Item[],
  what: string,
  action: () => Promise<unknown>,
  isWanted: (item: Item) => boolean = () => true,
): Promise<void> {
  const start = heard.length;
  await action();
  const deadline = Date.now() + NOTICE_WAIT_MS;
  while (!heard.slice(start).some(isWanted)) {
    if (Date.now() > deadline) throw new Error(`Expected a call after ${what}, but got none in ${NOTICE_WAIT_MS} ms.`);
    await sleep(5);
  }
}

/** A store may always say that anything may have changed. */
const tellsOf =
  ({ id, version, revision }: ThreadNotice) =>
  (notice: ThreadNotice | undefined): boolean =>
    !notice || (notice.id === id && notice.version === version && notice.revision === revision);

export const noticeChecks: Checks = {
  async "tells a listener of saves and deletes of any of an owner's threads, until it unsubscribes"(store, key) {
    const heard: (ThreadNotice | undefined)[] = [];
    const heardElsewhere: unknown[] = [];
    const heardAfterLeaving: unknown[] = [];
    const stops = [
      store.subscribe(key.owner, (notice) => heard.push(notice)),
      store.subscribe(otherOwner(key).owner, (notice) => heardElsewhere.push(notice)),
    ];
    store.subscribe(key.owner, (notice) => heardAfterLeaving.push(notice))();
    try {
      const [first, other, refused] = [thread(key), thread(otherThread(key), { revision: 7 }), thread(key)];
      for (const each of [first, other]) await expectHeard(heard, 'a save', () => create(store, each), tellsOf(each));
      await store.saveThread({ thread: refused, previousVersion: 'stale', notify: true });
      const quiet = await update(store, first, { notify: false });
      await expectHeard(heard, 'a delete', () => store.deleteThread(key), tellsOf({ id: key.id }));
      await expectHeard(heard, 'deleting the owner', () => store.deleteOwner(key.owner), tellsOf({ id: other.id }));

      const versions = heard.map((notice) => notice?.version);
      expectEqual(versions.includes(refused.version), false, 'whether a refused save was announced');
      expectEqual(versions.includes(quiet.version), false, 'whether a save without `notify` was announced');
      expectEqual(heardElsewhere.filter(Boolean), [], "the notices that another owner's listener heard");
      expectEqual(heardAfterLeaving.length, 0, 'the number of calls after unsubscribing');
    } finally {
      for (const stop of stops) stop();
    }
  },

  async 'tells a listener of each change to a request that has approvers'(store, key) {
    const heard: true[] = [];
    const stop = store.subscribeToApprovals(() => heard.push(true));
    try {
      const request = (createdAt: number) => approval({ approvers: [key.owner], createdAt });
      const [old, recent] = [request(1), request(2)];
      let current = await create(store, thread(key));
      const changes = {
        'a request': { approvals: [old, recent] },
        'a decision': { decisions: [{ approvalId: old.id, json: '{}' }] },
        'a new status': { approvals: [{ ...old, status: 'denied' as const }] },
      };
      for (const [what, change] of Object.entries(changes)) {
        await expectHeard(
          heard,
          what,
          async () => (current = await update(store, current, { ...change, notify: false })),
        );
      }
      await expectHeard(heard, 'deleting old requests', () => store.deleteApprovals(2));
      await expectHeard(heard, 'deleting the thread', () => store.deleteThread(key));
      await expectHeard(heard, 'deleting the owner', () => store.deleteOwner(key.owner));
    } finally {
      stop();
    }
  },
};
