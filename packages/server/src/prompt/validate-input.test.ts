import fc from 'fast-check';
import { tool, type Schema } from 'toolchat';
import { generateText } from 'toolchat/server';
import { scriptedModel } from 'toolchat/testing';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { strictProvider } from '../model/test-support/strict-provider.js';
import { strictChat } from './test-support/strict-chat.js';

const REFUSED = Symbol('refused');

/** What the tool gets when the model gives `{ a: given }`. */
async function received(field: z.ZodType | object, given: unknown): Promise<unknown> {
  const inputSchema: Schema =
    field instanceof z.ZodType ? z.object({ a: field }) : { type: 'object', properties: { a: field }, required: ['a'] };
  let got: unknown = REFUSED;
  const work = tool({ inputSchema, execute: (input) => void (got = (input as { a: unknown }).a) });
  const model = scriptedModel([{ toolCalls: [{ toolName: 'work', input: { a: given } }] }, 'Done.']);
  await generateText({ model, tools: { work }, prompt: 'Go', onError() {} });
  return got;
}

describe('an argument sent as a JSON string', () => {
  const tagged = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('list'), value: z.array(z.number()) }),
    z.object({ kind: z.literal('text'), value: z.string() }),
  ]);

  test.each<[z.ZodType | object, unknown, unknown]>([
    [z.array(z.string()), '["a"]', ['a']],
    [z.object({ b: z.array(z.number()) }).nullable(), '{"b":"[1]"}', { b: [1] }],
    [z.array(z.object({ b: z.boolean() })), ['{"b":"true"}'], [{ b: true }]],
    [z.tuple([z.string(), z.number()]), ['1', '1'], ['1', 1]],
    [z.record(z.string(), z.array(z.number())), { b: '[1]' }, { b: [1] }],
    [tagged, { kind: 'list', value: '[1]' }, { kind: 'list', value: [1] }],
    [{ type: 'array', items: { type: 'integer' } }, '[1]', [1]],
  ])('is read where the schema takes no string: %#', async (field, given, expected) => {
    expect(await received(field, given)).toEqual(expected);
  });

  test.each<[z.ZodType, unknown]>([
    [z.string(), '["a"]'],
    [z.unknown(), '["a"]'],
    [z.array(z.string()).or(z.string()), '["a"]'],
    [z.enum(['1', '2']), '1'],
    [tagged, { kind: 'text', value: '[1]' }],
  ])('stays text where the schema takes text: %#', async (field, given) => {
    expect(await received(field, given)).toEqual(given);
  });

  test.each<[z.ZodType, string]>([
    [z.array(z.string()), '["a"'],
    [z.array(z.string()), '{"a":1}'],
    [z.number(), '12345678901234567890'],
    [z.array(z.unknown()), '['.repeat(5000) + ']'.repeat(5000)],
  ])('is refused if it does not fit once read: %#', async (field, given) => {
    expect(await received(field, given)).toBe(REFUSED);
  });

  test('is left to a schema that parses it itself', async () => {
    const own = z.preprocess((text) => (typeof text === 'string' ? text.split(',') : undefined), z.array(z.string()));
    expect(await received(own, '[1,2]')).toEqual(['[1', '2]']);
  });
});

describe('z.date()', () => {
  const iso = '2027-03-01T09:30:00+01:00';

  test.each<[z.ZodType, unknown, unknown]>([
    [z.date(), iso, new Date(iso)],
    [z.date().optional(), '2027-03-01', new Date('2027-03-01')],
    [
      z.array(z.object({ at: z.date(), label: z.iso.datetime({ offset: true }) })),
      [{ at: iso, label: iso }],
      [{ at: new Date(iso), label: iso }],
    ],
    [z.date(), '2027-02-30', REFUSED],
    [z.date(), '2027-03-01T09:30', REFUSED],
    [z.date(), 'Room 1', REFUSED],
    [z.date().min(new Date('2030-01-01')), iso, REFUSED],
  ])('takes an exact date and nothing else: %#', async (field, given, expected) => {
    expect(await received(field, given)).toEqual(expected);
  });

  test('is described as a string, and is still a date after an approval', async () => {
    const { model, requests } = await strictProvider('anthropic', {
      replies: [{ calls: [{ name: 'book', input: { at: iso } }] }],
    });
    const got: Date[] = [];
    const book = tool({
      inputSchema: z.object({ at: z.date() }),
      needsApproval: true,
      execute: ({ at }) => got.push(at),
    });
    const { chat, calls } = strictChat(model, { tools: { book } });
    await chat.sendMessage('Book it');
    await chat.addToolApprovalResponse({ id: calls()[0]!.approval!.id, approved: true });
    await expect.poll(() => got).toEqual([new Date(iso)]);
    expect(requests[0]?.blocks[0]).toContain('"at":{"type":"string","format":"date-time"}');
  });
});

describe('plain JSON Schema', () => {
  test.each<[object, unknown, unknown]>([
    [{ pattern: String.raw`^[A-Z]+\-\d+$` }, 'AB-12', 'AB12'],
    [{ pattern: String.raw`^\w+\_id$` }, 'a_id', 'a-id'],
    [{ pattern: String.raw`(?i)^[a-f]+\d\.eu$` }, 'aF1.Eu', 'aG1.eu'],
    [{ pattern: String.raw`(?i)^[^a-c]$` }, 'D', 'B'],
    [{ pattern: String.raw`^[\w-.]+\@x$` }, 'a-b.c@x', 'a,b@x'],
    [{ pattern: String.raw`\A(?P<name>a{2}){}\Z` }, 'aa{}', 'aa{}!'],
    [{ pattern: String.raw`^\p{L}+\:$` }, 'Köln:', '1:'],
    [{ type: 'object', patternProperties: { '^x\\-': { type: 'boolean' } } }, { 'x-a': true }, { 'x-a': 1 }],
    [{ type: 'string', nullable: true }, null, 1],
    [{ type: 'string', enum: ['a'], nullable: true }, null, 'b'],
    [{ type: 'number', minimum: 0, exclusiveMinimum: true }, 0.5, 0],
    [{ type: 'string', format: 'uri' }, 'https://de.wikipedia.org/wiki/Köln', 'Köln am Rhein'],
    [{ type: 'string', format: 'email' }, 'jörg@köln.de', 'jörg'],
  ])('%j takes %j and refuses %j', async (field, good, bad) => {
    expect(await received(field, good)).toEqual(good);
    expect(await received(field, bad)).toBe(REFUSED);
  });

  test('a pattern means what it means outside Unicode mode', async () => {
    const atom = fc.constantFrom(
      'a',
      'B',
      '\\-',
      '\\_',
      '\\d',
      '\\.',
      '[a-c]',
      '[^\\-B]',
      '[\\d-a]',
      '[a\\]-]',
      '}',
      '(a|\\:)',
    );
    const piece = fc.tuple(atom, fc.constantFrom('', '', '+', '?', '{2}')).map((parts) => parts.join(''));
    const text = fc.string({ unit: fc.constantFrom(...'aAbBd-_1.]}:'.split('')), maxLength: 3 });
    const property = fc.asyncProperty(
      fc.array(piece, { maxLength: 3 }),
      fc.boolean(),
      text,
      async (pieces, anyCase, given) => {
        const source = `^${pieces.join('')}`;
        const got = await received({ pattern: anyCase ? `(?i)${source}` : source }, given);
        expect(got !== REFUSED).toBe(new RegExp(source, anyCase ? 'i' : '').test(given));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
