import { isRecord, isSameJson } from '#core';

/** One operation of a JSON Patch (RFC 6902). */
export interface PatchOperation {
  op: 'add' | 'remove' | 'replace' | 'move' | 'copy' | 'test';
  path: string;
  from?: string;
  value?: unknown;
}

type Edit = 'add' | 'remove' | 'replace';

function keysOf(pointer: string | undefined): string[] {
  const [root, ...keys] = pointer?.split('/') ?? [];
  if (root !== '') throw new Error(`"${pointer}" is not a JSON Pointer.`);
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function child(parent: unknown, key: string): unknown {
  const isContainer = isRecord(parent) || (Array.isArray(parent) && key !== 'length');
  if (!isContainer || !Object.hasOwn(parent, key)) throw new Error(`There is nothing at "${key}".`);
  return (parent as Record<string, unknown>)[key];
}

/** Copies only the containers on the path, so the rest keeps its identity. */
function edit(target: unknown, [key, ...below]: string[], kind: Edit, value?: unknown): unknown {
  if (key === undefined) return value ?? null;
  if (below.length > 0) return edit(target, [key], 'replace', edit(child(target, key), below, kind, value));

  const isNewKey = kind === 'add' && isRecord(target);
  const isAppend = kind === 'add' && Array.isArray(target) && (key === '-' || key === String(target.length));
  if (!isNewKey && !isAppend) child(target, key);

  if (Array.isArray(target)) {
    const index = isAppend ? target.length : Number(key);
    if (kind === 'replace') return target.with(index, value);
    return kind === 'add' ? target.toSpliced(index, 0, value) : target.toSpliced(index, 1);
  }
  // A computed key defines a property, even when it is `__proto__`.
  const copy = { ...(target as object), [key]: value };
  if (kind === 'remove') delete copy[key];
  return copy;
}

function applyOperation(document: unknown, { op, path, from, value }: PatchOperation): unknown {
  const read = (pointer: string | undefined): unknown => keysOf(pointer).reduce(child, document);
  switch (op) {
    case 'add':
    case 'remove':
    case 'replace':
      return edit(document, keysOf(path), op, value);
    case 'copy':
      return edit(document, keysOf(path), 'add', read(from));
    case 'move':
      return edit(edit(document, keysOf(from), 'remove'), keysOf(path), 'add', read(from));
    case 'test':
      if (isSameJson(read(path), value)) return document;
      throw new Error(`The test of "${path}" failed.`);
    default:
      throw new Error(`"${String(op)}" is not an operation.`);
  }
}

/** The patched document. The original is left as it is. Throws if any operation does not apply. */
export function applyPatch(document: unknown, patch: PatchOperation[]): unknown {
  return patch.reduce(applyOperation, document);
}
