// Keeps the argument list of `fromCharCode` well inside the engine's limit.
const SLICE = 0x2000;

/** Base64 for bytes. A string is taken to be base64 already. */
export function toBase64(data: Uint8Array | string): string {
  if (typeof data === 'string') return data;
  let binary = '';
  for (let start = 0; start < data.length; start += SLICE) {
    binary += String.fromCharCode(...data.subarray(start, start + SLICE));
  }
  return btoa(binary);
}

/** Throws if `text` is not base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
