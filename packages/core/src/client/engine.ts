import { handlerReader } from '../backends/handler-reader.js';
import { ChatError } from '../errors.js';
import { callBack } from './effects/callbacks.js';
import { fetchedLiveEffects, fetchLiveEffects } from './effects/fetch-live.js';
import type { LiveEffects } from './effects/live.js';
import { loadThread } from './effects/load.js';
import { createWaiters } from './effects/waiters.js';
import type { ChatEvent } from './state/events.js';
import { isAtRest, isLoadDue } from './state/plan.js';
import { runningHere } from './state/select.js';
import type { State } from './state/state.js';
import { createStore, type ChatContext } from './store.js';
import type { ChatOptions } from './types.js';

/** An answer that comes sooner than this after a response is a program's, and counts as a round. */
const HUMAN_DELAY_MS = 500;

function notLoaded(cause: unknown): ChatError {
  const message = 'Part of the page could not be loaded. Check the connection and try again, or reload.';
  return new ChatError('network', message, { cause });
}

export interface Engine extends ChatContext {
  /** Dispatches an event that should show at once. */
  act: (event: ChatEvent) => void;
  /** The same, and resolves when the chat is at rest. */
  actAndWait: (event: ChatEvent) => Promise<void>;
  subscribe: (listener: () => void) => () => void;
  hasJustResponded: () => boolean;
  /** Gives the live effects, once their code is here. */
  whenLive: () => Promise<LiveEffects>;
}

/** Joins a store to its effects. After each change, they bring the world in line with the state. */
export function startEngine(initial: State, getOptions: () => ChatOptions): Engine {
  const context: ChatContext = { ...createStore(initial, runEffects), getOptions };
  const { getState, dispatch, publisher } = context;
  let live: LiveEffects | undefined;
  let isFetchingLive = false;
  const waiters = createWaiters(noteIfLeft);
  let unwatch: (() => void) | undefined;
  let hasStarted = false;
  let wasSubscribed = false;
  let wasBusy = false;
  let respondedAt = 0;

  /** A failure shows only if something waits for the code. The next thing that does fetches it again. */
  function fetchLive(): void {
    if (isFetchingLive || fetchedLiveEffects()) return;
    isFetchingLive = true;
    const onFailure = (cause: unknown): void => {
      isFetchingLive = false;
      if (isAtRest(getState()) || getState().currentLoad) return;
      dispatch({ type: 'engine-failed', error: notLoaded(cause) });
    };
    // A chat that is only made, as on a server, has nothing to do yet.
    fetchLiveEffects().then(() => hasStarted && runEffects(), onFailure);
  }

  function noteIfLeft(): void {
    const isLeft = wasSubscribed && publisher.listeners.size === 0 && !waiters.isAwaited();
    if (isLeft !== getState().isLeft) dispatch({ type: 'set', fields: { isLeft } });
  }

  /** A chat that is left stays on the shared feed until its reply has ended, so that the app hears of the results. */
  function syncWatch(): void {
    if (publisher.listeners.size > 0 || (unwatch && getState().reply.owesFinish)) {
      unwatch ??= live?.watch();
      return;
    }
    unwatch?.();
    unwatch = undefined;
  }

  function runEffects(): void {
    const { stream, request } = getState();
    if (wasBusy) respondedAt = Date.now();
    wasBusy = stream !== undefined || request?.type === 'command';

    hasStarted = true;
    live ??= fetchedLiveEffects()?.(context);
    syncWatch();

    live?.calls.sync();
    callBack(context);
    const reader = live?.getBackend() ?? (getState().isRemote && handlerReader(context));
    if (reader && isLoadDue(getState())) void loadThread(context, reader.load, live?.streams);
    live?.makeRequests();
    live?.pageCalls.sync();
    live?.streams.sync();
    if (!live && !isAtRest(getState()) && !getState().currentLoad) fetchLive();

    if (getState().stream) publisher.soon();
    else publisher.now();
    if (!isAtRest(getState())) return;
    publisher.now();
    waiters.release();
    noteIfLeft();
  }

  function act(event: ChatEvent): void {
    dispatch(event);
    publisher.now();
  }

  fetchLive();
  return {
    ...context,
    act,
    hasJustResponded: () => Date.now() - respondedAt < HUMAN_DELAY_MS,

    async whenLive() {
      if (!fetchedLiveEffects()) await fetchLiveEffects().catch((cause: unknown) => Promise.reject(notLoaded(cause)));
      return (live ??= fetchedLiveEffects()!(context));
    },

    actAndWait(event) {
      act(event);
      // The caller may be a browser tool, which the chat is waiting for.
      return runningHere(getState()).length > 0 ? Promise.resolve() : waiters.add();
    },

    subscribe(listener) {
      const isFirst = publisher.listeners.size === 0;
      publisher.listeners.add(listener);
      wasSubscribed = true;
      if (isFirst) {
        dispatch({ type: 'set', fields: { isLeft: false } });
        // While nobody watched, as under a hidden <Activity>, the thread may have moved on.
        if (getOptions().id !== undefined || respondedAt > 0) dispatch({ type: 'outdated' });
      }
      return () => {
        if (!publisher.listeners.delete(listener) || publisher.listeners.size > 0) return;
        syncWatch();
        // React may subscribe again at once.
        queueMicrotask(noteIfLeft);
      };
    },
  };
}
