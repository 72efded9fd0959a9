import { isRecord } from '#core';
import { asText } from './fields.js';
import { ReferenceMistake } from './mistake.js';

export type Path = readonly PropertyKey[];

/** Gives a reference's value, or throws a `ReferenceMistake`. */
export type Lookup = (reference: string) => unknown;

/** A backslash in front keeps the braces as text. */
const REFERENCE = /(\\?)\{\{([^{}]+)\}\}/g;
export const ONLY_A_REFERENCE = /^\{\{([^{}]+)\}\}$/;
const MAX_REFERENCE_LENGTH = 500;

function fillText(text: string, lookup: Lookup, report: (message: string) => void): unknown {
  function read(written: string, isInText: boolean): unknown {
    const reference = written.trim();
    try {
      if (reference.length > MAX_REFERENCE_LENGTH) {
        throw new ReferenceMistake(`it is longer than ${MAX_REFERENCE_LENGTH} characters`);
      }
      const value = lookup(reference);
      if (isInText && typeof value === 'object' && value !== null) {
        throw new ReferenceMistake('a list or an object cannot stand inside text');
      }
      return value;
    } catch (error) {
      if (!(error instanceof ReferenceMistake)) throw error;
      report(`{{${reference.slice(0, MAX_REFERENCE_LENGTH)}}}: ${error.message}`);
      return undefined;
    }
  }

  const [, only] = ONLY_A_REFERENCE.exec(text) ?? [];
  if (only) return read(only, false);
  return text.replace(REFERENCE, (whole, escape: string, written: string) =>
    escape ? whole.slice(1) : asText(read(written, true)),
  );
}

/** A prop with its references filled in. What they give is data, and is never searched for more references. */
export function fillReferences(
  value: unknown,
  path: Path,
  lookup: Lookup,
  report: (path: Path, message: string) => void,
): unknown {
  const fill = (item: unknown, key: PropertyKey): unknown => fillReferences(item, [...path, key], lookup, report);
  if (Array.isArray(value)) return value.map(fill);
  if (isRecord(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, fill(item, key)]));
  if (typeof value !== 'string' || !value.includes('{{')) return value;
  return fillText(value, lookup, (message) => report(path, message));
}
