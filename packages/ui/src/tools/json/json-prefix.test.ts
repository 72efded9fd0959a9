import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPrefix } from './json-prefix.js';

test('gives the start of what JSON.stringify gives, at any length', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(300), (value, length) => {
      expect(jsonPrefix(value, length)).toBe(JSON.stringify(value, null, 2).slice(0, length));
    }),
    { seed: 5, numRuns: 1000 },
  );
});

test('reads no further into a value than it needs to', () => {
  let reads = 0;
  const rows = Array.from({ length: 50_000 }, () => ({
    get id(): number {
      return ++reads;
    },
  }));

  expect(jsonPrefix({ rows }, 100)).toHaveLength(100);
  expect(reads).toBeLessThan(100);
});
