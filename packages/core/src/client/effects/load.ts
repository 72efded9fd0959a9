import { asChatError } from '../../errors.js';
import type { BackendResponse } from '../backend.js';
import { wasDeletedHere } from '../feed/page-events.js';
import type { Arrival, ChatEvent } from '../state/events.js';
import type { ChatContext } from '../store.js';
import type { Streams } from './streams.js';

/** Brings the thread up to date. Until there are `streams`, a response is a page alone. */
export async function loadThread(
  { getState, getOptions, dispatch }: ChatContext,
  load: (signal: AbortSignal) => Promise<BackendResponse>,
  streams: Streams | undefined,
): Promise<void> {
  const { id, thread } = getState();
  const askedAt = thread.revision;
  const controller = new AbortController();
  const loaded = (arrival: Arrival): ChatEvent => ({ type: 'loaded', askedAt, ...arrival });
  dispatch({ type: 'loading' });
  try {
    const response = id === undefined ? {} : await load(controller.signal);
    if (response.isMissing) dispatch({ type: 'missing', askedAt, wasDeletedHere: wasDeletedHere(getOptions(), id!) });
    else if (streams) await streams.receive(response, controller, loaded);
    else dispatch(loaded(response));
  } catch (error) {
    dispatch({ type: 'load-failed', error: asChatError(error) });
  }
}
