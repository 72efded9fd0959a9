import { APPROVALS_PATH, FEED_PATH, OWNER_PATH, ownValue } from '#core';
import { refusal } from '../refusal.js';
import type { ThreadKey } from '../store/chat-store.js';
import type { Exchange } from './exchange.js';
import { asId } from './fields.js';
import { deleteFile, getFile, postFile, prepareFiles } from './file-routes.js';
import { getApproval, getApprovals, getApprovalsFeed, postVerdict } from './routes/approvals.js';
import { getFeed, getOwner } from './routes/get-feed.js';
import { getSteps } from './routes/get-steps.js';
import { getStream, getThread } from './routes/get-thread.js';
import { removeThread, getThreads, patchThread } from './routes/manage-threads.js';
import { postAction, postCallState, postFeedback, postQuery } from './routes/page-calls.js';
import { deleteQueued, postCancel, postClaim, postCommand, postRecall, postStop } from './routes/post-command.js';

type Route = (exchange: Exchange, key: ThreadKey, itemId: string) => Promise<Response>;

const ROUTES: Array<[path: RegExp, methods: Record<string, Route>]> = [
  [/^\/?$/, { GET: getThreads, POST: postCommand }],
  [new RegExp(`^${OWNER_PATH}$`), { GET: getOwner }],
  [new RegExp(`^${FEED_PATH}$`), { GET: getFeed }],
  [new RegExp(`^${APPROVALS_PATH}$`), { GET: getApprovals }],
  [new RegExp(`^${APPROVALS_PATH}${FEED_PATH}$`), { GET: getApprovalsFeed }],
  [new RegExp(`^${APPROVALS_PATH}/(?<item>[^/]+)$`), { GET: getApproval, POST: postVerdict }],
  [/^\/(?<thread>[^/]+)$/, { GET: getThread, PATCH: patchThread, DELETE: removeThread }],
  [/^\/(?<thread>[^/]+)\/stream$/, { GET: getStream }],
  [/^\/(?<thread>[^/]+)\/stop$/, { POST: postStop }],
  [/^\/(?<thread>[^/]+)\/recall$/, { POST: postRecall }],
  [/^\/(?<thread>[^/]+)\/queue\/(?<item>[^/]+)$/, { DELETE: deleteQueued }],
  [/^\/(?<thread>[^/]+)\/calls\/(?<item>[^/]+)\/claim$/, { POST: postClaim }],
  [/^\/(?<thread>[^/]+)\/calls\/(?<item>[^/]+)\/cancel$/, { POST: postCancel }],
  [/^\/(?<thread>[^/]+)\/calls\/(?<item>[^/]+)\/state$/, { POST: postCallState }],
  [/^\/(?<thread>[^/]+)\/calls$/, { POST: postAction }],
  [/^\/(?<thread>[^/]+)\/query$/, { POST: postQuery }],
  [/^\/(?<thread>[^/]+)\/messages\/(?<item>[^/]+)\/feedback$/, { POST: postFeedback }],
  [/^\/(?<thread>[^/]+)\/messages\/(?<item>[^/]+)\/steps$/, { GET: getSteps }],
  [/^\/(?<thread>[^/]+)\/files$/, { POST: postFile }],
  [/^\/(?<thread>[^/]+)\/files\/prepare$/, { POST: prepareFiles }],
  [/^\/(?<thread>[^/]+)\/files\/(?<item>[^/]+)$/, { GET: getFile, DELETE: deleteFile }],
];

/** Answers a request whose path, below the base, is `path`. Every route gets a key that holds the asking user. */
export function route(exchange: Exchange, path: string): Promise<Response> {
  for (const [pattern, methods] of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const answer = ownValue(methods, exchange.request.method);
    if (!answer) throw refusal('method_not_allowed', `This route takes ${Object.keys(methods).join(', ')}.`);
    const { thread, item = '' } = match.groups ?? {};
    const id = thread === undefined ? '' : asId(thread, 'The thread id');
    return answer(exchange, { owner: exchange.actor.session.id, id }, item);
  }
  throw refusal('not_found', 'The chat handler has no such route.');
}
