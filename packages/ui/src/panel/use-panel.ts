import { useCallback, useEffect, useRef, useState, type RefObject } from 'react';

/** A chat narrower than this has no room for a panel beside its thread. */
const NARROWEST_REM = 54;
/** Sent to a chat's element by the panel that opens, so that the one before it closes. */
const OPENED = 'tc-panel-opened';

interface Panel {
  entryRef: (element: HTMLElement | null) => void;
  dialogRef: RefObject<HTMLDialogElement | null>;
  /** The element that the panel goes in. */
  host: Element | undefined;
  isOpen: boolean;
  isSheet: boolean;
  open: () => void;
  close: () => void;
}

function hasRoom(host: Element): boolean {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return host.matches('.tc-chat') && host.clientWidth >= NARROWEST_REM * rem;
}

/** Whether a panel is open, and as what. A new one opens by itself only where that covers nothing and takes no focus. */
export function usePanel(isNew: boolean): Panel {
  const entry = useRef<HTMLElement | null>(null);
  const dialogRef = useRef<HTMLDialogElement>(null);
  const [host, setHost] = useState<Element>();
  const [isSheet, setIsSheet] = useState(false);
  const [openedBy, setOpenedBy] = useState<'person' | 'reply'>();

  const entryRef = useCallback(
    (element: HTMLElement | null) => {
      entry.current = element;
      if (!element) return;
      const found = element.closest('.tc-chat') ?? element.parentElement!;
      setHost(found);
      setIsSheet(!hasRoom(found));
      if (isNew && hasRoom(found) && !found.querySelector('.tc-side:focus-within')) setOpenedBy('reply');
    },
    [isNew],
  );

  useEffect(() => {
    if (!host || !openedBy) return;
    const makeWay = (): void => setOpenedBy(undefined);
    host.dispatchEvent(new Event(OPENED));
    host.addEventListener(OPENED, makeWay);
    const observer = new ResizeObserver(() => setIsSheet(!hasRoom(host)));
    observer.observe(host);
    return () => {
      host.removeEventListener(OPENED, makeWay);
      observer.disconnect();
    };
  }, [host, openedBy]);

  useEffect(() => {
    const dialog = dialogRef.current;
    if (!dialog || !openedBy) return;
    // `show` would move the focus.
    if (isSheet) dialog.showModal();
    else dialog.open = true;
    if (isSheet || openedBy === 'person') dialog.focus();
    return () => {
      const hadFocus = dialog.matches(':focus-within');
      dialog.close();
      if (hadFocus) entry.current?.focus({ preventScroll: true });
    };
  }, [openedBy, isSheet]);

  function open(): void {
    setIsSheet(!hasRoom(host!));
    setOpenedBy('person');
  }

  return {
    entryRef,
    dialogRef,
    host,
    isOpen: openedBy !== undefined,
    isSheet,
    open,
    close: () => setOpenedBy(undefined),
  };
}
