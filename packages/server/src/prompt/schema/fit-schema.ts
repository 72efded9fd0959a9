import { followRef, mapSubschemas, membersOf, propertiesOf, typesOf, withModernKeywords, type JSONSchema } from '#core';
import type { ProviderRules } from '../provider-rules.js';
import { wellFormed } from '../well-formed.js';
import { anyOf, toObjectRoot } from './object-root.js';
import { withoutRequiredLoops } from './reference-loops.js';
import { NotStrict, toStrictSchema } from './strict-schema.js';

const TYPES = new Set<unknown>(['object', 'array', 'string', 'number', 'integer', 'boolean', 'null']);
const CLAUDE_FIELD_NAME = /^[\w.-]{1,64}$/;

export interface FittedSchema {
  schema: JSONSchema;
  /** Why the provider cannot hold the model to the schema, though the tool asks for that. */
  whyNotStrict?: string;
}

/** Tuples are written so that drafts 7 and 2020-12 both take them, and every array gets `items`, which OpenAI needs. */
function fitArray({ items, prefixItems, additionalItems, ...array }: JSONSchema): JSONSchema {
  const [leading, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
  if (!Array.isArray(leading) || leading.length === 0) return { ...array, items: membersOf(rest)[0] ?? {} };
  const isClosed = rest === false || array.maxItems === leading.length;
  const members = membersOf(isClosed ? leading : [...leading, rest ?? true]);
  return { ...array, prefixItems: leading, items: anyOf(members), ...(isClosed && { maxItems: leading.length }) };
}

/** A `$ref` may name the `$id` or `$anchor` of a schema, and not its place. */
function isNamedInside(schema: JSONSchema, ref: unknown): boolean {
  let isNamed = schema.$id === ref || `#${String(schema.$anchor)}` === ref;
  mapSubschemas(schema, (inner) => {
    isNamed ||= isNamedInside(inner, ref);
    return inner;
  });
  return isNamed;
}

/** Rewrites a schema in the part of JSON Schema that every provider takes. */
function toPortable(node: JSONSchema, root: JSONSchema): JSONSchema {
  const { $schema: _draft, $comment: _comment, ...schema } = mapSubschemas(node, (inner) => toPortable(inner, root));
  const unknownType = typesOf(schema).find((type) => !TYPES.has(type));
  if (unknownType !== undefined) throw new TypeError(`${JSON.stringify(unknownType)} is not a type in JSON Schema.`);
  if (schema.$ref !== undefined && !followRef(root, schema.$ref) && !isNamedInside(root, schema.$ref)) {
    throw new TypeError(`Its $ref ${JSON.stringify(schema.$ref)} points to nothing inside the schema.`);
  }
  const isArray = typesOf(schema).includes('array') || Array.isArray(schema.items);
  return withModernKeywords(isArray ? fitArray(schema) : schema);
}

/** Claude refuses a top-level field with a name such as `$top`, but the same can be said with a pattern. */
function withPlainFieldNames(schema: JSONSchema): JSONSchema {
  const fields = Object.entries(propertiesOf(schema));
  const odd = fields.filter(([name]) => !CLAUDE_FIELD_NAME.test(name));
  if (odd.length === 0) return schema;
  const patterns = odd.map(([name, field]) => [`^${name.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&')}$`, field]);
  return {
    ...schema,
    properties: Object.fromEntries(fields.filter(([name]) => CLAUDE_FIELD_NAME.test(name))),
    patternProperties: { ...(schema.patternProperties as object), ...Object.fromEntries(patterns) },
  };
}

function fit(original: JSONSchema, dialect: ProviderRules['schemas'], isStrict: boolean): FittedSchema {
  let schema = toObjectRoot(toPortable(wellFormed(original), original));
  if (dialect === 'claude') schema = withPlainFieldNames(schema);
  if (dialect === 'gemini') schema = withoutRequiredLoops(schema);
  try {
    return { schema: isStrict ? toStrictSchema(schema, dialect) : schema };
  } catch (error) {
    if (error instanceof NotStrict) return { schema, whyNotStrict: error.message };
    throw error;
  }
}

const fitted = new WeakMap<JSONSchema, Map<string, FittedSchema>>();

/**
 * A tool's input schema as this provider takes it. It may allow more than the original, against which input is still
 * checked. Throws, with the cause, if no provider could take it.
 */
export function fitSchema(original: JSONSchema, { schemas: dialect }: ProviderRules, isStrict: boolean): FittedSchema {
  const versions = fitted.get(original) ?? new Map<string, FittedSchema>();
  const key = `${dialect} ${isStrict}`;
  const version = versions.get(key) ?? fit(original, dialect, isStrict);
  fitted.set(original, versions.set(key, version));
  return version;
}
