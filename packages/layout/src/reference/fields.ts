import { isRecord, ownValue } from '#core';
import { listOf, ReferenceMistake } from './mistake.js';

/** A row's field, by its name or by a path such as `customer.name`. */
export function fieldOf(row: unknown, field: string): unknown {
  const member = (value: unknown, key: string): unknown => (isRecord(value) ? ownValue(value, key) : undefined);
  const direct = member(row, field);
  return direct === undefined ? field.split('.').reduce(member, row) : direct;
}

export function keysOf(rows: readonly unknown[]): string[] {
  return [...new Set(rows.flatMap((row) => (isRecord(row) ? Object.keys(row) : [])))];
}

/** The field of each row. Some rows may lack it, but not all. */
export function valuesOf(rows: readonly unknown[], field: string): unknown[] {
  const values = rows.map((row) => fieldOf(row, field));
  if (rows.length > 0 && values.every((value) => value === undefined)) {
    throw new ReferenceMistake(`no row has "${field}". Their keys: ${listOf(keysOf(rows))}`);
  }
  return values.map((value) => value ?? null);
}

/** Databases give decimals as text, so "12.50" is a number too. */
export function asNumber(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : undefined;
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
}

/** Orders numbers by size, and the rest by code point, which is the same on every machine. */
export function compare(first: unknown, second: unknown): number {
  const [a, b] = [asNumber(first), asNumber(second)];
  if (a !== undefined && b !== undefined) return a - b;
  return Number(asText(first) > asText(second)) - Number(asText(first) < asText(second));
}

/** Whether a value is the one that the model spelled. Text must match exactly: "007" is not "7". */
export function isSpelled(value: unknown, spelling: string): boolean {
  return typeof value === 'number' ? value === asNumber(spelling) : asText(value ?? 'null') === spelling;
}
