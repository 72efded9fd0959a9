import type { Backend } from './backend.js';
import { Publisher } from './publisher.js';
import type { ChatEvent } from './state/events.js';
import { reduceOpening } from './state/opening.js';
import { snapshotMaker } from './state/snapshot.js';
import type { State } from './state/state.js';
import type { ChatOptions, ChatState } from './types.js';

/** Holds a chat's state. */
export interface Store {
  publisher: Publisher<ChatState>;
  getState: () => State;
  dispatch: (event: ChatEvent) => void;
  /** For a stream's text. The event is made only when the state is next read, and a later one replaces it. */
  dispatchLazily: (makeEvent: () => ChatEvent) => void;
  setReducer: (reducer: typeof reduceOpening) => void;
}

export interface ChatContext extends Store {
  getOptions: () => ChatOptions;
}

/** What an effect that sends or streams works with. */
export interface EffectContext extends ChatContext {
  getBackend: () => Backend;
}

/** `onChange` is called in a microtask, so that what is done in one go is acted on in one go, and under no lock. */
export function createStore(initial: State, onChange: () => void): Store {
  let state = initial;
  let reduce = reduceOpening;
  let makeLazyEvent: (() => ChatEvent) | undefined;
  let isScheduled = false;
  const snapshot = snapshotMaker();

  function getState(): State {
    if (makeLazyEvent) state = reduce(state, makeLazyEvent());
    makeLazyEvent = undefined;
    return state;
  }

  const publisher = new Publisher<ChatState>((previous) => snapshot(getState(), previous));
  return {
    publisher,
    getState,
    setReducer: (reducer) => void (reduce = reducer),

    dispatch(event) {
      state = reduce(getState(), event);
      if (isScheduled) return;
      isScheduled = true;
      queueMicrotask(() => {
        isScheduled = false;
        onChange();
      });
    },

    dispatchLazily(makeEvent) {
      makeLazyEvent = makeEvent;
      publisher.soon();
    },
  };
}
