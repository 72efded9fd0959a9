// Every runtime that we support has these, though the compiler's library for them is newer than ours.
type Text = string & { isWellFormed(): boolean; toWellFormed(): string };

/**
 * A value without half of a surrogate pair in any string, as text cut inside an emoji has. That is not JSON to a strict
 * parser. Nothing is copied unless it has to change.
 */
export function wellFormed<Value>(value: Value): Value {
  if (isSound(value)) return value;
  if (typeof value === 'string') return (value as string as Text).toWellFormed() as Value;
  if (Array.isArray(value)) return value.map(wellFormed) as Value;
  return Object.fromEntries(Object.entries(value as object).map(wellFormed)) as Value;
}

function isSound(value: unknown): boolean {
  if (typeof value === 'string') return (value as Text).isWellFormed();
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return true;
  if (Array.isArray(value)) return value.every(isSound);
  for (const key in value) {
    if (!isSound(key) || !isSound((value as Record<string, unknown>)[key])) return false;
  }
  return true;
}
