import { useEffect, useState } from 'react';
import { useIsHydrated } from '#react';

type Views = typeof import('./views.js');

let loaded: Views | undefined;

export async function loadViews(): Promise<Views> {
  return (loaded = await import('./views.js'));
}

/** The code that deals with files, once something needs it and it has arrived. It is `null` if it could not. */
export function useViews(isNeeded: boolean): Views | null | undefined {
  const [views, setViews] = useState<Views | null | undefined>(loaded);
  useEffect(() => {
    if (isNeeded) loadViews().then(setViews, () => setViews(null));
  }, [isNeeded]);
  return useIsHydrated() ? views : undefined;
}
