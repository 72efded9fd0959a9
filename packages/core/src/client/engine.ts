import type { Backend } from './backend.js';
import { createBrowserCalls } from './effects/browser-calls.js';
import { callBack } from './effects/callbacks.js';
import { requestEffects } from './effects/requests.js';
import { createStreams } from './effects/streams.js';
import { createWaiters } from './effects/waiters.js';
import { watchPage } from './effects/watch-page.js';
import type { ChatEvent } from './state/events.js';
import { isAtRest } from './state/plan.js';
import { runningHere } from './state/select.js';
import type { State } from './state/state.js';
import { createStore, type EffectContext } from './store.js';
import type { ChatOptions } from './types.js';

/** An answer that comes sooner than this after a response is a program's, and counts as a round. */
const HUMAN_DELAY_MS = 500;

export interface Engine extends EffectContext {
  /** Dispatches an event that should show at once. */
  act: (event: ChatEvent) => void;
  /** The same, and resolves when the chat is at rest. */
  actAndWait: (event: ChatEvent) => Promise<void>;
  subscribe: (listener: () => void) => () => void;
  hasJustResponded: () => boolean;
}

/** Joins a store to its effects. After each change, they bring the world in line with the state. */
export function startEngine(
  initial: State,
  getOptions: () => ChatOptions,
  connect: (getState: () => State) => Backend,
): Engine {
  const store = createStore(initial, runEffects);
  const { getState, dispatch, publisher } = store;
  const context: EffectContext = { ...store, getOptions, getBackend: () => connect(getState) };
  const streams = createStreams(context);
  const calls = createBrowserCalls(context);
  const makeRequests = requestEffects(context, streams, calls.describePageTools);
  const waiters = createWaiters(noteIfLeft);
  let unwatch: (() => void) | undefined;
  let wasSubscribed = false;
  let wasBusy = false;
  let respondedAt = 0;

  function noteIfLeft(): void {
    const isLeft = wasSubscribed && publisher.listeners.size === 0 && !waiters.isAwaited();
    if (isLeft !== getState().isLeft) dispatch({ type: 'set', fields: { isLeft } });
  }

  function runEffects(): void {
    const { stream, request } = getState();
    if (wasBusy) respondedAt = Date.now();
    wasBusy = stream !== undefined || request?.type === 'command';

    calls.sync();
    callBack(context);
    makeRequests();
    streams.sync();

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

  return {
    ...context,
    act,
    hasJustResponded: () => Date.now() - respondedAt < HUMAN_DELAY_MS,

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
        unwatch = watchPage(context, calls.reportLost);
        noteIfLeft();
        // While nobody watched, as under a hidden <Activity>, the thread may have moved on.
        if (getOptions().id !== undefined || respondedAt > 0) dispatch({ type: 'outdated' });
      }
      return () => {
        if (!publisher.listeners.delete(listener) || publisher.listeners.size > 0) return;
        unwatch?.();
        // React may subscribe again at once.
        queueMicrotask(noteIfLeft);
      };
    },
  };
}
