import { useRef, type KeyboardEvent, type RefObject } from 'react';
import { isComposing, useBrowserLayoutEffect } from '#react';

/** The ref of a `<dialog>` that opens over the page. It opens after a render, so that the focus has somewhere to go. */
export function useModal(isOpen = true): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useBrowserLayoutEffect(() => {
    if (isOpen && !dialog.current?.open) dialog.current?.showModal();
  }, [isOpen]);
  return dialog;
}

/** Whether a key is an Escape that nothing further in has used, such as a menu or an input method. */
export function isUnusedEscape(event: KeyboardEvent): boolean {
  return event.key === 'Escape' && !event.defaultPrevented && !isComposing(event.nativeEvent);
}
