import { useEffect, useLayoutEffect, useSyncExternalStore, type SyntheticEvent } from 'react';

/** `useLayoutEffect`, without the warning that React 18 gives for it on a server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const subscribeToNothing = (): (() => void) => () => {};

/** False on a server, and while the page has to match the server's. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

/** Runs the app's handler, and then the part's own unless the app called `preventDefault`. */
export function composeHandlers<Event extends SyntheticEvent>(
  theirs: ((event: Event) => void) | undefined,
  ours: (event: Event) => void,
): (event: Event) => void {
  return (event) => {
    theirs?.(event);
    if (!event.defaultPrevented) ours(event);
  };
}

/** The value of a `data-*` attribute that is either present or absent. */
export function flag(isSet: boolean | undefined): '' | undefined {
  return isSet ? '' : undefined;
}

/** Whether the person types on a screen. jsdom, where apps test, has no `matchMedia`. */
export function isTouchDevice(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}

/** Whether a key belongs to an input method. Safari ends the composition first, and leaves only the code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
