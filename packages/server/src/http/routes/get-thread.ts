import { noThreadRefusal, refusal } from '../../refusal.js';
import { WHOLE_MESSAGE } from '../../run/follower.js';
import type { ThreadKey, ThreadRead } from '../../store/chat-store.js';
import { openThread } from '../../thread/dispatch.js';
import { withLiveReply } from '../../thread/draft.js';
import { toPage } from '../../thread/page.js';
import { readThread } from '../../thread/read-thread.js';
import type { Thread } from '../../thread/thread.js';
import { emptyResponse, jsonResponse, type Exchange } from '../exchange.js';
import { asRevision, optional, pageSize } from '../fields.js';
import { followRun } from '../follow-run.js';
import { forTodaysTools } from '../thread-page.js';

async function requireThread({ runtime, store, actor }: Exchange, key: ThreadKey, read: ThreadRead): Promise<Thread> {
  const thread = await openThread(runtime, key, actor, () => readThread(store, key, read));
  if (!thread) throw noThreadRefusal(key.id);
  return thread;
}

/** `GET /:id`: a page of the current branch. With `revision`, only what has changed since, or 204 for nothing. */
export async function getThread(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { query } = exchange;
  const limit = pageSize(query.get('limit'));
  const cursor = query.get('cursor') ?? undefined;
  let after = optional(asRevision, query.get('revision'), 'revision');
  if (after !== undefined) {
    // Most such requests find nothing new, and then no message is read.
    const { row, state } = await requireThread(exchange, key, {});
    if (row.revision === after && state.run?.leaseUntil === undefined) return emptyResponse();
    if (row.revision < after) after = undefined;
  }

  const eventsAfter = after === undefined && cursor === undefined ? 0 : undefined;
  const read = { branch: { from: cursor, limit }, records: true, changedAfter: after, eventsAfter };
  const thread = await requireThread(exchange, key, read);
  if (cursor !== undefined && !thread.messages.has(cursor)) {
    throw refusal('bad_request', 'The cursor is not from this thread.');
  }
  const page = toPage(eventsAfter === undefined ? thread : withLiveReply(thread), { after, last: cursor, limit });
  return jsonResponse(await forTodaysTools(exchange, thread, page));
}

/** `GET /:id/stream`: follows the live run, or gives a reader who was cut off the end of the last one. */
export async function getStream(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { run, freeEventsAt } = (await requireThread(exchange, key, {})).state;
  if (!run) return emptyResponse();

  const [, runId, number] = /^(.+):(\d{1,9})$/.exec(exchange.request.headers.get('last-event-id') ?? '') ?? [];
  const position = runId === run.id ? Number(number) : WHOLE_MESSAGE;
  const hasTail = freeEventsAt !== undefined && position !== WHOLE_MESSAGE && position < run.saved;
  return run.leaseUntil !== undefined || hasTail ? followRun(exchange, key, run, position) : emptyResponse();
}
