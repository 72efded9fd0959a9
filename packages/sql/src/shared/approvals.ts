import type { ApprovalStatus } from '#core';
import type { ApprovalChange, ApprovalQuery, StoredApproval, ThreadKey } from '#server';
import type { Dialect } from './dialect.js';
import { query, run, together, whole, type Integer, type Work } from './query.js';
import { decodeText, digest, encodeText } from './stored-text.js';

interface ApprovalRow {
  id: string;
  owner: string;
  thread_id: string;
  tool_name: string;
  status: ApprovalStatus;
  created_at: Integer;
  approvers: string;
  json: string;
  decisions: string | null;
}

type Touched = Pick<ApprovalRow, 'id' | 'approvers'>;

const ENDED: ApprovalStatus[] = ['approved', 'denied', 'withdrawn', 'expired', 'void'];
const STATUSES: ApprovalStatus[] = ['pending', ...ENDED];
/** Bounds how long one transaction of a clean-up holds SQLite's event loop. */
const DELETED_AT_ONCE = 500;

/** Names the list of the requests that a filter keeps. 132 bits of the digest are enough. */
function listName({ approver, owner, toolName }: { approver?: string; owner?: string; toolName?: string }): string {
  return digest(JSON.stringify([approver, owner, toolName])).slice(0, 22);
}

/** Every list that a request is in. */
export function listsOf(owner: string, { approvers, toolName }: ApprovalChange): string[] {
  const filters = [{}, { owner }, { toolName }, { owner, toolName }];
  return [undefined, ...new Set(approvers)].flatMap((approver) =>
    filters.map((filter) => listName({ approver, ...filter })),
  );
}

const hasApprovers = (rows: Touched[]): boolean => rows.some(({ approvers }) => approvers !== '[]');

function readApproval(row: ApprovalRow): StoredApproval & { decisions: string[] } {
  return {
    id: decodeText(row.id),
    owner: decodeText(row.owner),
    threadId: decodeText(row.thread_id),
    toolName: decodeText(row.tool_name),
    status: row.status,
    createdAt: Number(row.created_at),
    approvers: JSON.parse(row.approvers) as string[],
    json: row.json,
    decisions: JSON.parse(row.decisions ?? '[]') as string[],
  };
}

/** Takes a page from each list and status, and the newest of those. So its cost does not grow with the table. */
export function* listApprovals(dialect: Dialect, wanted: ApprovalQuery): Work<ReturnType<typeof readApproval>[]> {
  const { id, approvers = [undefined], owner, toolName, statuses = STATUSES, after, limit } = wanted;
  const to = whole(wanted.to ?? Infinity);
  const end = after && after.createdAt < to ? after : { createdAt: to, id: '' };
  const isTheOne = 'and approval_id = :id and created_at = (select created_at from toolchat_approval where id = :id)';
  const pageOfList = `
    select approval_id as id from toolchat_listing
    where list = lists.value and status = statuses.value ${id === undefined ? '' : isTheOne}
      and created_at >= :from and (created_at, approval_id) < (:endTime, :endId)
    order by created_at desc, approval_id desc limit :limit`;

  const rows = yield* run(
    query<ApprovalRow>(
      `select a.*,
         (select ${dialect.jsonArray('json')} from (
           select json from toolchat_decision where approval_id = a.id order by number
         ) as decisions) as decisions
       from (
         select distinct hit.id, hit.created_at
         from ${dialect.list(':lists', 'text', 'lists')} cross join ${dialect.list(':statuses', 'text', 'statuses')}
         ${dialect.joinEach('toolchat_approval', 'id', pageOfList)}
         order by 2 desc, 1 desc limit :limit
       ) as page
       ${dialect.lookUp('toolchat_approval', 'a', 'a.id = page.id')}
       order by page.created_at desc, page.id desc`,
      {
        lists: approvers.map((approver) => listName({ approver, owner, toolName })),
        statuses,
        id: id && encodeText(id),
        from: whole(wanted.from ?? -Infinity),
        endTime: whole(end.createdAt),
        endId: encodeText(end.id),
        limit: whole(limit),
      },
    ),
  );
  return rows.map(readApproval);
}

const isAnyId = (dialect: Dialect): string => `in (select value from ${dialect.list(':ids', 'text', 'ids')})`;

/** Voids a thread's pending requests. Says whether any of them has approvers. */
export function* voidApprovals(dialect: Dialect, { owner, id }: ThreadKey): Work<boolean> {
  const voided = yield* run(
    query<Touched>(
      `update toolchat_approval set status = 'void'
       where id in (select approval_id from toolchat_listing where list = :list and status = 'pending')
         and thread_id = :threadId
       returning id, approvers`,
      { list: listName({ owner }), threadId: encodeText(id) },
    ),
  );
  const ids = voided.map((row) => row.id);
  if (ids.length === 0) return false;
  yield* run(query(`update toolchat_listing set status = 'void' where approval_id ${isAnyId(dialect)}`, { ids }));
  return hasApprovers(voided);
}

interface Removal {
  owner?: string;
  statuses: ApprovalStatus[];
  before: number;
  limit: number;
}

function* removeApprovals(dialect: Dialect, { owner, statuses, before, limit }: Removal): Work<Touched[]> {
  const removed = yield* run(
    query<Touched>(
      `delete from toolchat_approval where id in (
         select approval_id from toolchat_listing
         where list = :list and created_at < :before
           and status in (select value from ${dialect.list(':statuses', 'text', 'statuses')})
         limit :limit
       ) returning id, approvers`,
      { list: listName({ owner }), statuses, before: whole(before), limit: whole(limit) },
    ),
  );
  const ids = removed.map((row) => row.id);
  if (ids.length === 0) return [];
  yield* together(
    query(`delete from toolchat_listing where approval_id ${isAnyId(dialect)}`, { ids }),
    query(`delete from toolchat_decision where approval_id ${isAnyId(dialect)}`, { ids }),
  );
  return removed;
}

/** Says whether any of the removed requests had approvers. */
export function* removeApprovalsOf(dialect: Dialect, owner: string): Work<boolean> {
  return hasApprovers(
    yield* removeApprovals(dialect, { owner, statuses: STATUSES, before: Infinity, limit: Infinity }),
  );
}

/** Removes some of the ended requests that were made before a time. */
export function* removeOldApprovals(
  dialect: Dialect,
  before: number,
): Work<{ isDone: boolean; hadApprovers: boolean }> {
  const removed = yield* removeApprovals(dialect, { statuses: ENDED, before, limit: DELETED_AT_ONCE });
  return { isDone: removed.length < DELETED_AT_ONCE, hadApprovers: hasApprovers(removed) };
}
