import { mapValue, mayBe, toJson, toJsonSchema, validate, type Place, type Schema, type Validation } from '#core';
import { isTooDeep } from '../nesting.js';

function parseJson(text: string): unknown {
  try {
    const parsed: unknown = JSON.parse(text);
    // "1.10" and an id of twenty digits are not the numbers that they would become.
    const isChanged = typeof parsed === 'number' && String(parsed) !== text;
    return isChanged || typeof parsed === 'string' || isTooDeep(parsed) ? text : parsed;
  } catch {
    return text;
  }
}

/** Small models write an array as a JSON string, and strict mode writes `null` for a field that is left out. */
function meant(given: unknown, { shapes, isOptional }: Place): unknown {
  const value = typeof given === 'string' && !shapes.some((it) => mayBe(it, 'string')) ? parseJson(given) : given;
  return value === null && isOptional && !shapes.some((it) => mayBe(it, 'null')) ? undefined : value;
}

/** Checks a model's input, read as the model meant it wherever the schema leaves no doubt. `input` is not changed. */
export async function validateInput(schema: Schema, input: unknown): Promise<Validation<unknown>> {
  let isRepaired = false;
  const repaired = mapValue(await toJsonSchema(schema).catch(() => ({})), toJson(input), (given, place) => {
    const value = meant(given, place);
    isRepaired ||= value !== given;
    return value;
  });
  // The repair goes first, since the server's check of a page tool's input lets anything pass.
  const checked = await validate(schema, repaired);
  if (checked.ok || !isRepaired) return checked;
  const asGiven = await validate(schema, toJson(input));
  return asGiven.ok ? asGiven : checked;
}
