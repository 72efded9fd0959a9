// Readers for the fields of a request, each of which refuses a wrong value by its name.
import { isRecord } from '#core';
import { refusal } from '../refusal.js';
import { PAGE_SIZE } from '../thread/page.js';

const MAX_PAGE_SIZE = 500;
const ID_PATTERN = /^(?!\.\.?$)[\w.~-]{1,128}$/;

export function asRecord(value: unknown, name: string): Record<string, unknown> {
  if (isRecord(value)) return value;
  throw refusal('bad_request', `${name} must be an object.`);
}

export function asArray(value: unknown, name: string): unknown[] {
  if (Array.isArray(value)) return value;
  throw refusal('bad_request', `${name} must be an array.`);
}

export function asString(value: unknown, name: string, maxLength = Infinity): string {
  if (typeof value !== 'string') throw refusal('bad_request', `${name} must be a string.`);
  if (value.length > maxLength) throw refusal('too_large', `${name} is over the limit of ${maxLength} characters.`);
  return value;
}

export function asBoolean(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw refusal('bad_request', `${name} must be true or false.`);
}

export function isId(value: unknown): value is string {
  return typeof value === 'string' && ID_PATTERN.test(value);
}

export function asId(value: unknown, name: string): string {
  if (isId(value)) return value;
  throw refusal('bad_request', `${name} must be 1 to 128 letters, digits or any of "-_.~".`);
}

/** Reads a field that may be missing or null. */
export function optional<T>(read: (value: unknown, name: string) => T, value: unknown, name: string): T | undefined {
  return value == null ? undefined : read(value, name);
}

/** The `limit` of a request for a page. */
export function pageSize(limit: string | number | null | undefined): number {
  const size = Number(limit ?? PAGE_SIZE);
  if (Number.isInteger(size) && size >= 1 && size <= MAX_PAGE_SIZE) return size;
  throw refusal('bad_request', `limit must be a whole number from 1 to ${MAX_PAGE_SIZE}.`);
}

/** A revision, from a body or a query. */
export function asRevision(value: unknown, name: string): number {
  const revision = typeof value === 'string' ? Number(value || NaN) : value;
  if (Number.isSafeInteger(revision) && (revision as number) >= 0) return revision as number;
  throw refusal('bad_request', `${name} must be a whole number.`);
}
