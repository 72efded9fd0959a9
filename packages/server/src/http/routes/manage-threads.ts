import type { ThreadList } from '#core';
import { noThreadRefusal, refusal } from '../../refusal.js';
import type { ThreadKey } from '../../store/chat-store.js';
import { deleteThread } from '../../thread/delete-thread.js';
import { dispatch } from '../../thread/dispatch.js';
import { listThreads } from '../../thread/list-threads.js';
import { summaryOf } from '../../thread/page.js';
import { cleanTitle, MAX_TITLE_LENGTH } from '../../thread/title.js';
import { bodyOf, emptyResponse, jsonResponse, type Exchange } from '../exchange.js';
import { asBoolean, asString, optional } from '../fields.js';

/** `GET /`: the user's threads, newest first. */
export async function getThreads({ store, actor, query }: Exchange): Promise<Response> {
  const { cursor, limit, search, archived, pinned } = Object.fromEntries(query) as Record<string, string | undefined>;
  const filters = { archived: archived === 'true', pinned: pinned === undefined ? undefined : pinned === 'true' };
  const list = await listThreads(store, { owner: actor.session.id, ...filters, search, cursor, limit });
  const threads = list.threads.map(({ owner: _owner, ...summary }) => summary);
  return jsonResponse({ threads, cursor: list.cursor } satisfies ThreadList);
}

/** `PATCH /:id`: renames, archives, pins, switches branch or revokes an allowance. */
export async function patchThread(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const body = await bodyOf(exchange);
  const newTitle = body.title == null ? undefined : cleanTitle(asString(body.title, 'The title', MAX_TITLE_LENGTH));
  if (newTitle === '') throw refusal('bad_request', 'A title cannot be empty.');
  const messageId = optional(asString, body.branch, 'branch');

  const { thread } = await dispatch(exchange.runtime, key, exchange.actor, {
    type: 'update',
    title: newTitle,
    archived: optional(asBoolean, body.archived, 'archived'),
    pinned: optional(asBoolean, body.pinned, 'pinned'),
    revokeAllowance: optional(asString, body.revokeAllowance, 'revokeAllowance'),
    branch: messageId === undefined ? undefined : { messageId, links: await exchange.store.getLinks(key) },
  });
  return jsonResponse(summaryOf(thread.row));
}

/** `DELETE /:id`. A live run finds its thread gone, and stops. */
export async function removeThread({ runtime }: Exchange, key: ThreadKey): Promise<Response> {
  if (!(await deleteThread(runtime, key))) throw noThreadRefusal(key.id);
  return emptyResponse();
}
