import { expect, test } from 'vitest';
import { z } from 'zod';
import { toJsonSchema } from './json-schema.js';
import { validate } from './validate.js';

test('a schema describes each of its sides, once', async () => {
  const schema = z.object({ size: z.number().default(1) });
  expect(await toJsonSchema(schema)).not.toHaveProperty('required');
  expect(await toJsonSchema(schema, 'output')).toMatchObject({ required: ['size'] });
  expect(await toJsonSchema(schema)).toBe(await toJsonSchema(schema));
});

test('a schema that cannot describe itself says so', async () => {
  const schema = { '~standard': { validate: (value: unknown) => ({ value }) } };
  await expect(toJsonSchema(schema)).rejects.toThrow('cannot describe itself');
});

test('plain JSON Schema names the place of a problem, and is left untouched', async () => {
  const item = Object.freeze({ type: 'number' });
  const schema = Object.freeze({ properties: { 'a/é': { items: { $ref: '#/$defs/item' } } }, $defs: { item } });
  expect(await validate(schema, { 'a/é': [1, 'two'] })).toMatchObject({ ok: false, issues: [{ path: ['a/é', '1'] }] });
  expect(await validate(schema, { 'a/é': [1], other: undefined })).toMatchObject({ ok: true });
  expect(await validate({ type: 'object' }, undefined)).toMatchObject({ ok: false });
});

test('a message stays short, however many problems there are', async () => {
  const result = await validate(z.array(z.number()), Array(1000).fill('x'));
  expect(result).toMatchObject({
    message: expect.stringMatching(/^0: .{1,400}and 995 more$/),
    issues: { length: 1000 },
  });
});

test("a provider package's lazy schema uses its own validator", async () => {
  const lazy = () => ({
    _type: 0,
    jsonSchema: { type: 'number' },
    validate: (value: unknown) =>
      value === 1 ? { success: true as const, value: 2 } : { success: false as const, error: new Error('Not one') },
  });
  expect([await validate(lazy, 1), await validate(lazy, 3)]).toMatchObject([{ value: 2 }, { message: 'Not one' }]);
  expect(await toJsonSchema(lazy)).toEqual({ type: 'number' });
});
