import { createContext } from 'react';
import { isRecord, type JSONSchema } from '#core';

/** The `title` that a schema gives to each property, by the property's name. */
export type FieldTitles = Map<string, string | undefined>;

export const FieldTitlesContext = createContext<FieldTitles | undefined>(undefined);

/** A name that has different titles in different places has none, so that no value is mislabelled. */
export function fieldTitlesOf(schema: JSONSchema | undefined): FieldTitles {
  const titles: FieldTitles = new Map();
  function visit(node: unknown): void {
    if (typeof node !== 'object' || node === null) return;
    const { properties } = node as JSONSchema;
    for (const [name, property] of Object.entries(isRecord(properties) ? properties : {})) {
      const title = isRecord(property) && typeof property.title === 'string' ? property.title : undefined;
      titles.set(name, titles.has(name) && titles.get(name) !== title ? undefined : title);
    }
    Object.values(node).forEach(visit);
  }
  visit(schema);
  return titles;
}
