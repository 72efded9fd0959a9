import { useEffect, useSyncExternalStore, type RefObject } from 'react';

/** The same query as in popup.css. */
const FILLS_SCREEN = '(max-width: 30rem), (max-height: 30rem)';
const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

function subscribe(listener: () => void): () => void {
  // jsdom, where apps test, has no `matchMedia`.
  const query = globalThis.matchMedia?.(FILLS_SCREEN);
  query?.addEventListener('change', listener);
  return () => query?.removeEventListener('change', listener);
}

/** Keeps Tab inside an open panel for as long as that covers the page, and says whether it does. */
export function useFocusTrap(panel: RefObject<HTMLElement | null>, isOpen: boolean): boolean {
  const fillsScreen = useSyncExternalStore(
    subscribe,
    () => globalThis.matchMedia?.(FILLS_SCREEN).matches ?? false,
    () => false,
  );
  const isTrapping = isOpen && fillsScreen;

  useEffect(() => {
    if (!isTrapping) return undefined;
    function wrap(event: KeyboardEvent): void {
      const focused = event.composedPath()[0] as Element;
      // A modal dialog keeps the focus by itself.
      if (event.key !== 'Tab' || focused.closest(':modal')) return;
      const stops = [...panel.current!.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
        (stop) => stop.tabIndex >= 0 && !stop.matches(':disabled') && stop.getClientRects().length > 0,
      );
      const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
      if (focused !== from && focused !== panel.current && panel.current!.contains(focused)) return;
      event.preventDefault();
      to?.focus();
    }
    document.addEventListener('keydown', wrap);
    return () => document.removeEventListener('keydown', wrap);
  }, [panel, isTrapping]);

  return isTrapping;
}
