export interface Chance {
  /** A whole number from 0, below the one given. */
  below(limit: number): number;
  oneIn(times: number): boolean;
  pick<T>(items: readonly T[]): T | undefined;
}

export function seededChance(seed: number): Chance {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  function below(limit: number): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  }
  return { below, oneIn: (times) => below(times) === 0, pick: (items) => items[below(items.length || 1)] };
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
