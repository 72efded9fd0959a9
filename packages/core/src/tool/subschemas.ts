import { isRecord, ownValue } from '../json.js';
import type { JSONSchema } from './schema.js';

const BY_NAME = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  'definitions',
  '$defs',
]);
const IN_PLACE =
  /^(items|prefixItems|(additional|unevaluated)(Items|Properties)|contains|propertyNames|(any|one|all)Of|not|if|then|else)$/;

/** A copy of a schema, with `change` applied to each schema that is written directly inside it. */
export function mapSubschemas(
  schema: JSONSchema,
  change: (subschema: JSONSchema, keyword: string, name?: string) => JSONSchema,
): JSONSchema {
  const entries = Object.entries(schema).map(([keyword, value]): [string, unknown] => {
    const apply = (item: unknown, name?: string): unknown => (isRecord(item) ? change(item, keyword, name) : item);
    if (IN_PLACE.test(keyword)) return [keyword, Array.isArray(value) ? value.map((it) => apply(it)) : apply(value)];
    if (!BY_NAME.has(keyword) || !isRecord(value)) return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value).map(([name, item]) => [name, apply(item, name)]))];
  });
  return Object.fromEntries(entries);
}

/** One step of a JSON Pointer, as the key that it names. */
export const pointerKey = (step: string): string => step.replaceAll('~1', '/').replaceAll('~0', '~');

/** What a `$ref` such as `#/$defs/Node` points to, if that is a schema inside `root`. */
export function followRef(root: JSONSchema, ref: unknown): JSONSchema | undefined {
  const [start, ...steps] = String(ref).split('/');
  let found: unknown = start === '#' ? root : undefined;
  for (const step of steps) {
    const key = pointerKey(step.replace(/(%[\da-f]{2})+/gi, decodeURIComponent));
    found = ownValue((found ?? undefined) as Record<string, unknown> | undefined, key);
  }
  return found === true ? {} : isRecord(found) ? found : undefined;
}

/** The members of a keyword such as `anyOf`. The schema `true` is the same as `{}`. */
export function membersOf(list: unknown): JSONSchema[] {
  return [list ?? []].flat().flatMap((member) => (member === true ? [{}] : isRecord(member) ? [member] : []));
}

export const typesOf = ({ type }: JSONSchema): unknown[] => [type ?? []].flat();

export const propertiesOf = ({ properties }: JSONSchema): Record<string, JSONSchema> =>
  isRecord(properties) ? (properties as Record<string, JSONSchema>) : {};

export const requiredOf = ({ required }: JSONSchema): string[] => (Array.isArray(required) ? required : []);

/** One schema, with what it says in the words of OpenAPI 3.0, or of drafts 3 and 4, said in today's. */
export function withModernKeywords(schema: JSONSchema): JSONSchema {
  const { nullable, ...modern }: Record<string, unknown> = schema;
  if (typeof modern.required === 'boolean') delete modern.required;
  for (const [exclusive, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (modern[exclusive] === true && bound in modern) modern[exclusive] = modern[bound];
    else if (typeof modern[exclusive] === 'boolean') delete modern[exclusive];
  }
  if (nullable !== true) return modern;
  if (!modern.type) return { anyOf: [modern, { type: 'null' }] };
  if (Array.isArray(modern.enum)) modern.enum = [...new Set([...modern.enum, null])];
  return { ...modern, type: [...new Set([...typesOf(modern), 'null'])] };
}
