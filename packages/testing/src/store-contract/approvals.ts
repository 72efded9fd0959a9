import type { ApprovalChange, ApprovalQuery, ChatStore, ThreadKey } from '#server';
import { approval, AWKWARD_TEXTS, create, expectEqual, otherOwner, thread, update, type Checks } from './support.js';

export function asListed({ owner, id }: ThreadKey, request: ApprovalChange, decisions: string[] = []) {
  return { ...request, owner, threadId: id, decisions };
}

async function expectListed(
  store: ChatStore,
  query: Partial<ApprovalQuery>,
  expected: ApprovalChange[],
): Promise<void> {
  const ids = (await store.listApprovals({ limit: 100, ...query })).map(({ id }) => id);
  expectEqual(
    ids,
    expected.map(({ id }) => id),
    `the requests for ${JSON.stringify(query)}`,
  );
}

export const approvalChecks: Checks = {
  async "changes only a request's status and JSON, and only adds to its decisions"(store, key) {
    const { owner } = key;
    const request = approval({ approvers: [`${owner}-z`, `${owner}-a`] });
    const decision = (json: string) => ({ approvalId: request.id, json });
    const first = await create(store, thread(key), { approvals: [request], decisions: [decision('9')] });
    const changed = { ...request, status: 'approved', json: '1' } as const;
    const approvals = [{ ...changed, toolName: 'other', createdAt: 1, approvers: [`${owner}-new`] }];
    const second = await update(store, first, { approvals, decisions: [decision('1'), decision('1')] });
    await update(store, second, { decisions: [decision('{"a":\n"\\u0000"}')] });

    const expected = [asListed(key, changed, ['9', '1', '1', '{"a":\n"\\u0000"}'])];
    expectEqual(await store.listApprovals({ owner, limit: 9 }), expected, 'the requests');
    await expectListed(store, { approvers: [`${owner}-a`], statuses: ['approved'] }, [request]);
    await expectListed(store, { approvers: [`${owner}-a`], statuses: ['pending'] }, []);
    await expectListed(store, { approvers: [`${owner}-new`] }, []);
  },

  async 'lists requests by every mix of filters'(store, key) {
    const named = (name: string): string => `${key.owner}-${name}`;
    const [ann, bob, pay, ask] = [named('ann'), named('bob'), named('pay'), named('ask')];
    const all: ReturnType<typeof asListed>[] = [];
    for (const each of [key, otherOwner(key)]) {
      const approvals = [[], [ann], [ann, bob, ann]]
        .flatMap((approvers) => [pay, ask].map((toolName) => ({ approvers, toolName })))
        .flatMap((fields) => (['pending', 'denied'] as const).map((status) => ({ ...fields, status })))
        .map((fields, index) => approval({ ...fields, createdAt: all.length + index }));
      await create(store, thread(each), { approvals });
      all.push(...approvals.map((request) => asListed(each, request)));
    }
    all.reverse();

    const filters: Array<[Partial<ApprovalQuery>, (request: ReturnType<typeof asListed>) => boolean]> = [
      [{ owner: key.owner }, ({ owner }) => owner === key.owner],
      [{ toolName: pay }, ({ toolName }) => toolName === pay],
      [{ approvers: [bob, ann, 'nobody'] }, ({ approvers }) => approvers.length > 0],
      [{ statuses: ['denied', 'void'] }, ({ status }) => status === 'denied'],
      [{ from: 5, to: 17 }, ({ createdAt }) => createdAt >= 5 && createdAt < 17],
    ];
    for (let mix = 0; mix < 2 ** filters.length; mix++) {
      // One of the first three keeps out the requests of other checks.
      if (mix % 8 === 0) continue;
      const chosen = filters.filter((_filter, index) => mix & (1 << index));
      const query = Object.assign({}, ...chosen.map(([fields]) => fields)) as Partial<ApprovalQuery>;
      const expected = all.filter((request) => chosen.every(([, keeps]) => keeps(request)));
      await expectListed(store, query, expected);
      await expectListed(store, { ...query, limit: 3 }, expected.slice(0, 3));
      const { id } = all.at(-6)!;
      await expectListed(
        store,
        { ...query, id },
        expected.filter((request) => request.id === id),
      );
    }
    await expectListed(store, { id: all[3]!.id }, [all[3]!]);
    await expectListed(store, { id: `${key.owner}-missing` }, []);
    await expectListed(store, { approvers: [] }, []);
    await expectListed(store, { owner: key.owner, statuses: [] }, []);
  },

  async "pages through everyone's requests, and through equal times by character code"(store, key) {
    // A time that no other request in the store has.
    const createdAt = 2 ** 43 + Math.floor(Math.random() * 2 ** 42);
    const approvals = ['b', 'a_b', 'a-c', 'a', 'Z', 'B', '9', '10'].map((name, index) =>
      approval({ id: `${key.owner}-${name}`, createdAt, status: index % 2 ? 'pending' : 'expired' }),
    );
    await create(store, thread(key), { approvals: approvals.toReversed() });
    for (let start = 0; start < approvals.length; start += 3) {
      const query = { from: createdAt, to: createdAt + 1, after: approvals[start - 1], limit: 3 };
      await expectListed(store, query, approvals.slice(start, start + 3));
    }
  },

  async 'keeps any text in a request, and tells alike approvers apart'(store, key) {
    const approvals = AWKWARD_TEXTS.map((text) =>
      approval({ id: key.owner + text, toolName: text, approvers: [key.owner + text] }),
    );
    await create(store, thread(key), { approvals });
    for (const request of approvals) {
      const found = await store.listApprovals({ approvers: request.approvers, limit: 9 });
      expectEqual(found, [asListed(key, request)], "one approver's requests");
      await expectListed(store, { id: request.id }, [request]);
    }
  },

  async 'deletes the requests that are old and not pending, with their decisions'(store, key) {
    const old = Array.from({ length: 600 }, () => approval({ createdAt: 9, status: 'approved' }));
    const kept = [approval({ createdAt: 10, status: 'denied' }), approval({ createdAt: 9 })];
    const decisions = [{ approvalId: old[0]!.id, json: '{}' }];
    const first = await create(store, thread(key), { approvals: [...old, ...kept], decisions });
    await store.deleteApprovals(10);
    await expectListed(store, { owner: key.owner }, kept);

    await update(store, first, { approvals: [old[0]!] });
    expectEqual(
      await store.listApprovals({ id: old[0]!.id, limit: 1 }),
      [asListed(key, old[0]!)],
      'a request made again',
    );
  },
};
