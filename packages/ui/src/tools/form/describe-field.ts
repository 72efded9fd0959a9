import { followRef, isRecord, type JSONSchema } from '#core';

export interface Option {
  value: unknown;
  label: string;
}

type Shape =
  | { kind: 'text' | 'number' | 'datetime' | 'boolean' | 'json' }
  | { kind: 'constant'; value: unknown }
  | { kind: 'choice'; options: Option[] }
  | { kind: 'choices'; options: Option[] }
  | { kind: 'list'; item: Field }
  | { kind: 'group'; members: Array<[string, Field]> };

/** What a form needs to know about one value of a schema. */
export type Field = Shape & {
  /** The schema, with its reference and its `null` alternative resolved. */
  schema: JSONSchema;
  isNullable: boolean;
  /** What it gives when it is left empty. */
  whenEmpty: 'error' | 'null' | 'omit';
};

const MAX_DEPTH = 8;

/** Picks a control for each value of a schema. Whatever has no control of its own is entered as JSON. */
export function describeForm(root: JSONSchema, optionLabel: (value: string) => string): Field {
  function describe(source: unknown, required: boolean, ancestors: unknown[]): Field {
    const { schema, nullable } = resolve(source, root);
    const whenRequired = nullable ? 'null' : 'error';
    const whenEmpty = required ? whenRequired : 'omit';
    const contents = schema.properties ?? schema.items;
    const isEndless = ancestors.length > MAX_DEPTH || (contents !== undefined && ancestors.includes(contents));
    return {
      schema,
      isNullable: nullable,
      whenEmpty,
      ...(isEndless ? { kind: 'json' } : shapeOf(schema, [...ancestors, contents])),
    };
  }

  function shapeOf(schema: JSONSchema, ancestors: unknown[]): Shape {
    const { type, properties, items } = schema;
    if (type === 'boolean') return { kind: 'boolean' };
    if ('const' in schema) return { kind: 'constant', value: schema.const };
    const options = optionsOf(schema, optionLabel);
    if (options) return { kind: 'choice', options };
    if (type === 'string') return { kind: schema.format === 'date-time' ? 'datetime' : 'text' };
    if (type === 'number' || type === 'integer') return { kind: 'number' };

    if (type === 'array' && isRecord(items) && !schema.prefixItems) {
      const item = describe(items, true, ancestors);
      return item.kind === 'choice' ? { kind: 'choices', options: item.options } : { kind: 'list', item };
    }
    if (isRecord(properties)) {
      const required: unknown[] = Array.isArray(schema.required) ? schema.required : [];
      const names = Object.keys(properties);
      return {
        kind: 'group',
        members: names.map((name) => [name, describe(properties[name], required.includes(name), ancestors)]),
      };
    }
    return { kind: 'json' };
  }

  return describe(root, true, []);
}

/** Follows local references, and takes `null` out of a union. */
function resolve(source: unknown, root: JSONSchema, hops = 0): { schema: JSONSchema; nullable: boolean } {
  if (!isRecord(source) || hops > MAX_DEPTH) return { schema: {}, nullable: false };
  const { $ref, allOf, anyOf, oneOf, ...own } = source;
  const alternatives = [anyOf ?? oneOf ?? allOf ?? []].flat().filter(isRecord);
  const kept = alternatives.filter((alternative) => alternative.type !== 'null');
  const types = [own.type].flat().filter((type) => type !== 'null');
  const nullable = kept.length < alternatives.length || [own.type].flat().includes('null');

  const inner = typeof $ref === 'string' ? followRef(root, $ref) : kept.length === 1 ? kept[0] : undefined;
  if (inner) {
    const resolved = resolve(inner, root, hops + 1);
    return { schema: { ...resolved.schema, ...own }, nullable: nullable || resolved.nullable };
  }
  return { schema: { ...own, type: types.length === 1 ? types[0] : undefined, anyOf: kept }, nullable };
}

function optionsOf(schema: JSONSchema, optionLabel: (value: string) => string): Option[] | undefined {
  const alternatives = Array.isArray(schema.enum)
    ? schema.enum.filter((value) => value !== null).map((value): JSONSchema => ({ const: value }))
    : ((schema.anyOf ?? []) as JSONSchema[]);
  if (alternatives.length === 0 || !alternatives.every((alternative) => 'const' in alternative)) return undefined;
  const labelOf = (value: unknown): string => (typeof value === 'string' ? optionLabel(value) : JSON.stringify(value));
  return alternatives.map(({ const: value, title }) => ({
    value,
    label: typeof title === 'string' ? title : labelOf(value),
  }));
}
