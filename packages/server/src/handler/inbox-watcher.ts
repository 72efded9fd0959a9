import { generateId } from '#core';
import type { Approver } from '../approval/approvers.js';
import type { ServerApprovalRequest } from '../approval/requests.js';
import type { ApprovalsApi } from './approvals-api.js';

/** With more than this waiting, an inbox is told of every change, and finds out for itself whether it is concerned. */
const WATCHED_REQUESTS = 500;

const mayChange = ({ status, ending }: ServerApprovalRequest): boolean =>
  status === 'pending' || (status === 'approved' && ending === undefined);

/** Gives a function that looks at an approver's requests. What that gives differs whenever one of them has changed. */
export function inboxWatcher(approvals: ApprovalsApi, approver: Approver): () => Promise<string> {
  let watched: ServerApprovalRequest[] = [];
  return async () => {
    const [pending, decided] = await Promise.all([
      approvals.list({ approver, status: 'pending', limit: WATCHED_REQUESTS }),
      approvals.list({ approver, status: 'decided' }),
    ]);
    if (pending.cursor) return generateId();

    // Lists are in the order of asking, so an old request that is decided now is on neither page.
    const listed = [...pending.approvals, ...decided.approvals];
    const ids = new Set(listed.map(({ id }) => id));
    const unlisted = watched.filter(({ id }) => !ids.has(id));
    const found = await Promise.all(unlisted.map(({ id }) => approvals.get({ id }).catch(() => [])));
    const requests = [...listed, ...found.flat()];
    watched = requests.filter(mayChange);
    // One that has ended off the pages is not looked at again, so it must make no difference now either.
    const compared = requests.filter((request) => ids.has(request.id) || mayChange(request));
    return compared.map(({ id, status, decisions, ending }) => [id, status, decisions.length, ending]).join();
  };
}
