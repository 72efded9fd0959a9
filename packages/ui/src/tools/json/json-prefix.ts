import { isRecord } from '#core';

/** The first `length` characters of a value's indented JSON, for the cost of that much rather than of the whole. */
export function jsonPrefix(value: unknown, length: number): string {
  // Never more than has really been written, so whatever is cut lies past the end of the prefix.
  let written = 0;

  const json = JSON.stringify(
    value ?? null,
    (_key, item: unknown) => {
      const room = length - written;
      if (room < 0 || item === undefined) return undefined;
      written += 1 + (typeof item === 'string' ? item.length : 0);
      if (typeof item === 'string' || Array.isArray(item)) return item.slice(0, room + 1);
      if (!isRecord(item)) return item;
      const keys = Object.keys(item);
      if (keys.length <= room) return item;
      const kept = keys.filter((key) => item[key] !== undefined).slice(0, room + 1);
      return Object.fromEntries(kept.map((key) => [key, item[key]]));
    },
    2,
  );
  return json.slice(0, length);
}
