import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PartialJsonParser } from './partial-json.js';

function parse(...deltas: string[]): unknown {
  const parser = new PartialJsonParser();
  for (const delta of deltas) parser.push(delta);
  return parser.snapshot();
}

const escapeAll = (json: string): string =>
  json.replace(/[^ -~\n]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const jsonText = fc
  .tuple(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), fc.boolean())
  .map(([value, indent, isEscaped]) => (isEscaped ? escapeAll : String)(JSON.stringify(value, null, indent)));

function split(text: string, sizes: number[]): string[] {
  const pieces: string[] = [];
  for (let start = 0, turn = 0; start < text.length; turn++) {
    pieces.push(text.slice(start, (start += sizes[turn % sizes.length]!)));
  }
  return pieces;
}

const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });

test('agrees with JSON.parse at any split', () => {
  const agrees = (text: string, cuts: number[]): void => {
    expect(parse(...split(text, cuts))).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(jsonText, sizes, agrees), { seed: 1, numRuns: 1000 });
});

test('a snapshot depends only on the text so far, and never changes afterwards', () => {
  const holds = (text: string, cuts: number[]): void => {
    const parser = new PartialJsonParser();
    let read = '';
    const taken = split(text, cuts).map((piece) => (parser.push(piece), [(read += piece), parser.snapshot()] as const));
    for (const [prefix, snapshot] of taken) expect(snapshot).toEqual(parse(prefix));
  };
  fc.assert(fc.property(jsonText, sizes, holds), { seed: 2, numRuns: 200 });
});

test('never throws on text that is not JSON', () => {
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]",:\\u0129.eE-tfn \n\0é'.split('')), maxLength: 60 });
  fc.assert(
    fc.property(junk, sizes, (text, cuts) => {
      expect(() => parse(...split(text, cuts))).not.toThrow();
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test.each([
  ['', undefined],
  ['{"ci', {}],
  ['{"city":', {}],
  ['{"city":"To', { city: 'To' }],
  ['{"a":"x\\u00', { a: 'x' }],
  ['[1,-', [1]],
  ['[1.', [1]],
  ['{"a":[{"b":tr', { a: [{ b: true }] }],
  ['{"a":1,"b":oops,"c":2}', { a: 1 }],
])('reads %s as far as it makes sense', (text, expected) => {
  expect(parse(text)).toEqual(expected);
});

test('finished branches keep their identity', () => {
  const parser = new PartialJsonParser();
  parser.push('{"rows":[{"n":1},{"n"');
  const before = parser.snapshot() as { rows: object[] };
  parser.push(':2}');
  expect((parser.snapshot() as { rows: object[] }).rows[0]).toBe(before.rows[0]);
});

test.each(['{"__proto__":{"admin":true}}', '{"__proto__":{"admin":true'])('%s makes an ordinary key', (text) => {
  const value = parse(text) as object;
  expect([Object.keys(value), 'admin' in value]).toEqual([['__proto__'], false]);
});

test('takes deep nesting, endless escapes and an endless number', () => {
  expect(Array.isArray(parse('['.repeat(200_000)))).toBe(true);
  expect(parse(`"${'\\n'.repeat(2_000_000)}"`)).toHaveLength(2_000_000);
  expect(parse('[1,', ...Array<string>(50_000).fill('1234'))).toEqual([1]);
});
