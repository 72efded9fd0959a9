// A draft is the form's value, except that a field that has been typed in holds its text.
// So whatever the person leaves alone is submitted exactly as it came.
import { isRecord, ownValue } from '#core';
import type { Field } from './describe-field.js';

export class Typed {
  /** `isUnreadable`: the box holds something that is no number or date, which the browser gives as empty text. */
  constructor(
    readonly text: string,
    readonly isUnreadable = false,
  ) {}
}

const TYPED_KEY = 'toolchat:typed';

export function draftToJson(draft: unknown): string {
  return JSON.stringify([draft], (_key, value: unknown) =>
    value instanceof Typed ? { [TYPED_KEY]: value.text } : value,
  );
}

export function draftFromJson(json: string): unknown {
  const revive = (_key: string, value: unknown): unknown =>
    isRecord(value) && typeof value[TYPED_KEY] === 'string' ? new Typed(value[TYPED_KEY]) : value;
  return (JSON.parse(json, revive) as unknown[])[0] ?? undefined;
}

/** A list's item. Its id outlasts the removal of the items before it. */
export interface DraftItem {
  id: number;
  draft: unknown;
}

/** The draft that a field starts with. */
export function toDraft(field: Field, given: unknown): unknown {
  const value = given === undefined ? field.schema.default : given;
  if (field.kind === 'list' && Array.isArray(value)) {
    return value.map((item, id): DraftItem => ({ id, draft: toDraft(field.item, item) }));
  }
  if (field.kind === 'group' && (isRecord(value) || field.whenEmpty === 'error')) {
    const record = isRecord(value) ? value : {};
    const members = field.members.map(([name, member]) => [name, toDraft(member, ownValue(record, name))]);
    return { ...record, ...Object.fromEntries(members) };
  }
  return value;
}

export const itemsOf = <Item = DraftItem>(draft: unknown): Item[] => (Array.isArray(draft) ? draft : []);

export const membersOf = (draft: unknown): Record<string, unknown> => (isRecord(draft) ? draft : {});

/** Whether the person has given nothing for a field. */
export function isBlank(field: Field, draft: unknown): boolean {
  if (draft instanceof Typed) return draft.text.trim() === '' && !draft.isUnreadable;
  if (field.kind === 'json') return draft === undefined;
  if (field.kind !== 'group' || !isRecord(draft)) return draft == null;
  return Object.entries(draft).every(([name, value]) => {
    const member = field.members.find(([memberName]) => memberName === name)?.[1];
    return member ? isBlank(member, value) : false;
  });
}

/** What a field's text box shows. */
export function textOf(field: Field, draft: unknown): string {
  if (draft instanceof Typed) return draft.text;
  if (isBlank(field, draft)) return '';
  if (field.kind === 'json' || typeof draft !== 'string') return JSON.stringify(draft, null, 2);
  const date = new Date(draft);
  if (field.kind !== 'datetime' || Number.isNaN(date.getTime())) return draft;
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The path of a member or an item, spelled as the validator spells it. */
export function childPath(path: string, key: string | number): string {
  return `${path}/${encodeURI(String(key).replaceAll('~', '~0').replaceAll('/', '~1')).replaceAll('#', '%23')}`;
}
