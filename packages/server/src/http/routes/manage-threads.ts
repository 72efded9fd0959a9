import { compact, generateId, type ThreadList, type ThreadSummary } from '#core';
import type { ThreadKey, ThreadQuery } from '../../store/chat-store.js';
import { asBoolean, asString, optional, pageSize, readJsonBody } from '../read-body.js';
import { emptyResponse, jsonResponse, refusal, busyRefusal } from '../refusal.js';
import type { Exchange } from '../../handler/options.js';
import { MessageTree } from '../../thread/branches.js';
import { changeHead, endOpenCalls } from '../../thread/open-calls.js';
import { requireThread, updateThread } from '../../thread/open-thread.js';
import { liveRun, readMessage, type Change, type Thread } from '../../thread/thread.js';
import { cleanTitle, MAX_TITLE_LENGTH } from '../../thread/title.js';

function parseCursor(cursor: string | null): ThreadQuery['after'] {
  if (cursor === null) return undefined;
  const [, updatedAt, id] = /^(\d{1,15}):([\w.~-]+)$/.exec(cursor) ?? [];
  if (!id) throw refusal('bad_request', 'The cursor is not from this list.');
  return { updatedAt: Number(updatedAt), id };
}

/** `GET /`: the user's threads, newest first. */
export async function listThreads({ store, user, query }: Exchange): Promise<Response> {
  const limit = pageSize(query);
  const found = await store.listThreads(user, {
    archived: query.get('archived') === 'true',
    search: asString(query.get('search') ?? '', 'search', MAX_TITLE_LENGTH).trim() || undefined,
    after: parseCursor(query.get('cursor')),
    limit: limit + 1,
  });
  const threads = found.slice(0, limit);
  const last = found.length > limit ? threads.at(-1) : undefined;
  return jsonResponse({ threads, cursor: last && `${last.updatedAt}:${last.id}` } satisfies ThreadList);
}

/** Moves to the newest branch that holds a message. The calls that are open on the old one are skipped. */
async function switchBranch({ store }: Exchange, thread: Thread, messageId: string): Promise<Change> {
  if (liveRun(thread)) throw busyRefusal();
  const tree = new MessageTree(await store.getLinks(thread));
  if (!tree.get(messageId)) throw refusal('not_found', 'This thread has no such message.');
  const leaf = tree.newestLeaf(messageId);
  const head = await readMessage(store, thread, thread.state.head);
  if (!head || leaf === head.message.id) return {};

  const { claims } = thread.state;
  const change = changeHead(head, claims, endOpenCalls(head.message, claims, 'skipped'));
  return { ...change, state: { ...change.state, head: leaf } };
}

/** `PATCH /:id`: renames, archives, switches branch or revokes an allowance. */
export async function patchThread(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const body = await readJsonBody(exchange.request, exchange.limits.bodyBytes);
  const newTitle = body.title == null ? undefined : cleanTitle(asString(body.title, 'title', MAX_TITLE_LENGTH));
  if (newTitle === '') throw refusal('bad_request', 'A title cannot be empty.');
  const fields = compact({ title: newTitle, archived: optional(asBoolean, body.archived, 'archived') });
  const branch = optional(asString, body.branch, 'branch');
  const revoked = optional(asString, body.revokeAllowance, 'revokeAllowance');

  const { id, title, archived, createdAt, updatedAt } = await updateThread(exchange, key, async (thread) => {
    const change = branch === undefined ? {} : await switchBranch(exchange, thread, branch);
    if (revoked === undefined) return { ...change, fields };
    const allowances = thread.state.allowances.filter((allowance) => allowance.id !== revoked);
    return { ...change, fields, state: { ...change.state, allowances, revision: generateId() } };
  });
  return jsonResponse({ id, title, archived, createdAt, updatedAt } satisfies ThreadSummary);
}

/** `DELETE /:id`. A live run finds its thread gone, and stops. */
export async function deleteThread(exchange: Exchange, key: ThreadKey): Promise<Response> {
  await requireThread(exchange, key);
  await exchange.store.deleteThread(key);
  return emptyResponse();
}
