import { useSyncExternalStore } from 'react';

export interface LazyModule<Module> {
  /** Gives null if the module could not be loaded. The next call tries again. */
  load(): Promise<Module | null>;
  /** Gives the module, or null if it could not be loaded, and suspends until then. */
  read(): Module | null;
  /** A hook that gives the module once it has loaded, or null if it could not be. It loads it only when needed. */
  use(isNeeded?: boolean): Module | null | undefined;
}

const subscribeToNothing = (): (() => void) => () => {};

/**
 * `React.lazy` would hold its fallback for 300 ms, and would report an error when it hydrates the output of
 * `renderToString`.
 */
export function lazyModule<Module>(importModule: () => Promise<Module>): LazyModule<Module> {
  let loaded: Module | null | undefined;
  let loading: Promise<Module | null> | undefined;
  // All who wait share one import, so they are told together, and React renders once.
  function load(): Promise<Module | null> {
    return (loading ??= importModule().then(
      (module) => (loaded = module),
      () => {
        loading = undefined;
        return (loaded = null);
      },
    ));
  }
  function read(): Module | null {
    // oxlint-disable-next-line typescript/only-throw-error -- this is how React 18 suspends
    if (loaded === undefined) throw load();
    return loaded;
  }
  function subscribe(notify: () => void): () => void {
    if (!loaded) void load().then(notify);
    return () => {};
  }
  function useModule(isNeeded = true): Module | null | undefined {
    return useSyncExternalStore(
      isNeeded ? subscribe : subscribeToNothing,
      () => loaded,
      () => undefined,
    );
  }
  return { load, read, use: useModule };
}
