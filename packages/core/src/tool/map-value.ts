import { isRecord, ownValue } from '../json.js';
import type { JSONSchema } from './schema.js';
import { followRef, membersOf, propertiesOf, requiredOf, typesOf } from './subschemas.js';

/** What a schema says about one place in a value. */
export interface Place {
  /** The schemas, free of unions and references, that the value may have to fit. */
  shapes: JSONSchema[];
  /** Whether it is a field that no shape of its object requires. */
  isOptional: boolean;
}

function shapesOf(root: JSONSchema, schemas: JSONSchema[]): JSONSchema[] {
  const reached = new Set(schemas);
  const shapes: JSONSchema[] = [];
  for (const schema of reached) {
    const members = [schema.anyOf, schema.oneOf, schema.allOf].flatMap(membersOf);
    if (schema.$ref) members.push(followRef(root, schema.$ref) ?? {});
    for (const member of members) reached.add(member);
    if (members.length === 0 || schema.type || schema.properties) shapes.push(schema);
    if (schema.nullable === true) shapes.push({ type: 'null' });
  }
  return shapes;
}

/** Whether a shape leaves room for a value of this JSON type. */
export function mayBe(shape: JSONSchema, type: 'string' | 'null' | 'array' | 'object'): boolean {
  if (shape.type) return typesOf(shape).includes(type);
  const values = 'const' in shape ? [shape.const] : shape.enum;
  if (!Array.isArray(values)) return true;
  return values.some((value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value) === type);
}

/** False for a member of a union whose tag, such as `type: 'Card'`, is not the value's. */
function hasTagsOf(shape: JSONSchema, value: Record<string, unknown>): boolean {
  return Object.entries(propertiesOf(shape)).every(
    ([name, field]) => typeof field?.const !== 'string' || (ownValue(value, name) ?? field.const) === field.const,
  );
}

function itemSchemas({ items, prefixItems, additionalItems }: JSONSchema, index: number): JSONSchema[] {
  const [leading, rest] = Array.isArray(items) ? [items, additionalItems] : [prefixItems, items];
  return membersOf((Array.isArray(leading) ? leading[index] : undefined) ?? rest ?? true);
}

/** An object that names no fields takes any. One that names some says nothing of the others, unless it says so. */
function fieldSchemas(shape: JSONSchema, name: string): JSONSchema[] {
  return membersOf(ownValue(propertiesOf(shape), name) ?? shape.additionalProperties ?? !shape.properties);
}

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

/** A copy of a JSON value, with each place in it passed through `change`, from the top. `undefined` removes a field. */
export function mapValue(root: JSONSchema, value: unknown, change: (value: unknown, place: Place) => unknown): unknown {
  function visit(given: unknown, schemas: JSONSchema[], isOptional = false): unknown {
    const shapes = shapesOf(root, schemas);
    if (shapes.every((shape) => Object.keys(shape).length === 0)) return given;
    const changed = change(given, { shapes, isOptional });
    if (Array.isArray(changed)) return visitItems(changed, shapes);
    return isPlainObject(changed) ? visitFields(changed, shapes) : changed;
  }

  function visitItems(items: unknown[], shapes: JSONSchema[]): unknown[] {
    const lists = shapes.filter((shape) => mayBe(shape, 'array'));
    return items.map((item, index) => {
      const schemas = lists.flatMap((list) => itemSchemas(list, index));
      return visit(item, schemas);
    });
  }

  function visitFields(record: Record<string, unknown>, shapes: JSONSchema[]): Record<string, unknown> {
    const objects = shapes.filter((shape) => mayBe(shape, 'object') && hasTagsOf(shape, record));
    const fields = Object.entries(record).map(([name, field]) => {
      const schemas = objects.flatMap((object) => fieldSchemas(object, name));
      const isRequired = objects.some((object) => requiredOf(object).includes(name));
      return [name, visit(field, schemas, !isRequired)];
    });
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
  }

  return visit(value, [root]);
}
