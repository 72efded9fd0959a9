import { canonicalJson } from '#core';

export async function sha256(bytes: Uint8Array): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>));
}

/** The same for equal JSON values. Names that are stored are made from it, so it must not change. */
export const hashJson = (value: unknown): Promise<Uint8Array> => sha256(new TextEncoder().encode(canonicalJson(value)));

/** A URL-safe name for a JSON value: 128 bits of its hash. */
export async function digest(value: unknown): Promise<string> {
  return Array.from((await hashJson(value)).subarray(0, 16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
