import { isRecord } from '#core';
import { ONLY_A_REFERENCE } from '../reference/fill.js';

/** The start of a reference, or a brace that may become one. */
const OPEN_REFERENCE = /\\?\{(\{[^{}]*\}?)?$/;

/** Only prose is worth showing as it grows. Half a number, a name or a reference would be wrong for a moment. */
function readablePart(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const text = value.replace(OPEN_REFERENCE, '');
  // A reference on its own waits too, or a table would show every column until its `columns` began.
  return text.includes(' ') && !ONLY_A_REFERENCE.test(text) ? text : undefined;
}

/**
 * What can be shown of a value whose end is still being written: first all that has arrived, and then the same
 * without the unfinished item at each level, from the innermost out.
 */
export function* readings(value: unknown): Generator<unknown> {
  if (Array.isArray(value)) {
    const finished = value.slice(0, -1);
    for (const last of value.length > 0 ? readings(value.at(-1)) : []) yield [...finished, last];
    yield finished;
  } else if (isRecord(value)) {
    const key = Object.keys(value).at(-1) ?? '';
    const { [key]: unfinished, ...finished } = value;
    for (const last of readings(unfinished)) yield { ...finished, [key]: last };
    yield finished;
  } else {
    const text = readablePart(value);
    if (text) yield text;
  }
}
