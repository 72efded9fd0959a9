import { describeDate } from './dates.js';
import type { JSONSchema, Schema, SchemaWrapper, StandardSchema } from './schema.js';

type Side = 'input' | 'output';
type Converters = Record<Side, (options: object) => JSONSchema>;

const cache: Record<Side, WeakMap<Schema, Promise<JSONSchema>>> = { input: new WeakMap(), output: new WeakMap() };

export function isStandardSchema(schema: Schema): schema is StandardSchema {
  return '~standard' in schema;
}

/** The AI SDK's schema object behind `schema`, if there is one. Provider packages make theirs lazily. */
export function wrapperOf(schema: Schema): SchemaWrapper | undefined {
  if (Symbol.for('vercel.ai.schema') in schema) return schema as SchemaWrapper;
  return typeof schema === 'function' && !isStandardSchema(schema) ? schema() : undefined;
}

async function convert(schema: Schema, io: Side): Promise<JSONSchema> {
  const wrapper = wrapperOf(schema);
  if (wrapper) return (await wrapper.jsonSchema) as JSONSchema;
  if (!isStandardSchema(schema)) return schema as JSONSchema;

  const { jsonSchema } = schema['~standard'] as { jsonSchema?: Converters };
  if (!jsonSchema) {
    throw new TypeError(
      'This schema cannot describe itself as JSON Schema. Use Zod 4.2 or later, or a Standard JSON Schema.',
    );
  }
  return jsonSchema[io]({ target: 'draft-07', libraryOptions: { unrepresentable: 'any', override: describeDate } });
}

/** Describes what a schema takes (`input`) or gives (`output`). The result is shared: do not change it. */
export function toJsonSchema(schema: Schema, io: Side = 'input'): Promise<JSONSchema> {
  let converted = cache[io].get(schema);
  if (!converted) cache[io].set(schema, (converted = convert(schema, io)));
  return converted;
}
