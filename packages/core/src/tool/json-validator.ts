import { format, Validator } from '@cfworker/json-schema';
import { toJson } from '../json.js';
import type { JSONSchema } from './schema.js';
import { mapSubschemas, withModernKeywords } from './subschemas.js';
import { toUnicodePattern } from './unicode-pattern.js';

/** Whoever writes `uri` means to take `https://de.wikipedia.org/wiki/Köln` too, which is what these formats do. */
const INTERNATIONAL = new Map([
  ['uri', 'iri'],
  ['uri-reference', 'iri-reference'],
  ['email', 'idn-email'],
  ['hostname', 'idn-hostname'],
]);

function fitPattern(pattern: string): string {
  try {
    return new RegExp(pattern, 'u').source;
  } catch {
    return toUnicodePattern(pattern);
  }
}

function prepare(schema: JSONSchema): JSONSchema {
  const prepared: Record<string, unknown> = { ...mapSubschemas(schema, prepare) };
  const { pattern, patternProperties, format: ascii } = prepared;
  if (typeof pattern === 'string') prepared.pattern = fitPattern(pattern);
  if (patternProperties) {
    const entries = Object.entries(patternProperties).map(([key, field]) => [fitPattern(key), field]);
    prepared.patternProperties = Object.fromEntries(entries);
  }
  const international = INTERNATIONAL.get(String(ascii));
  if (international) {
    format[international] ??= (text) => format[String(ascii)]!(text.replace(/[^\s\p{ASCII}]/gu, 'a'));
    prepared.format = international;
  }
  return withModernKeywords(prepared);
}

/** A validator for plain JSON Schema as it is really written: in any draft or OpenAPI, for any language's patterns. */
export function jsonValidator(schema: JSONSchema, stopsAtFirstError = true): Validator {
  // The library writes on the schema that it is given, so no part of it may be shared.
  return new Validator(toJson(prepare(schema)) as object, '2020-12', stopsAtFirstError);
}
