import type { ThreadChange } from '#server';
import { listsOf } from './approvals.js';
import type { ValueType } from './dialect.js';
import { threadRow, type ThreadRow } from './rows.js';
import { normalize, partRows, type NormalChange } from './save-rows.js';
import { encodeText } from './stored-text.js';

/**
 * One statement of a save. It reads the table `input`, which has its `columns` and `thread`, and only the rows of saves
 * that have passed their compare-and-swap. Steps run in order, but on Postgres none sees what another has written.
 */
export interface Step {
  columns: Record<string, ValueType>;
  sql(input: string): string;
}

/** A change, as rows. */
export interface Save {
  thread: ThreadRow;
  previousVersion: string | undefined;
  /** Each step with its input. All saves that share a commit list the same steps. */
  steps: Array<[step: Step, rows: object[]]>;
}

type Columns = Step['columns'];
type RowOf<Names> = Record<keyof Names, string | number | null>;

function step<Names extends Columns>(
  columns: Names,
  sql: Step['sql'],
  rows: (change: NormalChange) => RowOf<Names>[],
): Step & { rows: typeof rows } {
  return { columns, sql, rows };
}

function insert(table: string, columns: string, condition = 'true'): Step['sql'] {
  // Without a `where`, SQLite would read the `on` of a following `on conflict` as part of a join.
  return (input) => `insert into ${table} (${columns}) select ${columns} from ${input} where ${condition}`;
}

/** Inserts the columns of all three kinds. A stored row with the same `key` gets only the `changing` ones. */
function upsert(
  table: string,
  { key, fixed, changing }: { key: string; fixed?: string; changing: string },
): Step['sql'] {
  const insertAll = insert(table, [key, fixed, changing].filter(Boolean).join(', '));
  const updates = changing.replace(/\w+/g, '$& = excluded.$&');
  return (input) => `${insertAll(input)} on conflict (${key}) do update set ${updates}`;
}

function remove(table: string, key: string): Step['sql'] {
  return (input) => `delete from ${table} where (${key}) in (select ${key} from ${input})`;
}

const recordRow = ({ id, json }: { id: string; json: string }) => ({ id: encodeText(id), json });

const MESSAGE_STEPS = [
  step(
    { id: 'text', parent_id: 'text', revision: 'bigint', is_summarized: 'bigint', json: 'text' },
    upsert('toolchat_message', { key: 'thread, id', fixed: 'parent_id', changing: 'revision, is_summarized, json' }),
    ({ messages }) =>
      messages.map((message) => ({
        parent_id: encodeText(message.parentId ?? ''),
        revision: message.revision,
        is_summarized: Number(message.isSummarized),
        ...recordRow(message),
      })),
  ),
  step(
    { message_id: 'text', position: 'bigint' },
    (input) => `
      delete from toolchat_part where number in (
        select p.number from ${input} cross join toolchat_part p
        where p.thread = input.thread and p.message_id = input.message_id and p.position >= input.position)`,
    ({ messages }) =>
      messages.flatMap(({ id, dropPartsFrom: position }) =>
        position === undefined ? [] : [{ message_id: encodeText(id), position }],
      ),
  ),
  step(
    {
      message_id: 'text',
      position: 'bigint',
      is_indexed: 'bigint',
      scope: 'text',
      terms: 'text',
      text: 'text',
      json: 'text',
    },
    upsert('toolchat_part', { key: 'thread, message_id, position', changing: 'is_indexed, scope, terms, text, json' }),
    ({ thread, messages }) => messages.flatMap((message) => partRows(thread.owner, message)),
  ),
];

