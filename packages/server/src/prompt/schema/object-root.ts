import { followRef, mapSubschemas, membersOf, propertiesOf, requiredOf, typesOf, type JSONSchema } from '#core';

const NOT_AT_ROOT = ['anyOf', 'oneOf', 'allOf', '$ref', 'not', 'enum', 'const'];
const ORIGINAL = 'toolInput';
const INTO_DEFINITIONS = /^#\/(\$defs|definitions)\//;

/** A schema that takes what any of these takes. */
export function anyOf(schemas: JSONSchema[]): JSONSchema {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  if (distinct.length < 2) return distinct[0] ?? {};
  const areTags = distinct.every((it) => typeof it.const === 'string' && !it.description);
  return areTags ? { type: 'string', enum: distinct.map((it) => it.const) } : { anyOf: distinct };
}

/** The objects that a schema takes, as one object. */
interface Merged {
  fields: Map<string, Set<JSONSchema>>;
  required: Set<string>;
}

function describeMember(member: Merged): string {
  const fields = [...new Set([...member.fields.keys(), ...member.required])].map((name) => {
    const [field, ...others] = member.fields.get(name) ?? [];
    const tag = field && others.length === 0 && 'const' in field ? `: ${JSON.stringify(field.const)}` : '';
    return `${name}${member.required.has(name) ? '' : '?'}${tag}`;
  });
  return `{ ${fields.join(', ')} }`;
}

class Merger {
  /** In words, which fields go together, since the merged object no longer says so. */
  readonly choices: string[] = [];
  readonly #done = new Map<JSONSchema, Merged | undefined>();

  constructor(private readonly root: JSONSchema) {}

  /** `undefined` for a schema that takes no object. */
  merge(schema: JSONSchema): Merged | undefined {
    if (!this.#done.has(schema)) {
      // Set first, so that a schema that holds itself ends.
      this.#done.set(schema, undefined);
      this.#done.set(schema, this.#merge(schema));
    }
    return this.#done.get(schema);
  }

  #merge(schema: JSONSchema): Merged | undefined {
    if (schema.type && !typesOf(schema).includes('object')) return undefined;
    const merged: Merged = {
      fields: new Map(Object.entries(propertiesOf(schema)).map(([name, field]) => [name, new Set([field])])),
      required: new Set(requiredOf(schema)),
    };
    const groups = [
      ...membersOf([...membersOf(schema.allOf), followRef(this.root, schema.$ref)]).map((member) => [member]),
      ...[schema.anyOf, schema.oneOf].map(membersOf).filter(({ length }) => length > 0),
    ];
    for (const group of groups) {
      const members = group.map((member) => this.merge(member)).filter((member) => member !== undefined);
      if (members.length === 0) return undefined;
      if (members.length > 1) this.choices.push(`Give one of these: ${members.map(describeMember).join(' or ')}.`);
      for (const { fields, required } of members) {
        for (const [name, shapes] of fields) {
          merged.fields.set(name, new Set([...(merged.fields.get(name) ?? []), ...shapes]));
        }
        for (const name of required) if (members.every((it) => it.required.has(name))) merged.required.add(name);
      }
    }
    return merged;
  }
}

/** Moves the root among its own definitions, if anything refers to it or into it, because it is about to change. */
function withRootAsDefinition(root: JSONSchema): JSONSchema {
  let isReferredTo = false;
  function redirect(schema: JSONSchema): JSONSchema {
    const copy = mapSubschemas(schema, redirect);
    if (typeof copy.$ref !== 'string' || !/^#(\/|$)/.test(copy.$ref) || INTO_DEFINITIONS.test(copy.$ref)) return copy;
    isReferredTo = true;
    return { ...copy, $ref: `#/$defs/${ORIGINAL}${copy.$ref.slice(1)}` };
  }
  const redirected = redirect(root);
  const { $defs, definitions: _definitions, $id: _id, ...original } = redirected;
  return isReferredTo ? { ...redirected, $defs: { ...($defs as object), [ORIGINAL]: original } } : root;
}

/** Providers want a plain object at the root. A union becomes one object with the fields of all its members. */
export function toObjectRoot(schema: JSONSchema): JSONSchema {
  const isPlain = NOT_AT_ROOT.every((keyword) => !(keyword in schema));
  const root = isPlain ? schema : withRootAsDefinition(schema);
  const merger = new Merger(root);
  const merged = merger.merge(root);
  if (!merged) {
    throw new TypeError('Models give a tool an object. Wrap the schema in one, as z.object({ value }) does.');
  }
  if (isPlain) return { ...root, type: 'object', properties: propertiesOf(root) };

  const description = [root.description, ...merger.choices].filter((text) => typeof text === 'string').join('\n');
  return {
    ...Object.fromEntries(Object.entries(root).filter(([keyword]) => !NOT_AT_ROOT.includes(keyword))),
    type: 'object',
    ...(description && { description }),
    properties: Object.fromEntries([...merged.fields].map(([name, shapes]) => [name, anyOf(membersOf([...shapes]))])),
    required: [...merged.required],
  };
}
