import type { RequestEvent } from './events.js';
import { withArrival } from './reduce-page.js';
import { failureOf } from './select.js';
import type { PageAction, State } from './state.js';
import { withFailure, withoutFailures } from './update.js';

type EventOf<Type extends RequestEvent['type']> = Extract<RequestEvent, { type: Type }>;

const ended = (state: State, action: PageAction): State => ({
  ...state,
  actions: state.actions.filter((other) => other !== action),
});

/** The person has gone on from any action that failed, so Retry no longer sends that. */
export function acting(state: State, { action }: EventOf<'acting'>): State {
  return { ...withoutFailures(state, 'action', 'notice'), actions: [...state.actions, action] };
}

export function acted(state: State, { action, ...arrival }: EventOf<'acted'>): State {
  const doubts = state.doubts.filter(({ commandId }) => commandId !== action.id);
  return withArrival({ ...ended(state, action), doubts }, arrival, false);
}

export function actionFailed(
  previous: State,
  { action: tried, id, error, isInDoubt }: EventOf<'action-failed'>,
): State {
  const action = { ...tried, id };
  const doubts = isInDoubt ? [...previous.doubts, { commandId: id, answers: [], action }] : previous.doubts;
  const actions = [...(failureOf(previous, 'action')?.actions ?? []), action];
  return withFailure({ ...ended(previous, tried), doubts }, { kind: 'action', error, actions });
}

/** An action that turns out to have arrived has not failed. */
export function withActionsFound(state: State, arrived: string[]): State {
  const failures = state.failures.flatMap((failure) => {
    if (!failure.actions) return [failure];
    const actions = failure.actions.filter(({ id }) => !arrived.includes(id));
    return actions.length > 0 ? [{ ...failure, actions }] : [];
  });
  return { ...state, failures };
}
