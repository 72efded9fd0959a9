import { mapValue } from './map-value.js';
import type { JSONSchema } from './schema.js';

/** Tells a `Date` from a string in the same format, which must stay a string. */
const DATE_MARK = 'Date';
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/;

/** Zod's `override`, which describes `z.date()` as the string that JSON makes of it. */
export function describeDate(node: { zodSchema: { _zod: { def: { type: string } } }; jsonSchema: object }): void {
  if (node.zodSchema._zod.def.type !== 'date') return;
  Object.assign(node.jsonSchema, { type: 'string', format: 'date-time', $comment: DATE_MARK });
}

/** A time without an offset is not read, as it would depend on the host's zone. Nor is the 30th of February. */
function parseDate(text: string): Date | undefined {
  const day = ISO_DATE.exec(text)?.[1];
  const date = new Date(text);
  return day && !Number.isNaN(date.getTime()) && new Date(day).toJSON().startsWith(day) ? date : undefined;
}

/** The value with a `Date` wherever the schema takes one, or `undefined` if that changes nothing. */
export function withDates(schema: JSONSchema, value: unknown): unknown {
  let hasDate = false;
  const revived = mapValue(schema, value, (item, { shapes }) => {
    const date = typeof item === 'string' && shapes.some((it) => it.$comment === DATE_MARK) && parseDate(item);
    if (date) hasDate = true;
    return date || item;
  });
  return hasDate ? revived : undefined;
}
