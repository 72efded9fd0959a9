import { digest } from '#server';

const MAX_LENGTH = 64;
const SUFFIX_LENGTH = 8;
const ACCEPTED = /^[a-zA-Z_][\w-]*$/;

/**
 * A name that every model provider accepts. One that has to change ends in a digest of the original, and not in a
 * counter, so that a pending approval cannot come to mean another tool when the server's list changes.
 */
export async function providerSafeName(name: string): Promise<string> {
  if (name.length <= MAX_LENGTH && ACCEPTED.test(name)) return name;
  const readable = name.replaceAll(/[^\w-]/g, '_').replace(/^[\d-]/, '_$&');
  const suffix = (await digest(name)).slice(0, SUFFIX_LENGTH);
  return `${readable.slice(0, MAX_LENGTH - SUFFIX_LENGTH - 1)}_${suffix}`;
}
