const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const ID_LENGTH = 22;

// Asking for randomness costs far more than using it, so it is fetched for many ids at once.
let pool = new Uint8Array(0);
let used = 0;

/** A random id of 22 URL-safe characters (132 bits). */
export function generateId(): string {
  if (used === pool.length) {
    pool = crypto.getRandomValues(new Uint8Array(ID_LENGTH * 64));
    used = 0;
  }
  const codes = Array.from(pool.subarray(used, (used += ID_LENGTH)), (byte) => ALPHABET.charCodeAt(byte & 63));
  return String.fromCharCode(...codes);
}
