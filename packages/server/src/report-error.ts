import type { ErrorEvent } from './loop/settings.js';

/** Hands an error to the app, or else to the console. A failing `onError` must not fail anything else. */
export function reportError<Session>(
  onError: ((event: ErrorEvent<Session>) => unknown) | undefined,
  event: ErrorEvent<Session>,
  place: string,
): void {
  if (!onError) return console.error(`toolchat: an error in ${place}.`, event.error);
  (async () => onError(event))().catch((error: unknown) => console.error('toolchat: onError threw.', error));
}
