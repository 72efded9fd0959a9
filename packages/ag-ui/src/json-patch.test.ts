import fc from 'fast-check';
import reference from 'fast-json-patch';
import { expect, test } from 'vitest';
import { applyPatch, type PatchOperation } from './json-patch.js';

const key = fc.constantFrom('a', 'b', '0', '', 'x/y', '~1');
const { object } = fc.letrec<{ value: unknown; object: object }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 'text', false),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('object'),
  ),
  object: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
}));

test("another library's diff turns one document into the other, and leaves the first alone", () => {
  const property = fc.property(object, object, (before, after) => {
    const original = structuredClone(before);
    expect(applyPatch(before, reference.compare(before, after, true) as PatchOperation[])).toEqual(after);
    expect(before).toEqual(original);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('moves, copies and inserts, and what is off the path keeps its identity', () => {
  const before = { list: [1, 2, 3], other: {} };
  const after = applyPatch(before, [
    { op: 'move', from: '/list/0', path: '/list/2' },
    { op: 'copy', from: '/list/0', path: '/first' },
    { op: 'add', path: '/list/1', value: 9 },
  ]) as typeof before;
  expect(after).toEqual({ list: [2, 9, 3, 1], first: 2, other: {} });
  expect(after.other).toBe(before.other);
});

test.each<PatchOperation>([
  { op: 'add', path: '/list/5', value: 1 },
  { op: 'add', path: '/__proto__/polluted', value: 1 },
  { op: 'add', path: '/constructor/prototype/polluted', value: 1 },
  { op: 'replace', path: '/list/length', value: 0 },
  { op: 'remove', path: 'list' },
  { op: 'test', path: '/list', value: [] },
])('refuses %o', (operation) => {
  expect(() => applyPatch({ list: [1] }, [operation])).toThrow(/nothing at|Pointer|test of/);
});

test('__proto__ is a key like any other', () => {
  const patched = applyPatch({}, [{ op: 'add', path: '/__proto__', value: { admin: true } }]);
  expect(JSON.stringify(patched)).toBe('{"__proto__":{"admin":true}}');
});
