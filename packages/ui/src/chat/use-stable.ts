import { useState } from 'react';

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value != null && Object.getPrototypeOf(value) === Object.prototype);

/** Compares objects and arrays by content down to `depth` levels, and everything else by identity. */
export function isSame(a: unknown, b: unknown, depth: number): boolean {
  if (Object.is(a, b)) return true;
  if (depth === 0 || !isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isSame(a[key], b[key], depth - 1));
}

/** Keeps the identity of an object that is written inline, for as long as its content stays the same. */
export function useStable<Value extends object>(value: Value): Value {
  const [stable, setStable] = useState(value);
  if (isSame(stable, value, 4)) return stable;
  setStable(value);
  return value;
}
