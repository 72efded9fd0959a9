import { compact, followRef, mapSubschemas, requiredOf, type JSONSchema } from '#core';

type IsFollowed = (parent: JSONSchema, keyword: string, name: string | undefined) => boolean;

const isHeld: IsFollowed = (_parent, keyword) => keyword !== '$defs' && keyword !== 'definitions';

/** Whether every value has something at that place. A list that may be empty and an optional field do not. */
const isRequired: IsFollowed = (parent, keyword, name) => {
  if (keyword === 'properties') return requiredOf(parent).includes(name ?? '');
  return keyword === 'items' ? Boolean(parent.minItems) : isHeld(parent, keyword, name);
};

/** References without which no loop is left. Each schema is visited once. */
function loopingReferences(root: JSONSchema, isFollowed: IsFollowed): Set<JSONSchema> {
  const looping = new Set<JSONSchema>();
  const seen = new Set<JSONSchema>();
  const path = new Set<JSONSchema>();
  const starts = [root];

  function visit(schema: JSONSchema, lastReference: JSONSchema | undefined): void {
    if (lastReference && path.has(schema)) looping.add(lastReference);
    if (seen.has(schema)) return;
    seen.add(schema);
    path.add(schema);
    mapSubschemas(schema, (inner, keyword, name) => {
      if (isFollowed(schema, keyword, name)) visit(inner, lastReference);
      else starts.push(inner);
      return inner;
    });
    const target = followRef(root, schema.$ref);
    if (target) visit(target, schema);
    path.delete(schema);
  }
  for (const start of starts) visit(start, undefined);
  return looping;
}

export const isRecursive = (root: JSONSchema): boolean => loopingReferences(root, isHeld).size > 0;

/**
 * Gemini takes a recursive schema only if the recursion is optional, and takes little beside a `$ref`.
 * A required loop is cut, and told in words.
 */
export function withoutRequiredLoops(root: JSONSchema): JSONSchema {
  const looping = loopingReferences(root, isRequired);
  function fit(schema: JSONSchema): JSONSchema {
    const { $ref, description } = schema;
    if (typeof $ref !== 'string') return mapSubschemas(schema, fit);
    if (!looping.has(schema)) return compact({ $ref, description, default: schema.default });
    const shape = `It has the shape of ${$ref === '#' ? 'the whole input' : $ref}.`;
    return { description: typeof description === 'string' ? `${description} ${shape}` : shape };
  }
  return fit(root);
}
