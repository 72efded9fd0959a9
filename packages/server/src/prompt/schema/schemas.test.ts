import { Ajv2020 } from 'ajv/dist/2020.js';
import { dynamicTool, tool, type Schema } from 'toolchat';
import { generateText } from 'toolchat/server';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PROVIDERS, strictProvider, type ProviderName } from '../../model/test-support/strict-provider.js';

const card = z.object({
  type: z.literal('Card'),
  title: z.string().optional(),
  get children(): z.ZodArray<z.ZodType> {
    return z.array(node);
  },
});
const not = z.object({
  type: z.literal('Not'),
  get of(): z.ZodType {
    return node;
  },
});
const node: z.ZodType = z.discriminatedUnion('type', [
  card,
  not,
  z.object({ type: z.literal('Text'), text: z.string() }),
]);
const tree = { type: 'Card', title: 'A', children: [{ type: 'Not', of: { type: 'Text', text: 'B' } }] };
const holding = (a: object, more = {}): object => ({ type: 'object', properties: { a }, required: ['a'], ...more });

/** Each with an input that fits it. */
const SCHEMAS: Array<[string, Schema, object]> = [
  ['a union at the root', z.union([z.object({ id: z.number() }), z.object({ name: z.string() })]), { name: 'A' }],
  [
    'an intersection at the root',
    z.object({ a: z.string() }).and(z.object({ b: z.string() }).or(z.object({ c: z.string() }))),
    { a: '', c: '' },
  ],
  ['a recursive union at the root', node, tree],
  ['a recursive field', z.object({ root: node.describe('The layout') }), { root: tree }],
  ['any JSON', z.object({ value: z.json() }), { value: { a: [1] } }],
  [
    'tuples',
    z.object({ at: z.tuple([z.number(), z.string()]), more: z.tuple([z.string()], z.number()) }),
    { at: [1, 'a'], more: ['a', 1] },
  ],
  [
    'limits',
    z.object({ n: z.int().min(1), s: z.string().max(5), list: z.array(z.email()).min(2) }),
    { n: 1, s: '', list: ['a@b.de', 'c@d.de'] },
  ],
  ['a record', z.object({ byName: z.record(z.string(), z.number()) }), { byName: { a: 1 } }],
  ['no fields', {}, {}],
  ['a reference at the root', { $ref: '#/$defs/A', $defs: { A: holding({ type: 'string' }) } }, { a: 'x' }],
  ['a list without items', holding({ type: 'array' }), { a: [1] }],
  [
    'OpenAPI keywords',
    holding({ type: 'number', nullable: true, minimum: 0, exclusiveMinimum: true, required: true }),
    { a: null },
  ],
  [
    'odd field names',
    {
      type: 'object',
      properties: { $top: { type: 'number' }, 'filter[id]': { type: 'string' } },
      additionalProperties: false,
    },
    { $top: 1, 'filter[id]': 'a' },
  ],
];

function findSchema(value: unknown): object | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const { parameters, input_schema, parametersJsonSchema, json } = value as Record<string, object | undefined>;
  return (
    parameters ?? input_schema ?? parametersJsonSchema ?? json ?? Object.values(value).map(findSchema).find(Boolean)
  );
}

async function callWith(name: ProviderName, inputSchema: Schema, input: unknown, strict?: boolean) {
  const { model, requests } = await strictProvider(name, { replies: [{ calls: [{ name: 'work', input }] }] });
  const got: unknown[] = [];
  const work = tool({ inputSchema, strict, execute: (value) => got.push(value) });
  const result = await generateText({ model, tools: { work }, prompt: 'Go', onError() {} });
  return { got, result, sent: findSchema(requests[0]?.body)! };
}

describe.each(PROVIDERS)('%s', (name) => {
  test.each(SCHEMAS)('takes a schema with %s, which still allows good input', async (_, schema, input) => {
    for (const strict of [undefined, true]) {
      const { got, sent } = await callWith(name, schema, input, strict);
      expect(got).toEqual([input]);
      if (!strict) expect(new Ajv2020({ strict: false, logger: false }).validate(sent, input)).toBe(true);
    }
  });
});

test('a union tells the model which fields go together, and is still enforced', async () => {
  const { sent, got, result } = await callWith('anthropic', node, { type: 'Text', title: 'A' });
  expect(sent).toMatchObject({
    description:
      'Give one of these: { type: "Card", title?, children } or { type: "Not", of } or { type: "Text", text }.',
    properties: { type: { enum: ['Card', 'Not', 'Text'] } },
    required: ['type'],
  });
  expect(got).toEqual([]);
  expect(result.toolErrors[0]?.errorText).toContain('text');
});

test("in OpenAI's strict mode, null stands for a field that is left out", async () => {
  const schema = z.object({ a: z.string().optional(), b: z.number().default(3), c: z.string().nullish() });
  const input = { a: null, b: null, c: null };
  const { got, sent, result } = await callWith('responses', schema, input, true);
  expect(new Ajv2020().validate(sent, input)).toBe(true);
  expect(got).toEqual([{ b: 3, c: null }]);
  expect(result.steps[0]?.warnings).toEqual([]);
});

test('strict mode is given up, with a warning, where it would shut out good input', async () => {
  const { result } = await callWith('anthropic', z.object({ root: node }), { root: tree }, true);
  expect(result.steps[0]?.warnings).toMatchObject([
    { feature: 'strict on the tool "work"', details: expect.stringContaining('recursion') },
  ]);
});

describe.each<[Schema, string]>([
  [z.string(), 'Wrap the schema'],
  [z.union([z.array(z.string()), z.number()]), 'Wrap the schema'],
  [holding({ $ref: '#/$defs/Gone' }), '"#/$defs/Gone" points to nothing'],
  [holding({ type: 'int' }), '"int" is not a type'],
])('a schema that cannot be fitted (%#)', (inputSchema, cause) => {
  test('fails before any request, naming the tool and the cause', async () => {
    const { model, requests } = await strictProvider('responses');
    const asked = generateText({ model, tools: { work: tool({ inputSchema }) }, prompt: 'Go' });
    await expect(asked).rejects.toThrow('the tool "work"');
    await expect(asked).rejects.toThrow(cause);
    expect(requests).toEqual([]);
  });

  test("leaves out a dynamic tool, whose schema is not the app's", async () => {
    const { model, requests } = await strictProvider('responses');
    const { warnings } = await generateText({ model, tools: { work: dynamicTool({ inputSchema }) }, prompt: 'Go' });
    expect(warnings).toMatchObject([{ message: expect.stringContaining(cause) }]);
    expect(requests[0]?.body.tools).toBeUndefined();
  });
});

test('references that fan out cost no more than their text', async () => {
  const level = (index: number) => ({ anyOf: [0, 1].map(() => ({ $ref: `#/$defs/${index + 1}` })) });
  const $defs = {
    ...Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index, level(index)])),
    60: holding({}),
  };
  const { model, requests } = await strictProvider('compatible', { modelId: 'gemini' });
  await generateText({ model, tools: { work: tool({ inputSchema: { $ref: '#/$defs/0', $defs } }) }, prompt: 'Go' });
  expect(requests[0]?.tokens).toBeLessThan(2000);
});
