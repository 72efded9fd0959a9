type Cancel = () => void;

// The browser checks every observed element on every frame, so they are kept few, under one observer.
const waiting = new Map<Element, Set<() => void>>();
let observer: IntersectionObserver | undefined;

function stopWatching(element: Element): void {
  waiting.delete(element);
  observer?.unobserve(element);
}

function watch(element: Element, callback: () => void): Cancel {
  observer ??= new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const callbacks = waiting.get(target) ?? [];
      stopWatching(target);
      for (const notify of callbacks) notify();
    }
  });
  const callbacks = waiting.get(element) ?? new Set();
  waiting.set(element, callbacks.add(callback));
  observer.observe(element);
  return () => {
    callbacks.delete(callback);
    if (waiting.get(element)?.size === 0) stopWatching(element);
  };
}

/** Calls back once, when `element` is first in view. Until its group of blocks is, only the group is watched. */
export function whenVisible(element: Element, callback: () => void): Cancel | undefined {
  if (typeof IntersectionObserver === 'undefined') return undefined; // As in an app's jsdom tests.
  const group = element.closest('.tc-md-blocks');
  if (!group) return watch(element, callback);
  let cancel = watch(group, () => {
    cancel = watch(element, callback);
  });
  return () => cancel();
}
