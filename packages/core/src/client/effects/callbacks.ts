import type { ChatContext } from '../store.js';
import { notify } from './notify.js';

/** Tells the app what the reducer has noted for it. */
export function callBack({ getState, getOptions, dispatch, publisher }: ChatContext): void {
  const { callbacks } = getState();
  if (callbacks.length === 0) return;
  dispatch({ type: 'called-back' });
  // A callback may read the state.
  publisher.refresh();
  for (const callback of callbacks) {
    const { onError, onToolResult, onFinish } = getOptions();
    if (callback.type === 'error') notify(onError, callback.error);
    else if (callback.type === 'result') notify(onToolResult, callback.part);
    else {
      const { type: _type, ...event } = callback;
      notify(onFinish, { ...event, messages: publisher.state.messages });
    }
  }
}
