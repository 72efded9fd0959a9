import type { ChatEvent } from './events.js';
import { reconcile } from './reconcile.js';
import { reduceRequestEvent } from './reduce-requests.js';
import type { State } from './state.js';

/** The one way that a chat's state changes. It is pure: it reads no clock, makes no id and calls nothing of the app's. */
export function reduce(state: State, event: ChatEvent): State {
  // The events of requests, those of the thread and the person's actions each have a file, which passes the others on.
  return reconcile(reduceRequestEvent(state, event));
}
