import { isTouchDevice } from '#react';

/**
 * Moves the focus to the composer, or to the edit form around it, from a control that is about to go.
 * On a touch screen that would raise the keyboard over the reply, so it stays where it is.
 */
export function focusComposer(from: Element | null): void {
  const composer = from?.closest('.tc-edit') ?? from?.closest('.tc-chat')?.querySelector('.tc-footer');
  if (!isTouchDevice()) composer?.querySelector('textarea')?.focus();
}

export function thenFocusComposer(event: { currentTarget: Element }): void {
  focusComposer(event.currentTarget);
}
