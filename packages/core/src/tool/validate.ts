import { toJson } from '../json.js';
import type { OutputUnit, Validator } from '@cfworker/json-schema';
import { withDates } from './dates.js';
import { jsonValidator } from './json-validator.js';
import { isStandardSchema, toJsonSchema, wrapperOf } from './json-schema.js';
import type { JSONSchema, Schema, SchemaIssue } from './schema.js';
import { pointerKey } from './subschemas.js';

export type Validation<T> = { ok: true; value: T } | { ok: false; message: string; issues: SchemaIssue[] };

const ISSUES_IN_MESSAGE = 5;
const ISSUE_LENGTH = 500;
// These only say that something below them failed, and that failure is listed too.
const PARENT_KEYWORDS = new Set(['properties', 'items', 'prefixItems', '$ref', 'allOf']);

const validators = new WeakMap<JSONSchema, Validator>();

function describe({ path = [], message }: SchemaIssue): string {
  const place = path.map((segment) => String(typeof segment === 'object' ? segment.key : segment)).join('.');
  return (place ? `${place}: ${message}` : message).slice(0, ISSUE_LENGTH);
}

function failure(issues: readonly SchemaIssue[]): Validation<never> {
  const lines = issues.slice(0, ISSUES_IN_MESSAGE).map(describe);
  if (issues.length > lines.length) lines.push(`and ${issues.length - lines.length} more`);
  return { ok: false, message: lines.join('; '), issues: [...issues] };
}

function toIssue({ instanceLocation, error }: OutputUnit): SchemaIssue {
  const pointer = decodeURI(instanceLocation).split('/').slice(1);
  return { message: error, path: pointer.map(pointerKey) };
}

function validatorFor(schema: JSONSchema): Validator {
  let validator = validators.get(schema);
  if (!validator) validators.set(schema, (validator = jsonValidator(schema)));
  return validator;
}

/** Checks a value against any kind of schema, and gives it with the schema's defaults and transforms applied. */
export async function validate<T>(schema: Schema<T>, value: unknown): Promise<Validation<T>> {
  const wrapper = wrapperOf(schema);
  if (wrapper?.validate) {
    const result = await wrapper.validate(value);
    if (result.success) return { ok: true, value: result.value as T };
    return failure((result.error as { issues?: SchemaIssue[] }).issues ?? [{ message: result.error.message }]);
  }
  if (isStandardSchema(schema)) {
    let result = await schema['~standard'].validate(value);
    if (result.issues) {
      // JSON has no dates, so they come as strings.
      const dated = withDates(await toJsonSchema(schema).catch(() => ({})), value);
      if (dated) result = await schema['~standard'].validate(dated);
    }
    return result.issues ? failure(result.issues) : { ok: true, value: result.value as T };
  }

  // The library throws on `undefined`, so it gets what would go over the wire.
  const json = toJson(value);
  const { valid, errors } = validatorFor(await toJsonSchema(schema)).validate(json);
  if (valid) return { ok: true, value: value as T };
  return failure(errors.filter((error) => !PARENT_KEYWORDS.has(error.keyword)).map(toIssue));
}
