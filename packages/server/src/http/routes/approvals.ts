import { sleep, type ApprovalList, type Verdict } from '#core';
import { forApprover } from '../../approval/requests.js';
import { approvalsApi, type ApprovalFilter } from '../../handler/approvals-api.js';
import { inboxWatcher } from '../../handler/inbox-watcher.js';
import type { ThreadKey } from '../../store/chat-store.js';
import { bodyOf, jsonResponse, type Exchange } from '../exchange.js';
import { feedResponse } from './get-feed.js';

/** An inbox looks at the store no more often than this, however many requests change. */
const LOOK_EVERY_MS = 300;

/** `GET /@approvals`: the requests that this person may decide, or could have. */
export async function getApprovals({ runtime, actor, query }: Exchange): Promise<Response> {
  const { status, user, toolName, cursor, limit, from, to } = Object.fromEntries(query);
  const filter = { status, user, toolName, cursor, limit, from, to } as ApprovalFilter;
  const list = await approvalsApi(runtime).list({ ...filter, approver: actor.session });
  const approvals = list.approvals.map((request) => forApprover(request, actor.session));
  return jsonResponse({ ...list, approvals } satisfies ApprovalList);
}

/** `GET /@approvals/:id`: one of them. */
export async function getApproval({ runtime, actor }: Exchange, _key: ThreadKey, id: string): Promise<Response> {
  return jsonResponse(forApprover(await approvalsApi(runtime).get({ id, approver: actor.session }), actor.session));
}

/** `POST /@approvals/:id`: takes a verdict. Whoever may not decide is not told that the request exists. */
export async function postVerdict(exchange: Exchange, _key: ThreadKey, id: string): Promise<Response> {
  const approvals = approvalsApi(exchange.runtime);
  const by = exchange.actor.session;
  const { approved, reason, input, version } = (await bodyOf(exchange)) as unknown as Verdict;
  await approvals.get({ id, approver: by });
  return jsonResponse(forApprover(await approvals.decide({ id, by, approved, reason, input, version }), by));
}

/** `GET /@approvals/@feed`: sends `ready` again whenever this person's inbox changes, and says nothing of other inboxes. */
export async function getApprovalsFeed(exchange: Exchange): Promise<Response> {
  const { runtime, store, actor } = exchange;
  const look = inboxWatcher(approvalsApi(runtime), actor.session);
  let seen = await look();

  return feedResponse(exchange, (send) => {
    let isDue = false;
    let isLooking = false;
    async function catchUp(): Promise<void> {
      isDue = true;
      if (isLooking) return;
      isLooking = true;
      while (isDue) {
        isDue = false;
        const before = seen;
        seen = await look().catch(() => '');
        if (seen !== before) send({ type: 'ready' });
        await sleep(LOOK_EVERY_MS);
      }
      isLooking = false;
    }
    return store.subscribeToApprovals(() => void catchUp());
  });
}
