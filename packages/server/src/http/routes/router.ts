import { OWNER_PATH, ownValue } from '#core';
import type { ThreadKey } from '../../store/chat-store.js';
import { getFile, postFile, prepareFiles } from '../file-routes.js';
import { asId } from '../read-body.js';
import { refusal } from '../refusal.js';
import type { Exchange } from '../../handler/options.js';
import { getOwner } from './get-owner.js';
import { getStream } from './get-stream.js';
import { getThread } from './get-thread.js';
import { deleteThread, listThreads, patchThread } from './manage-threads.js';
import { postClaim } from './post-claim.js';
import { postStop } from './post-stop.js';
import { postTurn } from './post-turn.js';

type Route = (exchange: Exchange, key: ThreadKey, itemId: string) => Promise<Response>;

/** The first group is a thread's id, and the second the id of something in it. */
const ROUTES: Array<[path: RegExp, methods: Record<string, Route>]> = [
  [/^\/?$/, { GET: listThreads, POST: postTurn }],
  [new RegExp(`^${OWNER_PATH}$`), { GET: getOwner }],
  [/^\/([^/]+)$/, { GET: getThread, PATCH: patchThread, DELETE: deleteThread }],
  [/^\/([^/]+)\/stream$/, { GET: getStream }],
  [/^\/([^/]+)\/stop$/, { POST: postStop }],
  [/^\/([^/]+)\/calls\/([^/]+)\/claim$/, { POST: postClaim }],
  [/^\/([^/]+)\/files$/, { POST: postFile }],
  [/^\/([^/]+)\/files\/prepare$/, { POST: prepareFiles }],
  [/^\/([^/]+)\/files\/([^/]+)$/, { GET: getFile }],
];

/** Answers a request whose path, below the base, is `path`. Every route gets a key that holds the asking user. */
export function route(exchange: Exchange, path: string): Promise<Response> {
  for (const [pattern, methods] of ROUTES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const answer = ownValue(methods, exchange.request.method);
    if (!answer) throw refusal('method_not_allowed', `This route takes ${Object.keys(methods).join(', ')}.`);
    const [, threadId, itemId = ''] = match;
    const id = threadId === undefined ? '' : asId(threadId, 'The thread id');
    return answer(exchange, { owner: exchange.user, id }, itemId);
  }
  throw refusal('not_found', 'The chat handler has no such route.');
}
