import { watchFeed } from '../feed/watch-feed.js';
import { listen } from '../listen.js';
import type { EffectContext } from '../store.js';

/** Keeps a chat in step with the server, and catches up after sleep or a lost network. Returns its undoing. */
export function watchPage({ getState, getOptions, dispatch }: EffectContext, onClosing: () => void): () => void {
  if (typeof document === 'undefined' || !getState().isRemote) return () => {};

  const catchUp = (): void => {
    const { thread, outbox, doubts } = getState();
    // An upload names its thread before anything has made it.
    const mayExist =
      getOptions().id !== undefined || thread.revision !== undefined || outbox.length + doubts.length > 0;
    if (!document.hidden && mayExist) dispatch({ type: 'outdated' });
  };
  const unlisten = listen([
    [document, 'visibilitychange', catchUp],
    [window, 'focus', catchUp],
    [window, 'online', () => dispatch({ type: 'online' })],
    [window, 'pagehide', onClosing],
  ]);

  const unwatchFeed = watchFeed(getOptions, (event) => {
    if (event.type === 'ready') catchUp();
    else if (event.id === getState().id) dispatch({ type: 'outdated', revision: event.revision });
  });

  return () => {
    unwatchFeed();
    unlisten();
  };
}
