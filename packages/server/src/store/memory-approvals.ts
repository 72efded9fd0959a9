import type { ApprovalQuery, StoredApproval, ThreadChange, ThreadKey } from './chat-store.js';
import { falling } from './order.js';

type Request = StoredApproval & { decisions: string[] };
type Position = NonNullable<ApprovalQuery['after']>;

const newestFirst = (a: Position, b: Position): number => b.createdAt - a.createdAt || falling(a.id, b.id);

function matches(request: Request, query: ApprovalQuery): boolean {
  const { id, owner, toolName, statuses, approvers, from = -Infinity, to = Infinity, after } = query;
  return (
    (id === undefined || request.id === id) &&
    (owner === undefined || request.owner === owner) &&
    (toolName === undefined || request.toolName === toolName) &&
    (!statuses || statuses.includes(request.status)) &&
    (!approvers || approvers.some((name) => request.approvers.includes(name))) &&
    request.createdAt >= from &&
    request.createdAt < to &&
    (!after || newestFirst(after, request) < 0)
  );
}

const hasApprovers = (request: Request): boolean => request.approvers.length > 0;

/** The requests for approval of `memoryStore`. Each change says whether it touched a request that has approvers. */
export class MemoryApprovals {
  readonly #requests = new Map<string, Request>();

  apply({ thread, approvals = [], decisions = [] }: ThreadChange): boolean {
    const touched: Request[] = [];
    for (const change of approvals) {
      const stored = this.#requests.get(change.id);
      const request = stored
        ? { ...stored, status: change.status, json: change.json }
        : { ...change, approvers: [...change.approvers], owner: thread.owner, threadId: thread.id, decisions: [] };
      this.#requests.set(change.id, request);
      touched.push(request);
    }
    for (const { approvalId, json } of decisions) {
      const request = this.#requests.get(approvalId);
      if (!request) continue;
      request.decisions.push(json);
      touched.push(request);
    }
    return touched.some(hasApprovers);
  }

  voidPending({ owner, id }: ThreadKey): boolean {
    const pending = this.#where((it) => it.owner === owner && it.threadId === id && it.status === 'pending');
    for (const request of pending) request.status = 'void';
    return pending.some(hasApprovers);
  }

  remove(isUnwanted: (request: StoredApproval) => boolean): boolean {
    const unwanted = this.#where(isUnwanted);
    for (const { id } of unwanted) this.#requests.delete(id);
    return unwanted.some(hasApprovers);
  }

  list(query: ApprovalQuery): Request[] {
    const page = this.#where((request) => matches(request, query))
      .sort(newestFirst)
      .slice(0, query.limit);
    return structuredClone(page);
  }

  #where(isWanted: (request: Request) => boolean): Request[] {
    return [...this.#requests.values()].filter(isWanted);
  }
}
