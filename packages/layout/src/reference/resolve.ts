import { isRecord, ownValue } from '#core';
import { outputOf, type EarlierCall } from './choose-call.js';
import { keysOf, valuesOf } from './fields.js';
import { listOf, ReferenceMistake } from './mistake.js';
import { applyStep } from './steps.js';
import { QUOTED, splitAt, unquote } from './syntax.js';

const CALL = new RegExp(`^([\\w-]+)(?:\\(((?:${QUOTED}|[^)"'])*)\\))?(?:#(\\d+))?`);
const KEY = new RegExp(`^(?:\\.([^.[\\]]+)|\\[(-?\\d+|${QUOTED})\\])`);

function member(value: unknown, key: string, place: string): unknown {
  if (Array.isArray(value)) {
    if (key === 'length') return value.length;
    if (!/^-?\d+$/.test(key)) return valuesOf(value, key);
    const item: unknown = value.at(Number(key));
    if (item === undefined) throw new ReferenceMistake(`${place} has ${value.length} items, counted from 0`);
    return item;
  }
  const found = isRecord(value) ? ownValue(value, key) : undefined;
  if (found === undefined) throw new ReferenceMistake(`${place} has no "${key}". Its keys: ${listOf(keysOf([value]))}`);
  return found;
}

/** The value of what stands between `{{` and `}}`. It throws a `ReferenceMistake` if there is none. */
export function resolveReference(reference: string, calls: readonly EarlierCall[]): unknown {
  const [source = '', ...steps] = splitAt('|', reference);
  const [name, toolName, inputs, position] = CALL.exec(source) ?? [];
  if (!name || !toolName) throw new ReferenceMistake("it must start with a tool's name");

  let value = outputOf(calls, { toolName, inputs, position });
  for (let end = name.length; end < source.length;) {
    const [text, dotted, bracketed = ''] = KEY.exec(source.slice(end)) ?? [];
    if (!text) throw new ReferenceMistake(`expected .key, [0] or | at "${source.slice(end)}"`);
    value = member(value, dotted ?? unquote(bracketed), source.slice(0, end));
    end += text.length;
  }
  return steps.reduce(applyStep, value);
}
