import { useState, type ChangeEvent, type ReactNode, type SyntheticEvent } from 'react';
import { ownValue } from '#core';
import { useLabels } from '../../settings.js';
import type { Field, Option } from './describe-field.js';
import { itemsOf, textOf, Typed } from './draft.js';
import { formLabels } from './form-labels.js';

export interface FieldProps<Kind extends Field['kind'] = Field['kind']> {
  field: Field & { kind: Kind };
  /** The root group has none. */
  label: string | undefined;
  path: string;
  draft: unknown;
  errors: Map<string, string>;
  onChange: (draft: unknown) => void;
}

/** What ties a control to its label, hint and error. */
interface Wiring {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': boolean;
  'aria-required': boolean | undefined;
}

const INPUT_TYPES: Record<string, string> = { date: 'date', time: 'time', email: 'email', uri: 'url' };
const LONG_TEXT = 200;

function inputTypeOf({ kind, schema }: Field, text: string): string {
  if (kind === 'number') return 'number';
  if (kind === 'datetime') return 'datetime-local';
  // An <input> would drop line breaks, and a time input would hide a value that has a zone.
  if (kind === 'json' || Number(schema.maxLength) > LONG_TEXT || /\n|.{60}/.test(text)) return 'textarea';
  if (schema.format === 'time' && text) return 'text';
  return ownValue(INPUT_TYPES, String(schema.format)) ?? 'text';
}

export function TextBox({ field, draft, onChange, wiring }: FieldProps & { wiring: Wiring }): ReactNode {
  const { kind, schema } = field;
  const text = textOf(field, draft);
  // Decided once, so that the box is not replaced under the caret.
  const [type] = useState(() => inputTypeOf(field, text));
  const shared = {
    ...wiring,
    className: 'tc-field-input',
    value: text,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(new Typed(event.target.value)),
  };

  if (type === 'textarea') return <textarea {...shared} dir={kind === 'json' ? 'ltr' : 'auto'} rows={3} />;
  if (/text|email|url/.test(type)) return <input {...shared} type={type} dir={type === 'text' ? 'auto' : undefined} />;

  // What is no number or no date reads as empty, often with no change event, and would pass for a field left out.
  function read({ currentTarget: { validity, value } }: SyntheticEvent<HTMLInputElement>): void {
    const wasUnreadable = draft instanceof Typed && draft.isUnreadable;
    if (validity.badInput || wasUnreadable || value !== text) onChange(new Typed(value, validity.badInput));
  }
  const readIfUnreadable = (event: SyntheticEvent<HTMLInputElement>): unknown =>
    event.currentTarget.value || text || read(event);
  const watched = {
    ...shared,
    type,
    onChange: read,
    onInput: read,
    onKeyUp: readIfUnreadable,
    onBlur: readIfUnreadable,
  };

  if (type !== 'number') return <input {...watched} />;
  return (
    <input
      {...watched}
      min={schema.minimum as number | undefined}
      max={schema.maximum as number | undefined}
      step={schema.type === 'integer' ? 1 : 'any'}
    />
  );
}

const isChosen = (option: Option, value: unknown): boolean => JSON.stringify(option.value) === JSON.stringify(value);

export function Select({ field, draft, onChange, wiring }: FieldProps<'choice'> & { wiring: Wiring }): ReactNode {
  const labels = useLabels(formLabels);
  const valueOf = ({ value }: Option): string => (typeof value === 'string' && value ? value : JSON.stringify(value));
  const chosen = field.options.find((option) => isChosen(option, draft));
  return (
    <select
      {...wiring}
      className="tc-field-input"
      value={chosen ? valueOf(chosen) : ''}
      onChange={(event) => onChange(field.options[event.target.selectedIndex - 1]?.value)}
    >
      <option value="">{labels.chooseOption}</option>
      {field.options.map((option, index) => (
        <option key={index} value={valueOf(option)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Checkboxes({ field, draft, onChange }: FieldProps<'choices'>): ReactNode {
  const values = itemsOf<unknown>(draft);
  return (
    <div className="tc-checks">
      {field.options.map((option, index) => {
        const others = values.filter((value) => !isChosen(option, value));
        return (
          <label key={index} className="tc-check">
            <input
              type="checkbox"
              checked={others.length < values.length}
              onChange={(event) => onChange(event.target.checked ? [...others, option.value] : others)}
            />
            {option.label}
          </label>
        );
      })}
    </div>
  );
}
