import { errorMessage } from '#core';
import { fileCharge, upgradeThread, type ThreadChange } from '#server';
import type { Dialect } from './dialect.js';
import type { Driver } from './driver.js';
import { query, run, together, type Integer, type Work } from './query.js';
import { inOrder } from './rows.js';
import { prepareSave } from './save-steps.js';
import { decodeText, encodeText } from './stored-text.js';

/** Format 2 has none of these names, so that every statement of a 0.1.0 process that is still running fails. */
const DROPPED_TABLES = ['toolchat_threads', 'toolchat_messages', 'toolchat_events'];
const RENAMED_TABLES = { toolchat_files: 'toolchat_file', toolchat_tokens: 'toolchat_token' };

/** Memory holds this much at a time, or one thread if that is larger. */
const BATCH = { threads: 200, characters: 2_000_000 };

interface OldThread {
  number: Integer;
  owner: string;
  id: string;
  title: string;
  archived: Integer;
  created_at: Integer;
  updated_at: Integer;
  state: string;
}
type OldMessage = { thread: Integer; number: Integer; id: string; parent_id: string | null; json: string };
type OldEvents = { thread: Integer; position: Integer; json: string };

/** The old ledgers only summed the files' sizes, so the charges are worked out from the files again. */
function* chargeFiles(): Work<void> {
  const least = fileCharge(0);
  const charge = `case when length(bytes) > ${least} then length(bytes) else ${least} end`;
  yield* run(
    query(
      `insert into toolchat_charge (owner, thread_id, file_id, charge, unsent_since)
       select owner, thread_id, id, ${charge}, cast(:now as bigint) from toolchat_file`,
      { now: Date.now() },
    ),
  );
  yield* run(query('insert into toolchat_quota select owner, sum(charge) from toolchat_charge group by owner'));
}

/** The number of the last thread of the batch that follows `after`. */
function* endOfBatch(after: number): Work<number | undefined> {
  const sizeIn = (table: string): string =>
    `coalesce((select sum(length(json)) from ${table} where thread = t.number), 0)`;
  const threads = yield* run(
    query<{ number: Integer; size: Integer }>(
      `select number, ${sizeIn('toolchat_messages')} + ${sizeIn('toolchat_events')} as size
       from toolchat_threads t where number > :after order by number limit ${BATCH.threads}`,
      { after },
    ),
  );
  let size = 0;
  const last = threads.find((thread) => (size += Number(thread.size)) > BATCH.characters) ?? threads.at(-1);
  return last && Number(last.number);
}

function upgrade(row: OldThread, messages: OldMessage[], events: OldEvents[]): ThreadChange {
  const isOwn = ({ thread }: { thread: Integer }): boolean => Number(thread) === Number(row.number);
  return upgradeThread({
    thread: {
      owner: decodeText(row.owner),
      id: decodeText(row.id),
      title: decodeText(row.title),
      archived: Number(row.archived) === 1,
      createdAt: Number(row.created_at),
      updatedAt: Number(row.updated_at),
      state: row.state,
    },
    messages: inOrder(messages.filter(isOwn)).map(({ id, parent_id, json }) => ({
      id: decodeText(id),
      parentId: parent_id && decodeText(parent_id),
      json,
    })),
    events: events
      .filter(isOwn)
      .map(({ position, json }) => ({ position: Number(position), json }))
      .sort((a, b) => a.position - b.position),
  });
}

function upgradeOrExplain(row: OldThread, messages: OldMessage[], events: OldEvents[]): ThreadChange {
  try {
    return upgrade(row, messages, events);
  } catch (cause) {
    throw new Error(
      `Could not upgrade the thread with number ${row.number} in toolchat_threads, so nothing was changed. ` +
        `Mend or delete it, and try again. ${errorMessage(cause)}`,
      { cause },
    );
  }
}

/** An imported copy of a thread has the requests of its original. They stay with the older thread. */
function* withoutCopiedRequests(dialect: Dialect, changes: ThreadChange[]): Work<ThreadChange[]> {
  const stored = yield* run(
    query<{ id: string }>(
      `select id from toolchat_approval where id in (select value from ${dialect.list(':ids', 'text', 'ids')})`,
      { ids: changes.flatMap(({ approvals = [] }) => approvals.map(({ id }) => encodeText(id))) },
    ),
  );
  const taken = new Set(stored.map(({ id }) => decodeText(id)));
  return changes.map((change) => {
    const approvals = change.approvals?.filter(({ id }) => !taken.has(id));
    const decisions = change.decisions?.filter(({ approvalId }) => !taken.has(approvalId));
    for (const { id } of approvals ?? []) taken.add(id);
    return { ...change, approvals, decisions };
  });
}

function* moveThreads(driver: Driver, range: { after: number; last: number }): Work<void> {
  const inRange = (column: string): string => `${column} > :after and ${column} <= :last`;
  const [threads, messages, events] = yield* together(
    // The threads with the empty owner were the ledgers of files.
    query<OldThread>(`select * from toolchat_threads where ${inRange('number')} and owner <> ''`, range),
    query<OldMessage>(`select * from toolchat_messages where ${inRange('thread')}`, range),
    query<OldEvents>(`select * from toolchat_events where ${inRange('thread')}`, range),
  );
  const changes = inOrder(threads).map((row) => upgradeOrExplain(row, messages, events));
  const distinct = yield* withoutCopiedRequests(driver.dialect, changes);
  if (distinct.length > 0) yield* driver.save(distinct.map((change) => prepareSave(change)));
}

/** Moves all that format 1 holds into the tables of format 2, which exist and are empty. */
export function* upgradeFormat1(driver: Driver): Work<void> {
  const lock = driver.dialect.lockTables?.([...DROPPED_TABLES, ...Object.keys(RENAMED_TABLES)]);
  if (lock) yield* run(query(lock));
  for (const [from, to] of Object.entries(RENAMED_TABLES)) yield* run(query(`alter table ${from} rename to ${to}`));
  yield* chargeFiles();

  for (let after = 0, last; (last = yield* endOfBatch(after)) !== undefined; after = last) {
    yield* moveThreads(driver, { after, last });
  }
  for (const table of DROPPED_TABLES) yield* run(query(`drop table ${table}`));
}
