import type { MessageLink, StoredCall, StoredMessage, ThreadKey, ThreadRead, ThreadSnapshot } from '#server';
import type { Dialect } from './dialect.js';
import { query, run, together, whole, type Integer, type Query, type Work } from './query.js';
import { inOrder, keyRow, readCall, readKey, readLink, readThreadRow, SUMMARY_COLUMNS, THREAD_NUMBER } from './rows.js';
import type { CallRow, LinkRow, ThreadRow } from './rows.js';
import { decodeText, encodeText } from './stored-text.js';

interface MessageRow extends LinkRow {
  number: Integer;
  /** How far up the branch it is, from 1. Other messages have 0. */
  depth: Integer;
  revision: Integer;
  json: string;
  parts: string | null;
  versions: string | null;
}

type RecordRow = { number: Integer; id: string; json: string };

const IN_THREAD = `thread = ${THREAD_NUMBER}`;

// Messages are looked up by subqueries, because a join lets the planner read the whole thread in place of the branch.
const numberOf = (id: string): string => `(select number from toolchat_message where ${IN_THREAD} and id = ${id})`;

const BRANCH = `
  with recursive branch (message_id, depth) as (
    select coalesce(:from, head_id), 1 from toolchat_thread where owner = :owner and id = :id
    union all
    select (
      select parent_id from toolchat_message
      where ${IN_THREAD} and id = branch.message_id and is_summarized <= :passesSummaries
    ), depth + 1
    from branch where message_id <> '' and depth < cast(:limit as bigint)
  )`;

function selectMessages(dialect: Dialect, key: ThreadKey, read: ThreadRead): Query<MessageRow> | undefined {
  const { branch, messageIds = [], changedAfter } = read;
  const hasBranch = branch !== undefined && branch.limit !== 0;
  const sources = [
    hasBranch && `select ${numberOf('branch.message_id')} as number, depth from branch`,
    messageIds.length > 0 &&
      `select ${numberOf('ids.value')} as number, 0 as depth from ${dialect.list(':ids', 'text', 'ids')}`,
    changedAfter !== undefined &&
      `select number, 0 as depth from toolchat_message where ${IN_THREAD} and revision > :changedAfter`,
  ].filter(Boolean);
  if (sources.length === 0) return undefined;

  return query(
    `${hasBranch ? BRANCH : ''}
    select m.number, wanted.depth, m.id, m.parent_id, m.revision, m.json,
      (select ${dialect.commaJoined('json')} from (
        select json from toolchat_part where thread = m.thread and message_id = m.id order by position
      ) as parts) as parts,
      (select ${dialect.jsonArray('id')} from (
        select id from toolchat_message where thread = m.thread and parent_id = m.parent_id order by number
      ) as versions having count(*) > 1) as versions
    from (select number, max(depth) as depth from (${sources.join(' union all ')}) as named group by number) as wanted
    ${dialect.lookUp('toolchat_message', 'm', 'm.number = wanted.number')}`,
    {
      from: branch?.from === undefined ? null : encodeText(branch.from),
      limit: whole(branch?.limit ?? Infinity),
      passesSummaries: Number(branch?.limit !== undefined),
      ids: messageIds.map(encodeText),
      changedAfter: whole(changedAfter ?? 0),
      ...key,
    },
  );
}

function readMessage(row: MessageRow): StoredMessage {
  const message: StoredMessage = {
    revision: Number(row.revision),
    json: row.json,
    parts: row.parts ?? '',
    ...readLink(row),
  };
  if (row.versions) message.versions = (JSON.parse(row.versions) as string[]).map(decodeText);
  return message;
}

const readRecord = ({ id, json }: Omit<RecordRow, 'number'>) => ({ id: decodeText(id), json });

export function* readThread(
  dialect: Dialect,
  threadKey: ThreadKey,
  read: ThreadRead,
): Work<ThreadSnapshot | undefined> {
  const key = keyRow(threadKey);
  const record = <Row>(sql: string): Query<Row> | undefined => (read.records ? query(sql, key) : undefined);
  const [[thread], messages, events, calls, [latestRun], queue] = yield* together(
    query<ThreadRow>(
      `select ${SUMMARY_COLUMNS}, version, revision, head_id, due_at, state
       from toolchat_thread where owner = :owner and id = :id`,
      key,
    ),
    selectMessages(dialect, key, read),
    read.eventsAfter === undefined
      ? undefined
      : query<{ position: Integer; json: string }>(
          `select position, json from toolchat_event where ${IN_THREAD} and position > :after order by position`,
          { after: whole(read.eventsAfter), ...key },
        ),
    record<CallRow>(`select * from toolchat_call where ${IN_THREAD} and is_open = 1`),
    record<RecordRow>(`select id, json from toolchat_run where ${IN_THREAD}`),
    record<RecordRow>(`select number, id, json from toolchat_queued where ${IN_THREAD}`),
  );
  if (!thread) return undefined;

  const branch = messages.filter(({ depth }) => Number(depth) > 0).sort((a, b) => Number(b.depth) - Number(a.depth));
  return {
    thread: readThreadRow(thread),
    branch: branch.map(readMessage),
    others: inOrder(messages.filter(({ depth }) => Number(depth) === 0)).map(readMessage),
    events: events.map(({ position, json }) => ({ position: Number(position), json })),
    openCalls: inOrder(calls).map(readCall),
    run: latestRun && readRecord(latestRun),
    queue: inOrder(queue).map(readRecord),
  };
}

export function* getLinks(key: ThreadKey): Work<MessageLink[]> {
  const sql = `select number, id, parent_id from toolchat_message where ${IN_THREAD}`;
  return inOrder(yield* run(query<LinkRow & { number: Integer }>(sql, keyRow(key)))).map(readLink);
}

export function* getCalls(key: ThreadKey, toolName: string): Work<StoredCall[]> {
  const sql = `select * from toolchat_call where ${IN_THREAD} and tool_name = :toolName`;
  return inOrder(yield* run(query<CallRow>(sql, { ...keyRow(key), toolName: encodeText(toolName) }))).map(readCall);
}

export function* findCalls(id: string): Work<Array<{ key: ThreadKey; call: StoredCall }>> {
  const rows = yield* run(
    query<CallRow & { owner: string; thread_id: string }>(
      `select c.*, t.owner, t.id as thread_id
       from toolchat_call c join toolchat_thread t on t.number = c.thread where c.id = :id`,
      { id: encodeText(id) },
    ),
  );
  return inOrder(rows).map((row) => ({ key: readKey({ owner: row.owner, id: row.thread_id }), call: readCall(row) }));
}
