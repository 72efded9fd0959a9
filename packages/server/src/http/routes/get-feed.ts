import { FEED_HEARTBEAT_MS, type FeedEvent } from '#core';
import { digest } from '../../digest.js';
import type { EventSink } from '../event-stream.js';
import { emptyResponse, jsonResponse, type Exchange } from '../exchange.js';

const SERVERLESS_POLL_MS = 3000;
/** A page then connects again, and so has to show again that it is signed in. */
const FEED_LIFE_MS = 10 * 60_000;

/** A stream that says when something has changed, and never what it holds. `subscribe` returns its own undoing. */
export function feedResponse(
  { runtime, actor }: Exchange,
  subscribe: (send: (event: FeedEvent) => void) => () => void,
): Response {
  // A serverless host bills for the time that a response stays open.
  const { waitUntil, pollMs = waitUntil && SERVERLESS_POLL_MS } = runtime.options;
  const start = (sink: EventSink): (() => void) | void => {
    const send = (event: FeedEvent): void => sink.send(JSON.stringify(event));
    if (pollMs) {
      send({ type: 'ready', pollMs });
      return sink.close();
    }
    const unsubscribe = subscribe(send);
    const timer = setTimeout(() => sink.close(), FEED_LIFE_MS);
    send({ type: 'ready' });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  };
  return runtime.readers.respond(actor.session.id, start, FEED_HEARTBEAT_MS);
}

/** `GET /@feed`: says which of the user's threads change. */
export async function getFeed(exchange: Exchange): Promise<Response> {
  if (exchange.isStranger) return emptyResponse();
  const { store, actor } = exchange;
  return feedResponse(exchange, (send) =>
    store.subscribe(actor.session.id, (notice) =>
      send(notice ? { type: 'thread', id: notice.id, revision: notice.revision } : { type: 'ready' }),
    ),
  );
}

/** `GET /@owner`: a mark by which a page can tell that what it saved is this person's. */
export async function getOwner({ actor, runtime }: Exchange): Promise<Response> {
  // An anonymous person is their browser, and has no lasting id before their first message.
  const isAnonymous = typeof runtime.options.user !== 'function';
  return jsonResponse({ owner: isAnonymous ? 'anonymous' : await digest(['owner', actor.session.id]) });
}
