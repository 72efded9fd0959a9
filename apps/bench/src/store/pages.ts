import { importThread, type ApprovalChange, type ApprovalQuery, type ChatStore } from 'toolchat/server';
import { times } from '../replies/content.js';
import { USER } from '../routes/toolchat.js';
import { median } from '../trial.js';
import { withStore, type Database } from './databases.js';

const PAGE = 51;

/** The median time of the slowest of some queries. */
async function slowest(queries: Array<() => Promise<unknown>>): Promise<number> {
  const medians: number[] = [];
  for (const query of queries) {
    const samples: number[] = [];
    for (let count = 0; count < 15; count++) {
      const start = performance.now();
      await query();
      samples.push(performance.now() - start);
    }
    medians.push(median(samples));
  }
  return Math.max(...medians);
}

async function addRequests(store: ChatStore, count: number): Promise<void> {
  const request = (n: number): ApprovalChange => ({
    id: crypto.randomUUID(),
    toolName: `tool-${n % 3}`,
    // The waiting ones are the oldest, where a scan would find them last.
    status: n < 200 ? 'pending' : n % 7 === 0 ? 'denied' : 'approved',
    createdAt: n,
    approvers: [`team-${n % 2}`],
    json: JSON.stringify({ input: { order: n, amount: 900 }, reason: 'Over 500.' }),
  });
  const summary = { title: '', archived: false, pinned: false, status: 'idle', createdAt: 0, updatedAt: 0 } as const;
  const fields = { ...summary, version: '1', revision: 1, headId: null, dueAt: null, state: '{}' };
  for (let first = 0; first < count; first += 500) {
    const thread = { ...fields, owner: `user-${first % 1000}`, id: `t${first}` };
    const approvals = times(500, (n) => request(first + n));
    const decisions = approvals
      .filter(({ status }) => status !== 'pending')
      .map(({ id }) => ({ approvalId: id, json: '{}' }));
    await store.saveThread({ thread, previousVersion: undefined, notify: false, approvals, decisions });
  }
}

export function inboxPage(database: Database, requests: number): Promise<number> {
  const approvers = ['ann', 'team-0'];
  const filters: Partial<ApprovalQuery>[] = [
    {},
    { approvers, statuses: ['pending'] },
    { approvers, statuses: ['approved', 'denied', 'withdrawn', 'expired', 'void'] },
    { approvers, owner: 'user-0', toolName: 'tool-1' },
    { approvers, toolName: 'unused' },
    { owner: 'user-500', statuses: ['denied'] },
    { toolName: 'tool-2', from: 100, to: 900 },
    { approvers, after: { createdAt: requests / 2, id: '' } },
  ];
  return withStore(database, async ({ store, settle }) => {
    await addRequests(store, requests);
    await settle();
    return slowest(filters.map((filter) => () => store.listApprovals({ ...filter, limit: PAGE })));
  });
}

const MESSAGES_PER_THREAD = 50;
const VOCABULARY = 30_000;

/** The word of this rank. Its digits are letters, and reversed, so that common words don't share a beginning. */
const word = (rank: number): string =>
  Array.from((rank + 26 ** 3).toString(26), (digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)))
    .reverse()
    .join('');

/** Forty words, as often as a language has them: the one of rank n about 1/n as often as the first. */
function text(random: () => number): string {
  return times(40, () => word(Math.floor(VOCABULARY ** random()))).join(' ');
}

/** All the messages are one person's, which is the hardest case. */
export function searchPage(database: Database, messages: number, isSwept: boolean): Promise<number> {
  let seed = 1;
  const random = (): number => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const searches = [
    ...[1, 10, 100, 200, 400, 1_000, 20_000].map(word),
    `${word(1)} ${word(5_000)}`,
    `${word(30)} ${word(40)}`,
    word(7).slice(0, 2),
    'a',
    '返品',
    'absent',
  ];

  return withStore(database, async ({ store, settle }) => {
    for (let n = 0; n < messages / MESSAGES_PER_THREAD; n++) {
      const history = times(MESSAGES_PER_THREAD, (m) => ({
        id: `m${m}`,
        role: m % 2 === 0 ? ('user' as const) : ('assistant' as const),
        parts: [{ type: 'text' as const, text: m === 0 && n % 10 === 0 ? '商品の返品について' : text(random) }],
      }));
      await importThread(store, { user: USER, id: `t${n}`, title: `Thread ${n}`, updatedAt: n, messages: history });
    }
    if (isSwept) while (await store.indexText?.());
    await settle();
    return slowest(
      searches.map((search) => () => store.listThreads({ owner: USER, archived: false, search, limit: PAGE })),
    );
  });
}
