import { createParser } from 'eventsource-parser';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventParser } from './event-parser.js';

const line = fc.constantFrom(
  'data: a',
  'data:b',
  'data:  c: d',
  'id: 1',
  'id:2',
  'event: e',
  'retry: 5',
  ': note',
  'dat',
  '',
  '',
);
const stream = fc
  .array(fc.tuple(line, fc.constantFrom('\n', '\r\n', '\r')), { maxLength: 30 })
  .map((lines) => `${lines.flat().join('')}:end\n`);

test('agrees with eventsource-parser, at any split', () => {
  const agrees = (text: string, size: number): void => {
    const expected: unknown[] = [];
    let lastId: string | undefined;
    const reference = createParser({ onEvent: ({ data }) => expected.push([data, lastId]) });
    for (const piece of text.match(/.*(\r\n?|\n)/g)!) {
      lastId = /^id: ?(.*)/.exec(piece)?.[1] ?? lastId;
      reference.feed(piece.replace(/\r$/, '\n'));
    }

    const events: unknown[] = [];
    const feed = eventParser((data, id) => events.push([data, id]));
    for (let start = 0; start < text.length; start += size) feed(text.slice(start, start + size));
    expect(events).toEqual(expected);
  };
  fc.assert(fc.property(stream, fc.integer({ min: 1, max: 50 }), agrees), { seed: 1, numRuns: 1000 });
});
