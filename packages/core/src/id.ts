const ID_LENGTH = 22;

/** A random id of 22 letters and digits (110 bits). */
export function generateId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(ID_LENGTH)), (byte) => (byte % 32).toString(32)).join('');
}
