/** `JSON.parse` takes any depth, but whatever copies, signs or stores a value recurses. */
export const MAX_NESTING = 100;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === MAX_NESTING || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
