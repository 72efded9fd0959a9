import { isTouchDevice } from '#react';

/**
 * Moves the focus to the composer, from a control that is about to go.
 * On a touch screen that would raise the keyboard over the reply, so it stays where it is.
 */
export function focusComposer(from: Element | null): void {
  if (!isTouchDevice()) from?.closest('.tc-chat')?.querySelector<HTMLElement>('.tc-footer textarea')?.focus();
}

export function thenFocusComposer(event: { currentTarget: Element }): void {
  focusComposer(event.currentTarget);
}
