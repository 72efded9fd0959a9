import type { ThreadKey } from '#server';
import { removeApprovalsOf, voidApprovals } from './approvals.js';
import type { Dialect } from './dialect.js';
import { removeFilesOfOwner, removeFilesOfThread } from './files.js';
import { query, run, type Integer, type Work } from './query.js';
import { keyRow } from './rows.js';
import { THREAD_TABLES } from './schema.js';
import { encodeText } from './stored-text.js';
import { APPROVALS_TOPIC, topicOf, type Notice } from './subscriptions.js';

/** The threads' own rows go first. That waits for a save under way, whose rows the later statements then see. */
function* removeThreads(dialect: Dialect, condition: string, values: object): Work<boolean> {
  const removed = yield* run(
    query<{ number: Integer }>(`delete from toolchat_thread where ${condition} returning number`, values),
  );
  if (removed.length === 0) return false;
  const numbers = removed.map(({ number }) => Number(number));
  const isRemoved = `thread in (select value from ${dialect.list(':numbers', 'bigint', 'numbers')})`;
  yield THREAD_TABLES.map((table) => query(`delete from ${table} where ${isRemoved}`, { numbers }));
  return true;
}

export function* deleteThread(dialect: Dialect, key: ThreadKey, notices: Notice[]): Work<boolean> {
  const hadThread = yield* removeThreads(dialect, 'owner = :owner and id = :id', keyRow(key));
  const files = yield* removeFilesOfThread(key);
  if (hadThread) notices.push([topicOf(key.owner), { id: key.id }]);
  if (hadThread && (yield* voidApprovals(dialect, key))) notices.push([APPROVALS_TOPIC]);
  return hadThread || files > 0;
}

export function* deleteOwner(dialect: Dialect, owner: string, notices: Notice[]): Work<void> {
  if (yield* removeThreads(dialect, 'owner = :owner', { owner: encodeText(owner) })) notices.push([topicOf(owner)]);
  yield* removeFilesOfOwner(owner);
  if (yield* removeApprovalsOf(dialect, owner)) notices.push([APPROVALS_TOPIC]);
}
