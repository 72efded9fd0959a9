import { isRecord, type JSONSchema } from '#core';
import { describeForm, type Field } from '../form/describe-field.js';

/** A value with each option of its schema in the words that the form showed for it. */
export function withOptionLabels(value: unknown, schema: JSONSchema, optionLabel: (value: string) => string): unknown {
  function relabel(item: unknown, field: Field | undefined): unknown {
    switch (field?.kind) {
      case 'choice':
        return field.options.find((option) => option.value === item)?.label ?? item;
      case 'choices':
        return Array.isArray(item) ? item.map((each) => relabel(each, { ...field, kind: 'choice' })) : item;
      case 'list':
        return Array.isArray(item) ? item.map((each) => relabel(each, field.item)) : item;
      case 'group': {
        if (!isRecord(item)) return item;
        const members = new Map(field.members);
        return Object.fromEntries(Object.entries(item).map(([name, each]) => [name, relabel(each, members.get(name))]));
      }
      default:
        return item;
    }
  }
  return relabel(value, describeForm(schema, optionLabel));
}
