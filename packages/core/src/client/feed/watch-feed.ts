import type { ConnectionOptions } from '../../protocol/transport.js';
import type { FeedEvent } from '../../protocol/wire.js';
import { listen } from '../listen.js';
import { pageListeners, rememberDeletion } from './page-events.js';
import { shareFeed } from './share-feed.js';

/** Tells of changes to the person's threads, or of another feed at `path`, for as long as the page is visible. Returns its undoing. */
export function watchFeed(
  getConnection: () => ConnectionOptions,
  listener: (event: FeedEvent) => void,
  path?: string,
): () => void {
  let membership: AbortController | undefined;

  function onFeedEvent(event: FeedEvent): void {
    if (event.type === 'thread' && event.revision === undefined) rememberDeletion(getConnection(), event.id);
    listener(event);
  }

  function leave(): void {
    membership?.abort();
    membership = undefined;
  }

  function join(): void {
    if (document.hidden) return leave();
    if (membership) return;
    const joined = (membership = new AbortController());
    // Where there is no feed to be had, the next cause to join tries again.
    void shareFeed(getConnection, onFeedEvent, joined.signal, path)
      .catch(() => {})
      .finally(() => membership === joined && leave());
  }

  function rejoin(): void {
    leave();
    join();
  }

  /** An anonymous browser has no feed until its first command has given it a cookie. */
  function onPageEvent(event: FeedEvent): void {
    listener(event);
    join();
  }

  const unlisten = listen([
    [document, 'visibilitychange', join],
    [window, 'focus', join],
    [window, 'pageshow', join],
    [window, 'online', rejoin],
    [window, 'pagehide', leave],
  ]);
  pageListeners.add(onPageEvent);
  join();

  return () => {
    unlisten();
    pageListeners.delete(onPageEvent);
    leave();
  };
}
