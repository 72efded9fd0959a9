import type { UIMessage } from '../../message/ui-message.js';
import type { Action, ChatEvent, ThreadEvent } from './events.js';
import { reconcile } from './reconcile.js';

import { reduceThreadEvent } from './reduce-thread.js';
import { EMPTY_THREAD, type State } from './state.js';
import { freshReply } from './update.js';

export function initialState(id: string | undefined, isRemote: boolean, messages: UIMessage[] = []): State {
  const last = messages.at(-1);
  return {
    id,
    isRemote,
    thread: { ...EMPTY_THREAD, messages },
    reply: freshReply(last?.id, last),
    isLoading: isRemote && id !== undefined,
    isDeleted: false,
    isLeft: false,
    outbox: [],
    answers: [],
    changes: [],
    actions: [],
    submitted: [],
    withdrawn: [],
    doubts: [],
    turnOptions: {},
    wantedLoad: isRemote && id !== undefined ? 'quiet' : undefined,
    announcedRevision: 0,
    failures: [],
    overruled: [],
    rounds: 0,
    conflicts: 0,
    callbacks: [],
  };
}

/** The reducer without its part for requests, which comes with the effects that make them. */
export const reduceOpening = (state: State, event: ChatEvent): State =>
  reconcile(reduceThreadEvent(state, event as ThreadEvent | Action));
