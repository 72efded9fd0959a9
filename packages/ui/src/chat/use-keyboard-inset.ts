import { useEffect, type RefObject } from 'react';

/**
 * A phone's keyboard covers the page, or pushes its top out of view, without resizing it.
 * While someone types in the chat, this pads it so that its content fits what is left.
 */
export function useKeyboardInset(ref: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = ref.current;
    const view = window.visualViewport;
    if (!root || !view) return undefined;

    const fit = (): void => {
      // Pinch zoom also shrinks the visual viewport, and must move nothing.
      const isCovered = Math.abs(view.scale - 1) < 0.01 && view.height < document.documentElement.clientHeight - 1;
      const { top, bottom } = root.getBoundingClientRect();
      const above = Math.max(0, view.offsetTop - top);
      const below = Math.max(0, bottom - view.offsetTop - view.height);
      const isFitted = isCovered && root.matches(':focus-within') && above + below < bottom - top;
      root.style.setProperty('--_covered', isFitted ? `${above}px ${below}px` : null);
    };

    view.addEventListener('resize', fit);
    view.addEventListener('scroll', fit);
    return () => {
      view.removeEventListener('resize', fit);
      view.removeEventListener('scroll', fit);
    };
  }, [ref]);
}
