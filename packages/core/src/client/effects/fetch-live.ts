import type { startLiveEffects } from './live.js';

type Start = typeof startLiveEffects;

let fetched: Start | undefined;

/** The live effects, if any chat of this page has fetched them. */
export const fetchedLiveEffects = (): Start | undefined => fetched;

export async function fetchLiveEffects(): Promise<void> {
  fetched = (await import('./live.js')).startLiveEffects;
}
