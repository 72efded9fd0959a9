import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { orders } from '../test-support/orders.js';
import type { EarlierCall } from './choose-call.js';
import { ReferenceMistake } from './mistake.js';
import { resolveReference } from './resolve.js';

const call = (toolName: string, input: unknown, output: unknown, turn = 1): EarlierCall => ({
  toolName,
  input,
  output,
  turn,
});
const shop = [call('list', {}, { orders, 'Net sales': 5, none: [] })];

describe('a part of a result', () => {
  test.for<[string, unknown]>([
    ['list.orders', orders],
    ['list.orders[1].customer.name', 'B Ltd'],
    ['list.orders.1.id', '008'],
    ['list.orders[-1].total', null],
    ['list.orders.length', 4],
    ['list.orders.id', ['007', '008', '009', '010']],
    ["list['Net sales']", 5],
    ['list.orders | count', 4],
    ['list.orders | count total', 3],
    ['list.orders | sum total', 12.8],
    ['list.orders.total | sum', 12.8],
    ['list.orders | where region=North | sum total', 0.3],
    ['list.orders | where region=North | avg total', 0.15],
    ['list.orders | min total', 0.1],
    ['list.orders | max total', 12.5],
    ['list.orders | where status = on hold | count', 1],
    ['list.orders | where status!=paid | count', 1],
    ['list.orders | where id=7 | count', 0],
    ['list.orders | where total>0.2 | count', 1],
    ['list.orders | where total<=0.2 | count', 2],
    ["list.orders | where customer.name='C | D' | count", 1],
    ['list.orders | sort total desc | first 1', [orders[1]]],
    ['list.orders | sort total', [orders[0], orders[2], orders[1], orders[3]]],
    [
      'list.orders | count by status',
      [
        { status: 'paid', count: 3 },
        { status: 'on hold', count: 1 },
      ],
    ],
    [
      'list.orders | sum total by region | first 2',
      [
        { region: 'North', total: 0.3 },
        { region: 'South', total: 12.5 },
      ],
    ],
    ['list.none | sum total', 0],
    ['list.none | avg total', null],
  ])('%s', ([reference, expected]) => {
    expect(resolveReference(reference, shop)).toEqual(expected);
  });

  test('dates group by period, in order', () => {
    const calls = [
      call(
        'list',
        {},
        ['2026-02-01T23:30:00Z', '2026-01-31', '2026-02-09'].map((at) => ({ at })),
      ),
    ];
    expect(resolveReference('list | count by month(at)', calls)).toEqual([
      { month: '2026-01', count: 1 },
      { month: '2026-02', count: 2 },
    ]);
    expect(() => resolveReference('list.orders | count by day(id)', shop)).toThrow('"id" is not an ISO date');
  });

  test('a large sum keeps its cents', () => {
    const calls = [call('list', {}, [123_456_789_012.34, 0.01])];
    expect(resolveReference('list | sum', calls)).toBe(123_456_789_012.35);
  });

  test.for([
    ['lisst.orders', 'there is no call to "lisst", so call it first. Called so far: list'],
    ['list.rows', 'list has no "rows". Its keys: orders, Net sales, none'],
    ['list.constructor', 'list has no "constructor"'],
    ['list.orders[4]', 'list.orders has 4 items'],
    ['list.orders | sum price', 'no row has "price". Their keys: id, region, status, total, customer'],
    ['list.orders | sum region', '"region" is not a number in every row'],
    ['list.orders | where status=paid and region=North', 'give each condition its own "where"'],
    ['list.orders | where status=Paid | sum total', 'the rows have "Paid" only with other capitals'],
    ['list.orders | median total', '"median total" is not a step. The steps: where'],
    ['list | count', '"count" needs a list'],
    ['list.orders[x]', 'expected .key, [0] or | at "[x]"'],
    ['.orders', "it must start with a tool's name"],
  ])('%s is refused with its cause', ([reference, cause]) => {
    expect(() => resolveReference(reference!, shop)).toThrow(cause);
  });

  test('any text gives JSON or a mistake', () => {
    const pieces = [
      '.orders',
      '.total',
      '.__proto__',
      '[0]',
      '[',
      '(',
      ')',
      '#1',
      '"',
      "'",
      ' | ',
      'where ',
      'sum ',
      'count',
      ' by ',
      'sort ',
      'total',
      '=',
      '>',
      '1',
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (chosen) => {
      try {
        const value = resolveReference(`list${chosen.join('')}`, shop);
        return JSON.stringify(value) !== undefined;
      } catch (error) {
        return error instanceof ReferenceMistake;
      }
    });
    expect(fc.check(property, { seed: 1, numRuns: 3000 }).counterexample).toBeNull();
  });
});

describe('which call', () => {
  const weather = (city: string, output: unknown, turn: number) => call('weather', { city }, output, turn);
  const calls = [weather('New York', 1, 1), weather('Oslo', 2, 2), weather('Rome', 3, 2)];

  test.for([
    ['weather(city=New York)', 1],
    ['weather(city: "Oslo")', 2],
    ['weather#1', 2],
    ['weather#2', 3],
  ] as const)('%s', ([reference, expected]) => {
    expect(resolveReference(reference, calls)).toBe(expected);
  });

  test('a name alone is the latest call', () => {
    expect(resolveReference('weather', calls.slice(0, 2))).toBe(2);
    expect(resolveReference('weather', [weather('Oslo', 1, 1), weather('Oslo', 2, 1)])).toBe(2);
    expect(resolveReference('weather', [weather('Olso', undefined, 1), weather('Oslo', 2, 1)])).toBe(2);
  });

  test('between different calls of one turn it does not guess, and says what to write', () => {
    const choices = 'say which call you mean: weather#1 for {"city":"Oslo"}, weather#2 for {"city":"Rome"}';
    expect(() => resolveReference('weather', calls)).toThrow(choices);
    expect(() => resolveReference('weather#3', calls)).toThrow(choices);
    expect(() => resolveReference('weather(city=Bern)', calls)).toThrow('no call has that input');
  });

  test('an older result does not stand in for a call that failed', () => {
    expect(() => resolveReference('weather', [...calls, weather('Bern', undefined, 3)])).toThrow('has no result');
  });
});
