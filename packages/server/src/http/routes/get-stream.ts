import type { ThreadKey } from '../../store/chat-store.js';
import { emptyResponse } from '../refusal.js';
import type { Exchange } from '../../handler/options.js';
import { followRun } from '../../run/follow-run.js';
import { WHOLE_MESSAGE } from '../../run/follower.js';
import { requireThread } from '../../thread/open-thread.js';

/** `GET /:id/stream`: follows the live run, or gives a reader who was cut off the end of the last one. */
export async function getStream(exchange: Exchange, key: ThreadKey): Promise<Response> {
  const { run } = (await requireThread(exchange, key)).state;
  if (!run) return emptyResponse();

  const [, runId, number] = /^(.+):(\d{1,9})$/.exec(exchange.request.headers.get('last-event-id') ?? '') ?? [];
  const position = runId === run.id ? Number(number) : WHOLE_MESSAGE;
  const hasMore = run.leaseUntil !== undefined || (position !== WHOLE_MESSAGE && position < run.saved);
  return hasMore ? followRun(exchange, key, run.id, position) : emptyResponse();
}
