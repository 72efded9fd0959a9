import type { OutputUnit } from '@cfworker/json-schema';
import { jsonValidator, ownValue, type JSONSchema } from '#core';
import type { Field } from './describe-field.js';
import { childPath, isBlank, itemsOf, membersOf, Typed } from './draft.js';
import type { FormLabels } from './form-labels.js';

export const ROOT_PATH = '#';

export interface FormReading {
  value: unknown;
  /** A message for each field that is wrong, by path. */
  errors: Map<string, string>;
}

/** Turns a draft into the value that it stands for, and checks that against the schema. */
export function readForm(schema: JSONSchema, root: Field, rootDraft: unknown, labels: FormLabels): FormReading {
  const errors = new Map<string, string>();
  const fields = new Map<string, Field>();

  function fail(path: string, message: string): undefined {
    errors.set(path, message);
  }

  function read(field: Field, draft: unknown, path: string): unknown {
    if (field.kind !== 'constant' || path === ROOT_PATH) fields.set(path, field);
    const blank = isBlank(field, draft);
    // Left out, a field that the person has cleared would get its default back on the server.
    if (blank && field.whenEmpty === 'omit' && field.schema.default != null && field.kind !== 'group') {
      if (field.isNullable) return null;
      if (field.kind === 'text' && !field.schema.format) return '';
    } else if (blank && field.whenEmpty !== 'error') {
      // An optional `null` or `{}` that came with the value stays.
      if (draft === null || JSON.stringify(draft) === '{}') return draft && {};
      return field.whenEmpty === 'null' ? null : undefined;
    }

    switch (field.kind) {
      case 'constant':
        return field.value;
      case 'boolean':
        return draft ?? false;
      case 'choices':
        return itemsOf(draft);
      case 'list':
        return itemsOf(draft).map((item, index) => read(field.item, item.draft, childPath(path, index)) ?? null);
      case 'group': {
        const drafts = membersOf(draft);
        const values = field.members.map(([name, member]) => [
          name,
          read(member, ownValue(drafts, name), childPath(path, name)),
        ]);
        const entries = Object.entries({ ...drafts, ...Object.fromEntries(values) });
        return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
      }
      default:
        if (blank) return fail(path, field.kind === 'choice' ? labels.choiceRequired : labels.fieldRequired);
        if (!(draft instanceof Typed)) return draft;
        return draft.isUnreadable ? fail(path, unreadable(field)) : parse(field, draft.text, path);
    }
  }

  function unreadable({ kind, schema: { format } }: Field): string {
    if (kind === 'number') return labels.notNumber;
    return format === 'time' ? labels.notTime : labels.notDate;
  }

  function parse({ kind, schema: { type, format } }: Field, text: string, path: string): unknown {
    if (kind === 'number') {
      const number = Number(text);
      if (!Number.isFinite(number)) return fail(path, labels.notNumber);
      return type === 'integer' && !Number.isInteger(number) ? fail(path, labels.notInteger) : number;
    }
    if (kind === 'text') return format === 'time' && /^\d\d:\d\d$/.test(text) ? `${text}:00${localOffset()}` : text;
    try {
      return kind === 'datetime' ? new Date(text).toISOString() : JSON.parse(text);
    } catch {
      return fail(path, kind === 'json' ? labels.notJson : labels.wrongFormat);
    }
  }

  const value = read(root, rootDraft, ROOT_PATH);
  if (value === undefined) return { value, errors };

  for (const issue of validate(schema, value)) {
    // The deepest field comes first. Those that contain it fail too, and have nothing to add.
    let path = issue.instanceLocation;
    while (!fields.has(path)) path = path.slice(0, path.lastIndexOf('/'));
    const field = fields.get(path) ?? root;
    const message = explain(issue.keyword, field, labels);
    const isExplained = [...errors.keys()].some((other) => other.startsWith(`${path}/`));
    const isVague = (errors.get(path) ?? labels.fieldInvalid) === labels.fieldInvalid;
    if (isVague && (message || !isExplained)) errors.set(path, message ?? labels.fieldInvalid);
  }
  return { value, errors };
}

/** JSON Schema's `time` has a zone, and the browser's time input has none. */
function localOffset(): string {
  const minutes = -new Date().getTimezoneOffset();
  return `${minutes < 0 ? '-' : '+'}${new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)}`;
}

function validate(schema: JSONSchema, value: unknown): OutputUnit[] {
  try {
    const { errors } = jsonValidator(schema, false).validate(value);
    return errors.sort((a, b) => b.instanceLocation.length - a.instanceLocation.length);
  } catch {
    // A remote reference, or a pattern from another language, must not block the answer. The server checks it anyway.
    return [];
  }
}

function explain(keyword: string, { kind, schema }: Field, labels: FormLabels): string | undefined {
  const limit = schema[keyword];
  if (typeof limit === 'number') return ownValue(labels.fieldLimits, keyword)?.(limit);
  if (keyword === 'uniqueItems') return labels.duplicateItems;
  if (keyword === 'const' && kind === 'boolean' && limit === true) return labels.mustBeChecked;
  if (keyword === 'format' || keyword === 'pattern') {
    if (schema.format === 'date') return labels.notDate;
    if (schema.format === 'email') return labels.notEmail;
    return schema.format === 'uri' ? labels.notUrl : labels.wrongFormat;
  }
  return undefined;
}
