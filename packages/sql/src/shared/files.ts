import type { FileQuota, StoredFile, ThreadKey } from '#server';
import { query, run, together, whole, type Integer, type Work } from './query.js';
import { keyRow } from './rows.js';
import { decodeText, encodeText } from './stored-text.js';

/** Bounds how long one transaction of a clean-up holds SQLite's event loop. */
const DELETED_AT_ONCE = 50;

const IS_FILE = 'owner = :owner and thread_id = :id and id = :fileId';
const IS_CHARGE = 'owner = :owner and thread_id = :id and file_id = :fileId';
const DROP_EMPTY_QUOTA = 'delete from toolchat_quota where owner = :owner and used = 0';

const fileKey = (key: ThreadKey, fileId: string) => ({ ...keyRow(key), fileId: encodeText(fileId) });

export function* putFile(key: ThreadKey, file: StoredFile, quota: FileQuota): Work<boolean> {
  const values = { ...fileKey(key, file.id), charge: whole(quota.charge), now: Date.now() };
  // This locks the owner's row, so that their files go in one at a time in all processes.
  const [account] = yield* run(
    query<{ used: Integer }>(
      `insert into toolchat_quota (owner, used) values (:owner, 0)
       on conflict (owner) do update set used = toolchat_quota.used returning used`,
      values,
    ),
  );
  const stored = yield* run(query(`select 1 from toolchat_charge where ${IS_CHARGE}`, values));
  if (stored.length > 0) return true;
  if (Number(account!.used) + values.charge > quota.limit) {
    yield* run(query(DROP_EMPTY_QUOTA, values));
    return false;
  }

  yield* together(
    query('insert into toolchat_file values (:owner, :id, :fileId, :mediaType, :filename, :bytes)', {
      ...values,
      mediaType: encodeText(file.mediaType),
      filename: encodeText(file.filename),
      bytes: file.bytes,
    }),
    query('insert into toolchat_charge values (:owner, :id, :fileId, :charge, :now)', values),
    query('update toolchat_quota set used = used + :charge where owner = :owner', values),
  );
  return true;
}

export function* getFile(key: ThreadKey, fileId: string): Work<StoredFile | undefined> {
  const [row] = yield* run(
    query<{ media_type: string; filename: string; bytes: Uint8Array }>(
      `select media_type, filename, bytes from toolchat_file where ${IS_FILE}`,
      fileKey(key, fileId),
    ),
  );
  if (!row) return undefined;
  // A copy, because a small Buffer is a window on memory that it shares with others.
  const bytes = new Uint8Array(row.bytes);
  return { id: fileId, mediaType: decodeText(row.media_type), filename: decodeText(row.filename), bytes };
}

/** Removes the files whose charges meet a condition, gives their room back, and counts them. */
function* removeFiles(condition: string, values: object): Work<number> {
  const charges = yield* run(
    query<ThreadKey & { file_id: string; charge: Integer }>(
      `delete from toolchat_charge where ${condition} returning owner, thread_id as id, file_id, charge`,
      values,
    ),
  );
  const refunds = new Map<string, number>();
  for (const { owner, charge } of charges) refunds.set(owner, (refunds.get(owner) ?? 0) + Number(charge));

  for (let start = 0; start < charges.length; start += DELETED_AT_ONCE) {
    yield charges
      .slice(start, start + DELETED_AT_ONCE)
      .map(({ owner, id, file_id }) =>
        query(`delete from toolchat_file where ${IS_FILE}`, { owner, id, fileId: file_id }),
      );
  }
  for (const [owner, refund] of refunds) {
    yield* run(query('update toolchat_quota set used = used - :refund where owner = :owner', { owner, refund }));
    yield* run(query(DROP_EMPTY_QUOTA, { owner }));
  }
  return charges.length;
}

export function removeFilesOfThread(key: ThreadKey): Work<number> {
  return removeFiles('owner = :owner and thread_id = :id', keyRow(key));
}

export function removeFilesOfOwner(owner: string): Work<number> {
  return removeFiles('owner = :owner', { owner: encodeText(owner) });
}

export function* removeUnsentFile(key: ThreadKey, fileId: string): Work<boolean> {
  return (yield* removeFiles(`${IS_CHARGE} and unsent_since is not null`, fileKey(key, fileId))) > 0;
}

/** Removes some of the unsent files that were stored before a time. */
export function* removeOldUnsentFiles(before: number): Work<{ isDone: boolean }> {
  // The outer condition is checked again on a row that a save has changed meanwhile.
  const condition = `unsent_since < :before and (owner, thread_id, file_id) in (
    select owner, thread_id, file_id from toolchat_charge where unsent_since < :before limit ${DELETED_AT_ONCE})`;
  return { isDone: (yield* removeFiles(condition, { before: whole(before) })) < DELETED_AT_ONCE };
}