const RECORD_STEPS = [
  step(
    { id: 'text', message_id: 'text', tool_name: 'text', is_open: 'bigint', json: 'text' },
    upsert('toolchat_call', { key: 'id, thread', changing: 'message_id, tool_name, is_open, json' }),
    ({ calls }) =>
      calls.map((call) => ({
        message_id: encodeText(call.messageId),
        tool_name: encodeText(call.toolName),
        is_open: Number(call.isOpen),
        ...recordRow(call),
      })),
  ),
  step({ id: 'text', json: 'text' }, upsert('toolchat_run', { key: 'thread', changing: 'id, json' }), ({ run }) =>
    run ? [recordRow(run)] : [],
  ),
  step({ id: 'text' }, remove('toolchat_queued', 'thread, id'), ({ dequeue }) =>
    dequeue.map((id) => ({ id: encodeText(id) })),
  ),
  step(
    { id: 'text', json: 'text' },
    upsert('toolchat_queued', { key: 'thread, id', changing: 'json' }),
    ({ enqueue }) => enqueue.map(recordRow),
  ),
  step(
    { owner: 'text', thread_id: 'text', file_id: 'text' },
    (input) => `
      update toolchat_charge set unsent_since = null
      where (owner, thread_id, file_id) in (select owner, thread_id, file_id from ${input})`,
    ({ thread, sentFiles }) =>
      sentFiles.map((id) => ({
        owner: encodeText(thread.owner),
        thread_id: encodeText(thread.id),
        file_id: encodeText(id),
      })),
  ),
];

const EVENT_STEPS = [
  step({}, remove('toolchat_event', 'thread'), ({ dropEvents }) => (dropEvents === 'all' ? [{}] : [])),
  step({ position: 'bigint' }, remove('toolchat_event', 'thread, position'), ({ dropEvents }) =>
    dropEvents === 'all' ? [] : dropEvents.map((position) => ({ position })),
  ),
  step(
    { position: 'bigint', json: 'text' },
    insert('toolchat_event', 'thread, position, json'),
    ({ events }) => events,
  ),
];

const APPROVAL_STEPS = [
  step(
    { id: 'text', status: 'text' },
    (input) => `
      update toolchat_listing set status = input.status from ${input}
      where approval_id = input.id and toolchat_listing.status <> input.status`,
    ({ approvals }) => approvals.map(({ id, status }) => ({ id: encodeText(id), status })),
  ),
  step(
    { list: 'text', status: 'text', created_at: 'bigint', approval_id: 'text' },
    insert(
      'toolchat_listing',
      'list, status, created_at, approval_id',
      '(select 1 from toolchat_approval where id = input.approval_id) is null',
    ),
    ({ thread, approvals }) =>
      approvals.flatMap((approval) => {
        const row = { status: approval.status, created_at: approval.createdAt, approval_id: encodeText(approval.id) };
        return listsOf(thread.owner, approval).map((list) => ({ list, ...row }));
      }),
  ),
  step(
    {
      id: 'text',
      owner: 'text',
      thread_id: 'text',
      tool_name: 'text',
      status: 'text',
      created_at: 'bigint',
      approvers: 'text',
      json: 'text',
    },
    upsert('toolchat_approval', {
      key: 'id',
      fixed: 'owner, thread_id, tool_name, created_at, approvers',
      changing: 'status, json',
    }),
    ({ thread, approvals }) =>
      approvals.map((approval) => ({
        owner: encodeText(thread.owner),
        thread_id: encodeText(thread.id),
        tool_name: encodeText(approval.toolName),
        status: approval.status,
        created_at: approval.createdAt,
        approvers: JSON.stringify(approval.approvers),
        ...recordRow(approval),
      })),
  ),
  step({ approval_id: 'text', json: 'text' }, insert('toolchat_decision', 'approval_id, json'), ({ decisions }) =>
    decisions.map(({ approvalId, json }) => ({ approval_id: encodeText(approvalId), json })),
  ),
];

const STEPS = [...MESSAGE_STEPS, ...RECORD_STEPS, ...EVENT_STEPS, ...APPROVAL_STEPS];

export function prepareSave(change: ThreadChange, furtherSteps: Save['steps'] = []): Save {
  const normal = normalize(change);
  const steps: Save['steps'] = STEPS.map((each) => [each, each.rows(normal)]);
  return {
    thread: threadRow(change.thread),
    previousVersion: change.previousVersion,
    steps: [...steps, ...furtherSteps],
  };
}
