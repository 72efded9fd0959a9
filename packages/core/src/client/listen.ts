/** Adds each listener, and returns the undoing of them all. */
export function listen(listeners: Array<[target: EventTarget, type: string, listener: () => void]>): () => void {
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
  return () => {
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
  };
}
