/** Why a reference has no value, in words for the model. They may name keys, but never values that it has not read. */
export class ReferenceMistake extends Error {}

const LISTED = 20;

export function listOf(names: readonly string[]): string {
  if (names.length === 0) return 'none';
  return names.slice(0, LISTED).join(', ') + (names.length > LISTED ? ', …' : '');
}
