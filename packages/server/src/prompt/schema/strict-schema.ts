import { isRecord, mapSubschemas, membersOf, propertiesOf, requiredOf, typesOf, type JSONSchema } from '#core';
import type { ProviderRules } from '../provider-rules.js';
import { isRecursive } from './reference-loops.js';

/** The schema says something that strict mode cannot. */
export class NotStrict extends Error {}

const STRUCTURE = ['type', 'properties', 'required', 'additionalProperties', 'items', 'anyOf', 'enum', 'const'];
const REFERENCES = ['$ref', '$defs', 'definitions'];
/** What OpenAI and Claude both take. Any other keyword is told in the description, and checked when the call arrives. */
const KEPT = new Set([...STRUCTURE, ...REFERENCES, 'title', 'description']);
const KEPT_BY_OPENAI = /^(minimum|maximum|exclusiveM(in|ax)imum|multipleOf|pattern|minItems|maxItems)$/;
const FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/;

/** A schema that drops unknown keys does not say that its objects are closed. */
function closeObjects(schema: JSONSchema): JSONSchema {
  return {
    ...(typesOf(schema).includes('object') && { additionalProperties: false }),
    ...mapSubschemas(schema, closeObjects),
  };
}

function checkExpressible(schema: JSONSchema): void {
  if (schema.allOf) throw new NotStrict('an intersection');
  if (schema.anyOf && (schema.type || schema.properties)) throw new NotStrict('a union inside an object or a type');
  const isOpen = schema.additionalProperties === true || isRecord(schema.additionalProperties) || !schema.properties;
  const hasOtherKeys = schema.patternProperties || (isOpen && schema.additionalProperties !== false);
  if (typesOf(schema).includes('object') && hasOtherKeys) {
    throw new NotStrict('an object whose keys are not all listed');
  }
  if (!['type', 'anyOf', '$ref', 'enum', 'const'].some((keyword) => keyword in schema)) {
    throw new NotStrict('a value of any type');
  }
}

/** OpenAI wants every field in `required`, so `null` stands for one that is left out. */
function withEveryFieldRequired(schema: JSONSchema): JSONSchema {
  const fields = Object.entries(propertiesOf(schema)).map(([name, field]): [string, JSONSchema] => {
    const takesNull = [field, ...membersOf(field.anyOf)].some((it) => typesOf(it).includes('null'));
    return [name, takesNull || requiredOf(schema).includes(name) ? field : { anyOf: [field, { type: 'null' }] }];
  });
  return { ...schema, properties: Object.fromEntries(fields), required: fields.map(([name]) => name) };
}

function narrow({ oneOf, ...given }: JSONSchema, dialect: 'openai' | 'claude'): JSONSchema {
  // Draft 7 writes a described reference as an intersection with one member.
  const [only, ...others] = membersOf(given.allOf);
  const reference = others.length === 0 ? (only?.$ref ?? given.$ref) : undefined;
  if (reference && !given.properties) return { $ref: reference };

  const schema: JSONSchema = oneOf ? { ...given, anyOf: oneOf } : given;
  checkExpressible(schema);
  const isKept = ([keyword, value]: [string, unknown]): boolean =>
    KEPT.has(keyword) ||
    (keyword === 'format' && FORMATS.test(String(value))) ||
    (dialect === 'openai' && KEPT_BY_OPENAI.test(keyword));
  const entries = Object.entries(schema);
  const kept = mapSubschemas(Object.fromEntries(entries.filter(isKept)), (inner) => narrow(inner, dialect));
  const told = entries.filter((entry) => !isKept(entry));
  const rest = JSON.stringify(Object.fromEntries(told));
  const description = typeof schema.description === 'string' ? `${schema.description} ${rest}` : rest;
  const narrowed = told.length > 0 ? { ...kept, description } : kept;
  return dialect === 'openai' && schema.properties ? withEveryFieldRequired(narrowed) : narrowed;
}

/** The schema within the limits of the provider's strict mode. Throws `NotStrict` if that would shut out good input. */
export function toStrictSchema(schema: JSONSchema, dialect: ProviderRules['schemas']): JSONSchema {
  if (dialect === 'claude' && isRecursive(schema)) throw new NotStrict('recursion');
  return closeObjects(dialect === 'openai' || dialect === 'claude' ? narrow(schema, dialect) : schema);
}
