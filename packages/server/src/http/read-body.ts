import { errorMessage, isRecord } from '#core';
import { refusal } from './refusal.js';

const MAX_NESTING = 100;
const DEFAULT_PAGE_SIZE = 50;
const MAX_PAGE_SIZE = 500;
const ID_PATTERN = /^(?!\.\.?$)[\w.~-]{1,128}$/;

/** A request's body, refused as soon as it is known to pass `maxBytes`. */
export async function readBody(request: Request, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const tooLarge = (): Error => refusal('too_large', `The request is over the limit of ${maxBytes} bytes. Send less.`);
  if (Number(request.headers.get('content-length')) > maxBytes) throw tooLarge();

  const pieces: Uint8Array[] = [];
  let size = 0;
  // Cancelling would close the socket before the refusal is read.
  for await (const piece of request.body?.values({ preventCancel: true }) ?? []) {
    size += piece.length;
    if (size > maxBytes) throw tooLarge();
    pieces.push(piece);
  }
  // Not a Blob, which Node is slow to make and read.
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_NESTING || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

/** A request's JSON object. An empty body is an empty object. */
export async function readJsonBody(request: Request, maxBytes: number): Promise<Record<string, unknown>> {
  const text = new TextDecoder().decode(await readBody(request, maxBytes));
  let body: unknown;
  try {
    body = JSON.parse(text || '{}');
  } catch (error) {
    throw refusal('bad_request', `The body is not JSON: ${errorMessage(error)}`);
  }
  if (isTooDeep(body, 1)) throw refusal('bad_request', `The body is nested more than ${MAX_NESTING} levels deep.`);
  return asRecord(body, 'The body');
}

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
export function pageSize(query: URLSearchParams): number {
  const size = Number(query.get('limit') ?? DEFAULT_PAGE_SIZE);
  if (Number.isInteger(size) && size >= 1 && size <= MAX_PAGE_SIZE) return size;
  throw refusal('bad_request', `limit must be a whole number from 1 to ${MAX_PAGE_SIZE}.`);
}
