import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstSorted } from './sort-rows.js';

test('a page is the start of a whole, stable sort', () => {
  const cells = fc.array(fc.integer({ min: -20, max: 20 }), { size: 'large' });
  const directions = fc.constantFrom('ascending' as const, 'descending' as const);
  fc.assert(
    fc.property(cells, directions, fc.integer({ min: 1, max: 30 }), (values, direction, count) => {
      const sign = direction === 'ascending' ? 1 : -1;
      const whole = [...values.keys()].sort((a, b) => sign * (values[a]! - values[b]!));
      const rows = values.map((value) => ({ value }));
      expect(firstSorted(rows, { column: 'value', direction }, count)).toEqual(whole.slice(0, count));
    }),
    { seed: 2 },
  );
});
