import { generateId, type ApprovalList, type ApprovalStatus, type Verdict } from '#core';
import { isApprover, namesOf, type Approver } from '../approval/approvers.js';
import { parseRequest, readRequest, type ServerApprovalRequest } from '../approval/requests.js';
import { asBoolean, asRevision, asString, optional, pageSize } from '../http/fields.js';
import { toSession } from '../http/identity.js';
import { asReason } from '../http/parse-command.js';
import { decidedRefusal, refusal } from '../refusal.js';
import type { ApprovalQuery } from '../store/chat-store.js';
import { dispatch } from '../thread/dispatch.js';
import type { Runtime } from './runtime.js';

const DECIDED: ApprovalStatus[] = ['approved', 'denied', 'withdrawn', 'expired', 'void'];

/** Which requests to list. */
export interface ApprovalFilter {
  /** Keeps those that this person may decide, or could have. Default: every request, people's own included. */
  approver?: Approver;
  /** `decided` is any status but `pending`. */
  status?: ApprovalStatus | 'decided';
  /** Who asked. */
  user?: string;
  toolName?: string;
  /** Keeps those made at or after `from`, and before `to`. */
  from?: Date | number;
  to?: Date | number;
  cursor?: string;
  limit?: number;
}

/** Reads and decides requests for approval from your own server code. */
export interface ApprovalsApi {
  /** A page of requests, newest first. */
  list(filter?: ApprovalFilter): Promise<ApprovalList<ServerApprovalRequest>>;
  /** One request. It rejects with `not_found` if there is none, or none that `approver` may see. */
  get(request: { id: string; approver?: Approver }): Promise<ServerApprovalRequest>;
  /** Records a verdict, as from Slack or e-mail, and resolves with the request. It rejects if `by` may not decide. */
  decide(verdict: Verdict & { id: string; by: Approver }): Promise<ServerApprovalRequest>;
}

const unknownRequest = (id: string): Error =>
  refusal('not_found', `There is no request for approval "${id}" that you may see.`);

function statusesOf(status: ApprovalFilter['status']): ApprovalStatus[] | undefined {
  if (status === undefined) return undefined;
  if (status === 'decided') return DECIDED;
  if (status === 'pending' || DECIDED.includes(status)) return [status];
  throw refusal('bad_request', `status must be pending, decided, or one of ${DECIDED.join(', ')}.`);
}

function parseCursor(cursor: string): ApprovalQuery['after'] {
  const [, createdAt, id] = /^(\d{1,15}):(.+)$/s.exec(cursor) ?? [];
  if (!id) throw refusal('bad_request', 'The cursor is not from this list.');
  return { createdAt: Number(createdAt), id };
}

function timeOf(time: Date | number | undefined, name: string): number | undefined {
  if (time === undefined) return undefined;
  if (Number.isFinite(Number(time))) return Math.floor(Number(time));
  throw refusal('bad_request', `${name} must be a Date, or milliseconds since 1970.`);
}

/** A caller that means to filter, and has nobody to filter by, must not get everyone's. */
const approverIn = (filter: { approver?: Approver }): Approver | undefined =>
  'approver' in filter ? toSession(filter.approver, '`approver` must be') : undefined;

export function approvalsApi(runtime: Runtime): ApprovalsApi {
  const { store } = runtime;

  async function get(query: { id: string; approver?: Approver }): Promise<ServerApprovalRequest> {
    const { id } = query;
    const approver = approverIn(query);
    const request = await readRequest(store, asString(id, 'id', 200));
    const mayView = !approver || (request && isApprover(approver, request.approvers, request.user));
    if (!request || !mayView) throw unknownRequest(id);
    return request;
  }

  return {
    get,

    async list(filter = {}) {
      const { status, user, toolName, cursor } = filter;
      const limit = pageSize(filter.limit);
      const approver = approverIn(filter);
      const found = await store.listApprovals({
        approvers: approver && namesOf(approver),
        statuses: statusesOf(status),
        owner: 'user' in filter && !approver ? toSession(user, '`user` must be').id : user,
        toolName,
        from: timeOf(filter.from, 'from'),
        to: timeOf(filter.to, 'to'),
        after: cursor === undefined ? undefined : parseCursor(cursor),
        limit: limit + 1,
      });
      const page = found.slice(0, limit).map(parseRequest);
      const last = found.length > limit ? page.at(-1) : undefined;
      // The store knows neither that nobody approves their own request, nor that one has just expired.
      const approvals = page.filter(
        (request) => request.user !== approver?.id && (status !== 'pending' || request.status === status),
      );
      return { approvals, cursor: last && `${last.createdAt}:${last.id}` };
    },

    async decide({ id, by: given, approved, reason, input, version }) {
      const by = toSession(given, '`by` must be');
      const verdict = {
        approved: asBoolean(approved, 'approved'),
        reason: optional(asReason, reason, 'reason'),
        input,
        version: optional(asRevision, version, 'version'),
      };
      const { user, threadId, messageId, toolCallId, status, approvers } = await get({ id });
      if (approvers ? !isApprover(by, approvers, user) : by.id !== user) {
        throw refusal(
          'forbidden',
          by.id === user
            ? 'Nobody may decide their own request.'
            : `"${by.id}" is not one of the approvers of this request.`,
        );
      }
      if (status !== 'pending') throw decidedRefusal();
      const command = { type: 'decide', id: generateId(), requestId: id, messageId, toolCallId, verdict, by } as const;
      await dispatch(runtime, { owner: user, id: threadId }, { role: 'approver' }, command);
      return get({ id });
    },
  };
}
